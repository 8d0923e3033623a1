"""What can be wrong where a strategy names its own players: starters, minutes and match-ups."""

from collections.abc import Iterable, Iterator, Sequence

from strategies.basketball.member import Member
from strategies.basketball.minutes import cannot_add_up
from strategies.basketball.parts import Defence, Rotation
from strategies.basketball.squad import answering_to
from strategies.problems import Finding, Place, nearest, quoted
from strategies.values import shirt_number


def check_rotation(rotation: Rotation, members: Sequence[Member]) -> Iterator[Finding]:
    starters = enumerate(rotation.starters or ())
    yield from _check_names(("rotation", "starters"), starters, members)
    place = ("rotation", "minutes")
    findings = list(_check_names(place, ((word, word) for word in rotation.minutes), members))
    unsaid = [None] * (len(members) - len(rotation.minutes))
    if not findings and (fault := cannot_add_up([*rotation.minutes.values(), *unsaid])):
        yield Finding(place, *fault)
    yield from findings


def check_match_ups(defence: Defence, members: Sequence[Member]) -> Iterator[Finding]:
    place = ("defence", "match_ups")
    yield from _check_names(place, ((word, word) for word in defence.match_ups), members)


def _check_names(
    place: Place, words: Iterable[tuple[int | str, str]], members: Sequence[Member]
) -> Iterator[Finding]:
    named = set()
    for key, word in words:
        found = answering_to(word, members)
        if not found:
            yield Finding((*place, key), *_unknown(word, members))
        elif len(found) > 1:
            message = f"{len(found)} players answer to {quoted(word)}"
            yield Finding((*place, key), message, "Use his shirt number.")
        elif found[0] in named:
            message = f"{quoted(members[found[0]].name)} is in `{place[-1]}` twice"
            yield Finding((*place, key), message, "Name each player once.")
        else:
            named.add(found[0])


def _unknown(word: str, members: Sequence[Member]) -> tuple[str, str]:
    mend = f"Use one of its shirt numbers: {', '.join(str(each.number) for each in members)}."
    if (number := shirt_number(word)) is not None:
        return f"nobody in the team wears {number}", mend
    if guess := nearest(word, (member.name for member in members)):
        mend = f"Did you mean {quoted(guess)}?"
    return f"nobody in the team is called {quoted(word)}", mend
