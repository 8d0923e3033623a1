"""Writing a strategy's tree back over its file, changing as little of the text as can be."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from strategies.problems import BrokenFileError, Problem
from strategies.rewriting.matching import same
from strategies.rewriting.outline import Outline, UnreadableError, outline_of
from strategies.rewriting.source import Source
from strategies.rewriting.splicing import spliced
from strategies.rewriting.style import Style
from strategies.text_file import MAX_BYTES, text_of
from strategies.yaml_file import parse_yaml

__all__ = ["rewritten"]
_NAME = Path("the strategy")
# Should splicing fail, the changed maps and transitions are written afresh, then whole sections.
_DEPTHS = (None, 2, 1)


def rewritten(original: bytes | None, data: dict[str, Any], *, as_json: bool = False) -> bytes:
    """A file that `read_yaml` reads as exactly `data`. A new one is YAML, unless `as_json`.

    Raises BrokenFileError if no file can hold `data`.
    """
    source = Source.of(original or b"")
    try:
        outline = outline_of(source.text)
    except UnreadableError:
        outline = None
    if original and outline and same(outline.root.value, data):
        return original
    style = Style.like(outline, source.encoding) if outline else Style(is_json=as_json)
    for text in _attempts(source.text, outline, style, data):
        for written in source.encodings(text):
            if _reads_as(written, data):
                return written
    mend = "Look for a name with a line break or with spaces around it, or make it smaller."
    raise BrokenFileError(Problem(str(_NAME), None, "no file can hold it as it is", mend))


def _attempts(text: str, outline: Outline | None, style: Style, data: Any) -> Iterator[str]:
    """From the least change to the most. The last gathers the comments at the top."""
    if outline:
        for depth in _DEPTHS:
            with suppress(IndexError, ValueError):  # an unforeseen layout must not stop a save
                yield spliced(outline, data, style, depth)
        comments = outline.comments(0, len(text))
    else:
        comments = [line.strip() for line in text.split("\n") if line.lstrip().startswith("#")]
    yield "".join(f"{comment}\n" for comment in comments) + style.file(data)


def _reads_as(written: bytes, data: Any) -> bool:
    with suppress(BrokenFileError):
        is_small = len(written) <= MAX_BYTES
        return is_small and same(parse_yaml(_NAME, text_of(_NAME, written)).data, data)
    return False
