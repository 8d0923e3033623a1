"""The bits of English that the tools' messages and reports share."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return text[:1].upper() + text[1:]
