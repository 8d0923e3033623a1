"""The comments and blank lines between a collection's entries, and whose they are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from strategies.rewriting.matching import Slot, staying
from strategies.rewriting.outline import Node, Outline

_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")
_OWN_COMMENTS = re.compile(r"(?m)(?:^[ \t]*#.*\n)*\Z")
_COMMA = re.compile(r"(#.*)|,")


@dataclass
class Above:
    """The lines over an entry of a block."""

    loose: str  # blank lines, and headings that a blank line sets apart: they stay where they are
    own: str  # the comments that touch it: they go where it goes

    @classmethod
    def of(cls, lines: str) -> "Above":
        own = _OWN_COMMENTS.search(lines)
        split = own.start() if own else len(lines)
        return cls(lines[:split], lines[split:])


def end_of_entry(outline: Outline, node: Node, column: int) -> int:
    """Past the last line of an entry at `column`, and the comments that are indented under it."""
    end = outline.next_line(node.end)
    deeper = re.compile(rf"(?:(?:[ \t]*\n)*[ ]{{{column + 1},}}#.*\n)*").match(outline.text, end)
    return deeper.end() if deeper else end


def join_block(
    above: Sequence[Above], plan: Sequence[Slot], texts: Sequence[str], apart: Sequence[bool]
) -> str:
    """`texts` has each slot's lines, and `apart` says which want a blank line in a new place."""
    stay = staying(plan)
    first = min(stay, default=len(above))
    loose, left = [], ""  # what departed entries have left is added to the next one's
    for i, lines in enumerate(above):
        has_gap = left or 0 < i <= first
        loose.append(
            left + (_BLANK_LINES.sub("", lines.loose, count=1) if has_gap else lines.loose)
        )
        left = "" if i in stay else loose[i]
    opening = loose[min(first, len(above) - 1)] if plan else ""  # above whichever is now first
    left = left if stay or not plan else ""
    joined = ""
    for slot, text, is_apart in zip(plan, texts, apart, strict=True):
        gap = "\n" if is_apart and joined else ""
        if slot.old in stay and slot.old != first:
            gap = loose[slot.old]
        joined += gap + (above[slot.old].own if slot.old is not None else "") + text
    return opening + joined + (left.rstrip() + "\n" if left.strip() else "")


def join_flow(outline: Outline, node: Node, plan: Sequence[Slot], texts: Sequence[str]) -> str:
    """What goes between the brackets. A comment stays with the entry on or under its line."""
    ends = [node.body + 1, *(entry.node.end for entry in node.entries)]
    starts = [*(entry.start for entry in node.entries), node.end - 1]
    gaps = [outline.text[end:start] for end, start in zip(ends, starts, strict=True)]
    count = len(node.entries)
    order = [-1, *(slot.old for slot in plan), count]
    joined = ""
    for i, text in enumerate([*texts, ""]):
        last, following = order[i], order[i + 1]
        if last is not None and following == last + 1:
            joined += gaps[last + 1] + text
            continue
        remark = _split(gaps[last + 1])[0] if last is not None else ""
        lead = _split(gaps[following])[1] if following is not None else ""
        if following != count and "#" not in lead:
            lead = _space(gaps[0]) if last == -1 else _separator(gaps)
        if remark and not lead.startswith("\n"):
            lead = "\n" + " " * outline.column(starts[0])
        has_comma = last != -1 and (following != count or "," in gaps[-1].partition("#")[0])
        joined += " " * joined.endswith(":")  # an empty value
        joined += "," * has_comma + remark + lead + text
    return joined


def _split(gap: str) -> tuple[str, str]:
    """Without its comma: the comment that ends the line, and the rest."""
    first, newline, rest = _COMMA.sub(lambda found: found[1] or "", gap).partition("\n")
    return (first if "#" in first else "", newline + rest if newline else first)


def _space(gap: str) -> str:
    lead = _split(gap)[1]
    return lead[max(lead.rfind("\n"), 0) :]


def _separator(gaps: Sequence[str]) -> str:
    if len(gaps) > 2:
        spaces = [_space(gap) for gap in gaps[1:-1]]
        return max(spaces, key=spaces.count)
    return _space(gaps[0]) or " "
