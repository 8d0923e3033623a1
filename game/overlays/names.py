"""What players are called where there is little room."""

from sim_core.recording.frames import OFFICIALS
from sim_core.recording.header import Header
from sim_core.recording.nameless import is_nameless


def surname(header: Header, body: int) -> str:
    """All but his first name, as in van Dijk. The whole name, if another man has that too."""
    if not 0 <= body < len(header.cast):
        return ""
    person = header.cast[body]
    if is_nameless(person) and person.team != OFFICIALS:  # the other team may have that number too
        return f"{(header.home, header.away)[person.team].short_name} {person.number}"
    short = _without_first(person.name)
    namesakes = sum(_without_first(other.name) == short for other in header.cast)
    return (short if namesakes == 1 else person.name.strip()) or f"#{person.number}"


def _without_first(name: str) -> str:
    rest = name.strip().partition(" ")[2].strip()
    return rest if any(map(str.isalpha, rest)) else name.strip()
