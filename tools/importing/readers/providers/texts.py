"""XML, JSON and lines of text, read as far as a cut-off file goes, and refused if damaged."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, XMLPullParser, fromstring

from sim_core.errors import InputError
from tools.importing.inputs import MISREADINGS, Input

BLOCK_BYTES = 2**20
AGAIN = "Copy or download it again."
_LONGEST_TOKEN = 12  # a JSON error this near the end is a number or a word that was cut
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"')
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_CLOSERS = bytes.maketrans(b"[{", b"]}")


class Entry(NamedTuple):
    """A frame, as its file has it."""

    place: str  # "line 7"
    text: bytes


def damaged(file: Input, place: str, cause: object) -> InputError:
    return InputError(f"{file}: is damaged{f' at {place}' if place else ''}: {cause}. {AGAIN}")


def mismatched(
    file: Input, other: Input | str, error: BaseException, place: str = ""
) -> InputError:
    """Where kloppy does not say which of two files is at fault."""
    return InputError(
        f"{file}: cannot be read with {other}{f' from {place} on' if place else ''}: "
        f"{cause_of(error)}. One of them is damaged, or of another match. {AGAIN}"
    )


def cause_of(error: BaseException) -> str:
    if isinstance(error, KeyError):
        return f"{error} is missing or unknown"
    if isinstance(error, json.JSONDecodeError):
        return f"it is not JSON ({error.msg.lower()})"
    if isinstance(error, AttributeError | IndexError | StopIteration | TypeError):
        return f"a field is missing or out of place ({str(error)[:120]})"
    return str(error)[:200].rstrip(".") or "it is not as its format has it"


@contextmanager
def understanding(file: Input, place: str = "") -> Iterator[None]:
    """Around whatever picks fields out of `file`."""
    try:
        yield
    except InputError:
        raise
    except MISREADINGS as error:
        raise damaged(file, place, cause_of(error)) from None


def content(file: Input) -> bytes:
    with file.open() as stream:
        return stream.read().removeprefix(codecs.BOM_UTF8).lstrip()


def is_xml(file: Input) -> bool:
    return file.head.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<")


def document(file: Input) -> Any:
    """A whole XML or JSON file that describes a match, of which a part is no use."""
    try:
        return fromstring(content(file)) if is_xml(file) else json.loads(content(file))
    except ParseError as error:
        place = f"line {error.position[0]}"
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
    except MISREADINGS as error:
        raise damaged(file, "", cause_of(error)) from None
    raise InputError(f"{file}: is cut off or damaged at {place}, and all of it is needed. {AGAIN}")


def xml_so_far(file: Input, item: str) -> Element:
    """The root of an XML file. If it is cut off, the `item` in which that happens is left out."""
    parser: Any = XMLPullParser(["start", "end"])
    unclosed: list[Element] = []
    root = Element("")
    try:
        parser.feed(content(file))
        for event, element in parser.read_events():
            unclosed = [*unclosed, element] if event == "start" else unclosed[:-1]
            root = unclosed[0] if unclosed else root
    except ParseError as error:
        raise damaged(file, f"line {error.position[0]}", "it is not XML") from None
    file.cut_short |= bool(unclosed)
    for parent, child in pairwise(unclosed):
        if child.tag == item:
            parent.remove(child)
    return root


def json_so_far(file: Input) -> Any:
    """If it is cut off, it ends with the last whole item of its outermost open list."""
    text = content(file)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not _is_at_the_end(error):
            raise damaged(file, f"line {error.lineno}", cause_of(error)) from None
    except MISREADINGS as error:
        raise damaged(file, "", cause_of(error)) from None
    file.cut_short = True
    text = text[: text.rfind(b"}") + 1]
    unclosed = _STRING.sub(b"", text).translate(None, _NOT_BRACKETS)
    while unclosed != (fewer := unclosed.replace(b"{}", b"").replace(b"[]", b"")):
        unclosed = fewer
    with understanding(file):
        whole = inner = json.loads(text + unclosed[::-1].translate(_CLOSERS))
        if b"[" in unclosed[:-1]:
            for _ in range(unclosed.index(b"[")):
                inner = inner[next(reversed(inner))]
            inner.pop()
    return whole


def _is_at_the_end(error: json.JSONDecodeError) -> bool:
    return error.msg.startswith("Unterminated") or len(error.doc) - error.pos <= _LONGEST_TOKEN


def lines(file: Input, ending: bytes = b"") -> Iterator[Entry]:
    """Those with text. The last is cut off if it lacks the `ending` of a whole one, a pattern."""
    with file.open() as stream:
        for number, line in enumerate(stream, 1):
            text = line.removeprefix(codecs.BOM_UTF8).strip()
            if text and not line.endswith(b"\n") and not _ends(text, ending):
                file.cut_short = True
            elif text:
                yield Entry(f"line {number}", text)


def _ends(text: bytes, ending: bytes) -> bool:
    if text.startswith(b"{"):
        return text.count(b"{") == text.count(b"}")
    return re.search(ending + b"$", text) is not None


def json_items(file: Input, after: str = "") -> Iterator[Entry]:
    """The items of a list too long to hold: the file's own, or the one under the key `after`."""
    decoder, number = json.JSONDecoder(), 1
    with file.open() as stream:
        blocks = codecs.iterdecode(iter(lambda: stream.read(BLOCK_BYTES), b""), "utf-8", "replace")
        text = next(blocks, "")
        at = text.find("[", max(text.find(after), 0)) + 1
        while not text.startswith("]", at := _past_commas(text, at)):
            try:
                end = decoder.raw_decode(text, at)[1]
            except json.JSONDecodeError as error:
                if not _is_at_the_end(error):
                    raise damaged(file, f"frame {number}", cause_of(error)) from None
                if not (more := next(blocks, "")):
                    file.cut_short = True
                    return
                text, at = text[at:] + more, 0
            except MISREADINGS as error:
                raise damaged(file, f"frame {number}", cause_of(error)) from None
            else:
                yield Entry(f"frame {number}", text[at:end].encode())
                at, number = end, number + 1


def _past_commas(text: str, at: int) -> int:
    between = _BETWEEN_ITEMS.match(text, at)
    return between.end() if between else at


def json_frames(file: Input) -> Iterator[Entry]:
    """From a list, or from one to a line."""
    listed = file.head.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"[")
    return json_items(file) if listed else lines(file)
