"""Formation over time: a team's mean positions in each spell of a match."""

from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.statistics.clock import Stretch, stretch_numbers, stretches
from sim_core.statistics.court_time import STARTERS
from sim_core.statistics.ground import ground_for
from sim_core.statistics.line_ups import successions
from sim_core.statistics.seen import THE_END, Numbers, in_play, ways
from sim_core.statistics.shapes import lines_of
from sim_core.statistics.whereabouts import EVERY, sampled_track, whereabouts_of

_SPELLS = {"soccer": 3, "basketball": 1}  # in a period
SHORTEST_S = 15.0  # of the play that counts: less shows no shape
_SET_WITHIN_M = 11.0  # of the hoop: once all five are, the attack is set


class Position(NamedTuple):
    player: int
    x: float  # with the team attacking +x
    y: float


class Formation(NamedTuple):
    spell: Stretch
    positions: tuple[Position, ...]
    lines: tuple[tuple[Position, ...], ...] = ()  # soccer's: from the back, each from the right

    @property
    def name(self) -> str:
        """Such as 4-4-2. Basketball's have none."""
        return "-".join(str(len(line)) for line in self.lines)


def formations_of(recording: Recording, team: int, until: float = THE_END) -> list[Formation]:
    """One for each spell that has had enough play. Soccer's are of the team without the ball,
    when its lines are plain to see; basketball's are of its set attack."""
    header, track = recording.header, sampled_track(recording, until)
    spells = stretches(header, _SPELLS[header.sport], int(track["period"].max(initial=1)))
    with_the_ball = team if header.sport == "basketball" else 1 - team
    counted = in_play(header, track) & (track["possession"] == with_the_ball)
    numbers = np.where(counted, stretch_numbers(header, spells, track), -1)
    found = []
    for number, spell in enumerate(spells):
        samples = np.flatnonzero(numbers == number)
        if _is_enough(len(samples)):
            places = whereabouts_of(recording).places(samples[0], samples[-1] + 1)
            way = ways(track[samples], team)[:, None, None].astype(np.float32)
            shape_of = _set_attack if header.sport == "basketball" else _block
            points = places[samples - samples[0]] * way
            found.append(shape_of(recording, team, spell, track[samples], points))
    return [formation for formation in found if formation.positions]


def _is_enough(samples: int) -> bool:
    return samples * EVERY / FRAME_RATE >= SHORTEST_S


def _block(
    recording: Recording, team: int, spell: Stretch, track: Table, places: Numbers
) -> Formation:
    """A substitute carries on the mean of the man he replaced. One sent off is left out."""
    cast = recording.header.cast
    present = ~np.isnan(places[..., 0])
    sums, samples = np.nan_to_num(places).astype(np.float64).sum(axis=0), present.sum(axis=0)
    positions = []
    for bodies in successions(recording, team, float(track["time"][-1])):
        # Real tracking loses sight of men who are still playing.
        if present[-1, bodies[-1]] or (recording.header.origin and samples[bodies].any()):
            mean = sums[bodies].sum(axis=0) / samples[bodies].sum()
            positions.append(Position(bodies[-1], *mean.tolist()))
    outfield = [position for position in positions if not cast[position.player].goalkeeper]
    if len(outfield) == len(positions):  # nobody is named as the goalkeeper: he is the deepest
        outfield = sorted(outfield, key=lambda position: position.x)[1:]
    lines = lines_of([position[1:] for position in outfield])
    return Formation(
        spell, tuple(positions), tuple(tuple(outfield[at] for at in line) for line in lines)
    )


def _set_attack(
    recording: Recording, team: int, spell: Stretch, track: Table, places: Numbers
) -> Formation:
    """Players trade places all the time, so each one's own mean would be near the middle. These
    are the means of five spots instead: whoever is nearest to the hoop, and the other four from
    right to left. Each is named for a player who has often filled it."""
    hoop_x = ground_for(recording.header.rules).target_x
    squad = np.flatnonzero([person.team == team for person in recording.header.cast])
    out, across = hoop_x - places[:, squad, 0], places[:, squad, 1]
    ranges, bearings = np.hypot(out, across), np.arctan2(across, out)
    is_set = ((ranges < _SET_WITHIN_M).sum(axis=1) == STARTERS) & (
        (ranges >= 0).sum(axis=1) == STARTERS
    )
    if not _is_enough(is_set.sum()):
        return Formation(spell, ())
    out, across, ranges, bearings = (each[is_set] for each in (out, across, ranges, bearings))
    nearest = ranges == np.nanmin(ranges, axis=1, keepdims=True)
    spots = np.argsort(np.where(nearest, -np.inf, bearings), axis=1)[:, :STARTERS]  # NaN sorts last
    out, across = (np.take_along_axis(each, spots, 1).mean(axis=0) for each in (out, across))
    players = squad[_regulars(spots, len(squad))]
    positions = zip(players.tolist(), (hoop_x - out).tolist(), across.tolist(), strict=True)
    return Formation(spell, tuple(map(Position._make, positions)))


def _regulars(spots: Numbers, squad: int) -> Numbers:
    """For each spot a different player, the surest claims being settled first."""
    claims = np.array([np.bincount(spot, minlength=squad) for spot in spots.T])
    regulars = np.zeros(len(claims), np.intp)
    for _ in regulars:
        spot, player = np.unravel_index(claims.argmax(), claims.shape)
        regulars[spot], claims[spot], claims[:, player] = player, -1, -1
    return regulars
