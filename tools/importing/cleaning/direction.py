"""Which end home attacks in each period, and the half turn that makes the first one +x."""

from dataclasses import replace

import numpy as np

from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from tools.importing.cleaning.arrays import Reals, columns_of, lengths, spans
from tools.importing.cleaning.grounds import ground_of
from tools.importing.tracking import Tracking, Wholes

EVERY = 5  # frames between those that vote
DOUBT_S = {"soccer": 0.0, "basketball": 4.0}  # of abstention, added to each period's votes
LEANS = 0.15  # the mean vote, from -1 to 1, that outweighs the custom of changing ends
SURE = 0.5  # and that at which a match is turned round
GOAL_SIDE = {"soccer": 2.0, "basketball": 1.0}  # m between the teams' centres, for a whole vote
IN_HAND = 1.0  # m from a player to the ball
AHEAD_S, CARRIED_AT = 3.0, 4.0  # how far a carried ball is followed on, and at most how fast
HALF_TURN = np.array([-1, -1, 1], np.float32)


def with_direction(tracking: Tracking, override: int | None) -> Tracking:
    attacks, sure = tracking.home_attacks, True
    if attacks is None:
        attacks, sure = _inferred(tracking)
    if override:
        attacks, sure = attacks * attacks[0] * override, True
    if not sure or attacks[0] > 0 or _custom(tracking, int(tracking.period[0])) < 0:
        return replace(tracking, home_attacks=attacks)
    return replace(
        tracking,
        home_attacks=-attacks,
        ball=tracking.ball * HALF_TURN,
        places=tracking.places * HALF_TURN,
        facing=None if tracking.facing is None else tracking.facing + np.float32(np.pi),
    )


def _custom(tracking: Tracking, period: int) -> int:
    """The end that home attacks in a simulated match."""
    first_half = period <= 2 if tracking.sport == "basketball" else period % 2 == 1
    return 1 if first_half else -1


def _inferred(tracking: Tracking) -> tuple[Wholes, bool]:
    """Also whether the first period's end is beyond doubt."""
    periods, votes = spans(tracking.period), _votes(tracking)
    doubt = DOUBT_S[tracking.sport or ""] * FRAME_RATE / EVERY
    numbers = tracking.period[[span.start for span in periods]]
    cast = [votes[(tracking.period[::EVERY] == number) & np.isfinite(votes)] for number in numbers]
    leanings = np.array([each.sum() / max(len(each) + doubt, 1) for each in cast])
    customs = np.array([_custom(tracking, number) for number in numbers])
    agreement = float(leanings @ customs)
    ends = np.where(
        abs(leanings) > LEANS, np.sign(leanings), customs * (-1) ** (agreement < -LEANS)
    )
    attacks = np.repeat(ends.astype(np.int64), [span.stop - span.start for span in periods])
    return attacks, bool(max(-leanings[0], -agreement * customs[0]) > SURE)


def _votes(tracking: Tracking) -> Reals:
    """From -1 to 1 for home attacking +x. In both sports a team keeps goal-side of the other."""
    home, away = (tracking.places[::EVERY, columns_of(tracking, t), :2] for t in (HOME, AWAY))
    centres = _centre(home), _centre(away)
    apart: Reals = centres[1] - centres[0]
    if np.isnan(apart).all():  # a team on its own lines up in its own half
        apart = np.nan_to_num(centres[1]) - np.nan_to_num(centres[0])
    votes: Reals = np.clip(apart / GOAL_SIDE[tracking.sport or ""], -1, 1)
    if tracking.sport == "basketball":
        votes = (votes + _possession_votes(tracking, home, away)) / 2
        if tracking.live is not None:
            votes[~tracking.live[::EVERY]] = np.nan
    elif home.size and away.size:
        votes = (votes + _last_men_votes(home[:, :, 0], away[:, :, 0])) / 2
    return votes


def _last_men_votes(home: Reals, away: Reals) -> Reals:
    """The man nearest to each goal is its keeper, or else a defender."""
    ends = (end.reduce(away, axis=1) - end.reduce(home, axis=1) for end in (np.fmin, np.fmax))
    return np.mean([np.sign(each) for each in ends], axis=0)


def _possession_votes(tracking: Tracking, home: Reals, away: Reals) -> Reals:
    """The team with the ball takes it to the end that it attacks, and keeps it there."""
    ball = tracking.ball[::EVERY, :2]
    near = [
        np.fmin.reduce(lengths(team - ball[:, None]), axis=1, initial=np.inf)
        for team in (home, away)
    ]
    holds = np.where(near[0] < near[1], 1, -1) * (np.minimum(*near) < IN_HAND)
    pace = np.diff(ball[:, 0], append=ball[-1, 0]) * FRAME_RATE / EVERY
    heading = ball[:, 0] + AHEAD_S * pace.clip(-CARRIED_AT, CARRIED_AT)
    return holds * np.nan_to_num(np.clip(heading / (ground_of(tracking).goal_x / 2), -1, 1))


def _centre(team: Reals) -> Reals:
    seen = np.isfinite(team[:, :, 0]).sum(axis=1)
    return np.nansum(team[:, :, 0], axis=1) / np.where(seen, seen, np.nan)
