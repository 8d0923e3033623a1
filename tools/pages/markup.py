"""HTML and SVG elements, in which users' words can only be text."""

from base64 import b64encode
from html import escape

_EMPTY = ("img", "meta", "br")  # these have no closing tag


class Markup(str):
    """HTML. Any other string that goes into an element is escaped."""


def joined(*content: str) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(part) for part in content))


def tag(element: str, /, *content: str, kind: str = "", **attributes: str | float) -> Markup:
    """`kind` is the class. An underscore in an attribute's name stands for a hyphen."""
    named = ({"class": kind} if kind else {}) | attributes
    written = (f'{name.replace("_", "-")}="{_value(value)}"' for name, value in named.items())
    opening = f"<{' '.join([element, *written])}>"
    return Markup(opening if element in _EMPTY else f"{opening}{joined(*content)}</{element}>")


def embedded(data: bytes, media_type: str) -> str:
    """An address that holds the file itself."""
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def percent(share: float) -> str:
    """As a length in a style or a drawing."""
    return f"{share:.2%}"


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{value:.5g}"
