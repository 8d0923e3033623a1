"""What a panel is made from: a match, a moment of it, and perhaps a player."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import numpy as np

from game.overlays.panels.blocks import Bars, Entry, Ranking, Teams
from game.overlays.panels.figures import UNKNOWN, Figure
from game.overlays.panels.plan import Plan
from game.overlays.panels.side_panel import INNER_WIDTH, Block, SidePanel, Tags, tags_of
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.statistics import BoxScore, box_score
from sim_core.statistics.clock import played
from sim_core.statistics.ground import ground_for
from sim_core.statistics.real import opening_score, uncounted
from sim_core.statistics.seen import track_at

_END_OF_A_COURT = 10.2  # m: it takes in the longest of the usual threes
_END_OF_A_PITCH = 0.76  # of its half


class Occasion(NamedTuple):
    recording: Recording
    until: float  # seconds of the recording
    player: int | None = None  # a body

    @property
    def header(self) -> Header:
        return self.recording.header

    @property
    def tags(self) -> Tags:
        return tags_of(self.header)

    @property
    def box(self) -> BoxScore:
        return box_score(self.recording, self.until)

    @property
    def score(self) -> tuple[int, int]:
        box, (home, away) = self.box, opening_score(self.recording)
        return home + box.home.score, away + box.away.score

    def figure(self, name: str, count: int) -> str:
        """A player's, by its name in his Line."""
        return UNKNOWN if name in uncounted(self.recording) else str(count)

    @property
    def period(self) -> int:
        return max(int(track_at(self.recording, np.array([self.until]))["period"][0]), 1)

    @property
    def played(self) -> float:
        """Seconds of the match's clock."""
        return float(played(self.header, track_at(self.recording, np.array([self.until])))[0])

    def whole_field(self, width: float = INNER_WIDTH) -> Plan:
        return Plan(self.header.rules, width, lines=self.header.lines)

    def end_of_field(self, width: float = INNER_WIDTH) -> Plan:
        ground = ground_for(self.header.rules, self.header.lines)
        depth = _END_OF_A_COURT if ground.has_hoops else _END_OF_A_PITCH * ground.half_length
        return Plan(self.header.rules, width, depth, self.header.lines)

    def compared(self, figures: Iterable[Figure], note: str = "") -> tuple[Block, ...]:
        return Teams(self.tags, note), Bars(self.tags, tuple(figures))

    def leaders(
        self, heading: str, counts: Mapping[int, int], most: int = 1, unit: str = ""
    ) -> tuple[Block, ...]:
        """The players of each team with the highest counts; no block if nobody has any."""
        cast = self.header.cast
        ranked = sorted((body for body in counts if body >= 0), key=lambda b: (-counts[b], b))
        entries = tuple(
            Entry(self.tags[team].colour, cast[body].name, f"{counts[body]}{unit}")
            for team in (HOME, AWAY)
            for body in [b for b in ranked if cast[b].team == team and counts[b]][:most]
        )
        return (Ranking(heading, entries),) if entries else ()


Topic = Callable[[Occasion], SidePanel]
