"""Real tracking often knows a player only by his shirt."""

from sim_core.recording.header import Person


def plain_name(number: int) -> str:
    return f"No. {number}"


def is_nameless(person: Person) -> bool:
    return person.name == plain_name(person.number)
