"""Sharing a game's minutes among a squad."""

from collections.abc import Sequence

from strategies.basketball.parts import GAME_MINUTES, LONGEST_GAME, STARTERS

_USUAL = (34, 33, 34, 31, 30, 23, 20, 18, 12, 5)  # minutes of 48, down the pecking order
_LAST_RESORT = 1e-6  # the weight of those below that, who play only when nobody else can
_ROUNDING = 1.0  # minutes by which a team's total may be out

Wishes = Sequence[float | None]  # minutes for each player; None where nothing is said


def cannot_add_up(wishes: Wishes) -> tuple[str, str] | None:
    """The message and the mend, if no game of any league could be shared out so."""
    total = sum(minutes or 0.0 for minutes in wishes)
    most, least = STARTERS * LONGEST_GAME, STARTERS * min(GAME_MINUTES.values())
    if total > most + _ROUNDING:
        message = f"the minutes add up to {total:g}, and five players have only {most:g} to share"
        return message, "Lower some, or leave some out to share what is left."
    if total + LONGEST_GAME * wishes.count(None) < least - _ROUNDING:
        message = f"the minutes add up to {total:g}, too few to keep five on the court"
        return message, f"Bring them to {most:g} ({least:g} for FIBA), or leave more of them out."
    return None


def shares(coach: Wishes, roster: Wishes, game: float) -> list[float]:
    """Each player's share of a game of that many minutes: at most 1, and 5 in all.

    The coach's wishes come first, then the roster's, and the others share what is left.
    """
    given: dict[int, float] = {}
    for wishes in (coach, roster):
        asked = {
            who: min(minutes / game, 1.0)
            for who, minutes in enumerate(wishes)
            if minutes is not None and who not in given
        }
        given |= _spread(min(sum(asked.values()), STARTERS - sum(given.values())), asked)
    usual = [*_USUAL, *[_LAST_RESORT] * len(coach)]
    others = {who: usual[who] for who in range(len(coach)) if who not in given}
    given |= _spread(STARTERS - sum(given.values()), others)
    stretched = _spread(STARTERS, {who: share or _LAST_RESORT for who, share in given.items()})
    return [round(stretched[who], 5) for who in range(len(coach))]


def _spread(total: float, weights: dict[int, float]) -> dict[int, float]:
    """In proportion to the weights, except that nobody plays more than the whole game."""
    spread, weight_left = {}, sum(weights.values())
    for who in sorted(weights, key=lambda who: -weights[who]):
        share = total * weights[who] / weight_left if weight_left > 0 else 0.0
        spread[who] = min(max(share, 0.0), 1.0)
        total, weight_left = total - spread[who], weight_left - weights[who]
    return spread
