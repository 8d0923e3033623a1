"""The old text with the new values put in. Whatever has not changed is copied."""

import re
from collections import defaultdict
from typing import Any

from strategies.problems import Place
from strategies.rewriting.gaps import Above, end_of_entry, join_block, join_flow
from strategies.rewriting.matching import Slot, same, slots
from strategies.rewriting.outline import Entry, Node, Outline
from strategies.rewriting.style import Style

Wishes = dict[Node, list[Any]]  # the value that each alias of an anchored node is to have


def spliced(outline: Outline, data: Any, style: Style, depth: int | None = None) -> str:
    """Changed entries at `depth` are written afresh, under the comments that they had."""
    splicer = _Splicer(outline, style, depth, {})
    text = splicer.file(data)
    if splicer.wishes:  # only now is it known which anchors can stay on a changed value
        text = _Splicer(outline, style, depth, splicer.wishes).file(data)
    return text if outline.had_newline else text.removesuffix("\n")


class _Splicer:
    """Works in the order of the text, so that it knows which anchors an alias can still use."""

    def __init__(self, outline: Outline, style: Style, depth: int | None, known: Wishes) -> None:
        self._outline, self._text = outline, outline.text
        self._style = style
        self._depth = depth
        self._known = known
        self._anchors: dict[str, Any] = {}
        self.wishes: Wishes = defaultdict(list)

    def file(self, data: Any) -> str:
        root, text = self._outline.root, self._text
        if not root.is_block:
            return text[: root.start] + self._inline(root, data, (), 0) + text[root.end :]
        start = self._outline.line_start(root.body)  # the comments above are the file's own
        lines, end = self._block(root, data, (), start)
        return text[:start] + ("" if data else "{}\n") + lines + text[end:]

    def _is_untouched(self, node: Node, value: Any) -> bool:
        return not node.has_links and same(node.value, value)

    def _block(self, node: Node, value: Any, place: Place, start: int) -> tuple[str, int]:
        """The lines of a block's entries, and where the old ones ended."""
        column = self._outline.column(node.body)
        above, ends = [], []
        for entry in node.entries:
            above.append(Above.of(self._text[start : self._outline.line_start(entry.start)]))
            ends.append(start := end_of_entry(self._outline, entry.node, column))
        plan = slots(node, value)
        spaced = sum(bool(lines.loose) for lines in above[1:]) * 2 >= len(above)
        texts, apart = [], []
        for i, slot in enumerate(plan):
            at = _within(place, value, slot, i)
            by_style = self._style.stands_apart(slot.value, at)
            apart.append(by_style if not place or len(above) == 1 else spaced)
            if slot.old is None:
                texts.append(self._style.entry(slot.value, at, column))
            else:
                texts.append(self._lines(node.entries[slot.old], slot, at, column, ends[slot.old]))
        return join_block(above, plan, texts, apart), start

    def _lines(self, entry: Entry, slot: Slot, place: Place, column: int, end: int) -> str:
        """An old entry of a block, which ends at `end`."""
        node, value = entry.node, slot.value
        if self._is_untouched(node, value) and self._is_key_untouched(entry, slot):
            return " " * column + self._text[entry.start : end]
        if len(place) == self._depth and not (same(node.value, value) and slot.name == entry.name):
            return self._afresh(entry, value, place, column, end)
        head = " " * column + self._head(entry, slot)
        if node.is_block and value and type(value) is type(node.value):
            return self._nested(head, entry, value, place, end)
        if node.is_block:
            return self._flattened(head, node, value, place, end)
        is_new = not node.entries and not node.anchor and not same(node.value, value)
        if is_new and self._style.is_block(value, place, column) and not self._fits(node, value):
            self._wish(node, value)
            comments = self._outline.comments(entry.start, end)
            first, _, rest = self._style.entry(value, place, column).partition("\n")
            return f"{' '.join([first, *comments])}\n{rest}"
        return _after(head, self._inline(node, value, place, None)) + self._text[node.end : end]

    def _afresh(self, entry: Entry, value: Any, place: Place, column: int, end: int) -> str:
        comments = self._outline.comments(entry.start, end)
        lines = "".join(f"{' ' * column}{comment}\n" for comment in comments)
        return lines + self._style.entry(value, place, column)

    def _nested(self, head: str, entry: Entry, value: Any, place: Place, end: int) -> str:
        """A block under its key, or beside its dash."""
        node = entry.node
        head += self._label(node, value, node.body)
        is_beside = "\n" not in self._text[entry.start : node.body]
        start = node.body
        if not is_beside:
            labelled = node.labelled if node.labelled > node.start else _past_key(entry)
            start = self._outline.next_line(min(labelled, node.body))
            head = head[: len(head) - (node.body - start)]
        lines, inner_end = self._block(node, value, place, start)
        return head + (lines.lstrip() if is_beside else lines) + self._text[inner_end:end]

    def _flattened(self, head: str, node: Node, value: Any, place: Place, end: int) -> str:
        """What was a block, and is now empty or of another kind. Its headings stay."""
        opening, _, lines = head.partition("\n")
        remark = re.search(r"\s+#[^\"']*$", opening)
        opening = opening[: remark.start()] if remark else opening.rstrip()
        start = self._outline.line_start(node.body) - (lines.rfind("\n") + 1)
        left, inner_end = self._block(node, type(node.value)(), place, start)
        written = f"{opening} {self._style.flow(value, place)}{remark[0] if remark else ''}\n"
        return written + left + self._text[inner_end:end]

    def _is_key_untouched(self, entry: Entry, slot: Slot) -> bool:
        return entry.key is None or (slot.name == entry.name and not entry.key.has_links)

    def _head(self, entry: Entry, slot: Slot) -> str:
        """All that comes before the value."""
        key = entry.key
        if key is None or self._is_key_untouched(entry, slot):
            return self._text[entry.start : entry.node.start]
        name = str(slot.name)
        if slot.name == entry.name and not key.target:
            written = self._label(key, name, key.body) + self._text[key.body : key.end]
        elif self._fits(key, name):
            written = self._text[key.start : key.end]
        else:
            written = self._style.key(name, key.quote)
        return (
            self._text[entry.start : key.start] + written + self._text[key.end : entry.node.start]
        )

    def _inline(self, node: Node, value: Any, place: Place, column: int | None) -> str:
        """A scalar, an alias or a collection in brackets. `column` is its line's indentation."""
        if self._is_untouched(node, value):
            return self._text[node.start : node.end]
        if node.target:
            return self._alias(node, node.target, value, place)
        label = self._label(node, value, node.body)
        is_bracketed = node.entries and self._text[node.body] in "[{"
        if is_bracketed and type(value) is type(node.value):
            return label + self._flow(node, value, place)
        if not node.entries and same(node.value, value):
            return label + self._text[node.body : node.end]
        label = f"&{node.anchor} " if f"&{node.anchor}" in label else ""  # a tag may no longer fit
        if isinstance(value, str):
            written = self._style.scalar(value, place, node.quote)
        else:
            written = self._style.flow(value, place, column)
        return label + written + self._remarks(node)

    def _remarks(self, node: Node) -> str:
        """The comments within a value that is replaced."""
        comments = " ".join(self._outline.comments(node.start, node.end))
        if not comments or self._text[node.end] == "\n":
            return comments and f" {comments}"
        return f" {comments}\n{' ' * self._outline.column(node.start)}"

    def _flow(self, node: Node, value: Any, place: Place) -> str:
        plan, texts = slots(node, value), []
        first = node.entries[0].start
        column = self._outline.column(first) if "\n" in self._text[node.body : first] else None
        for i, slot in enumerate(plan):
            at = _within(place, value, slot, i)
            if slot.old is None:
                texts.append(self._style.flow_entry(slot.value, at, column))
                continue
            entry = node.entries[slot.old]
            head = self._head(entry, slot)
            written = self._inline(entry.node, slot.value, at, column)
            if written and entry.key and entry.key.end == entry.node.start:
                head += ":"  # a key alone, as in {a, b}
            is_tight = head.endswith('":') and entry.node.start < entry.node.end  # as JSON may be
            texts.append(head + written if is_tight or not head else _after(head, written))
        inside = join_flow(self._outline, node, plan, texts)
        inside = inside if plan or "#" in inside else ""
        return self._text[node.body] + inside + self._text[node.end - 1]

    def _alias(self, node: Node, target: Node, value: Any, place: Place) -> str:
        """If its anchor has gone, or has changed without it, the anchor moves here."""
        self._wish(node, value)
        if self._fits(node, value):
            return self._text[node.start : node.end]
        written = self._style.flow(value, place)
        if not same(target.value, value):
            return written
        self._anchors[str(target.anchor)] = value
        return f"&{target.anchor} {written}"

    def _wish(self, node: Node, value: Any) -> None:
        if node.target:
            self.wishes[node.target].append(value)

    def _fits(self, node: Node, value: Any) -> bool:
        """Whether `node` is an alias that can stay."""
        name = node.target.anchor if node.target else None
        return name in self._anchors and same(self._anchors[str(name)], value)

    def _label(self, node: Node, value: Any, end: int) -> str:
        """Its anchor and tag. A changed value gives its anchor up to those that keep the old."""
        label = self._text[node.start : end]
        if node.anchor is None:
            return label
        wishes = self._known.get(node, [])
        if not same(node.value, value) and any(same(wish, node.value) for wish in wishes):
            return re.sub(rf"&{re.escape(node.anchor)} *", "", label, count=1)
        self._anchors[node.anchor] = value
        return label


def _within(place: Place, value: Any, slot: Slot, index: int) -> Place:
    if isinstance(value, list):
        return (*place, index)
    return (*place, "<<" if slot.name is None else slot.name)


def _past_key(entry: Entry) -> int:
    return entry.key.end if entry.key else entry.start


def _after(head: str, written: str) -> str:
    return f"{head} {written}" if written and not head[-1:].isspace() else head + written
