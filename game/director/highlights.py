"""The edit that shows only the highlights.

The match is divided into equal parts. The reel has all that is unmissable, and from a part with
nothing of that sort its best incident. So a live match need only be played a part ahead.
"""

from bisect import bisect_right
from typing import NamedTuple

from game.director.edit import LEAST_GAP_S, Break, Gap, play_on
from game.director.rundown import HOLD_S, LINGER_S, rundown_of
from game.director.shot import UNMISSABLE, WORTH_A_REPLAY_IN_A_REEL, Incident
from game.director.sports import COVERAGE
from sim_core.recording.source import Source
from sim_core.recording.stream import stream_of

_SHORTEST_PART_S = 40.0
_OPENING_S, _CLOSING_S = 7.0, 8.0
_AFTERMATH_S = 15.0  # the longest that reactions to an incident last
_BEAT_S = 0.4  # after the camera would leave the play, before the reel does
_SOONEST_S = 1.0  # after an incident, that it may
_ON_THEME, _TEAMS_TURN = 1.7, 0.5  # added to an incident's worth, for variety
_LONGER_IF_UNMISSABLE = 1.3  # its build-up


class Clip(NamedTuple):
    start: float
    stop: float
    replay: Incident | None = None


class Highlights:
    patience = 0.0

    def __init__(self, source: Source) -> None:
        self._source, header = source, source.recording.header
        self._coverage = COVERAGE[header.sport]
        regulation = header.periods * header.period_length
        self._part_length = max(regulation / self._coverage.reel_parts, _SHORTEST_PART_S)
        self._start_over()

    def gap_at(self, time: float) -> Gap | None:
        index = self._index_after(time)
        if index == len(self._clips) or time >= self._clips[index].start:
            return None
        return Gap(self._clips[index - 1].stop if index else 0.0, self._clips[index].start)

    def break_after(self, time: float) -> Break | None:
        index = self._index_after(time)
        return Break(*self._clips[index][1:]) if index < len(self._clips) else None

    def _start_over(self) -> None:
        self._clips: list[Clip] = []
        self._parts_read, self._complete = 0, False
        self._revision = self._source.recording.revision

    def _index_after(self, time: float) -> int:
        """Of the first clip that is not over by then."""
        if self._revision != self._source.recording.revision:
            self._start_over()
        while not self._complete and (not self._clips or self._clips[-1].stop <= time):
            self._read_a_part()
        return bisect_right(self._clips, time, key=lambda clip: clip.stop)

    def _read_a_part(self) -> None:
        recording, part = self._source.recording, self._parts_read
        start, stop = part * self._part_length, (part + 1) * self._part_length
        if (unknown := stop + 2 * _AFTERMATH_S - recording.duration) > 0:
            play_on(self._source, unknown)
        if part == 0:
            self._add(Clip(0.0, self._way_out(_OPENING_S, HOLD_S)))
        for incident in self._chosen(self._coverage.incidents(recording, start, stop), part):
            self._add(self._clip_of(incident))
        self._parts_read += 1
        if stop >= recording.duration:
            self._add(Clip(recording.duration - _CLOSING_S, recording.duration))
            self._complete = True

    def _chosen(self, incidents: list[Incident], part: int) -> list[Incident]:
        themes = self._coverage.reel_themes

        def appeal(incident: Incident) -> float:
            on_theme = incident.title == themes[part % len(themes)]
            return incident.worth + _ON_THEME * on_theme + _TEAMS_TURN * (incident.team == part % 2)

        unmissable = [each for each in incidents if each.worth >= UNMISSABLE]
        return unmissable or sorted(incidents, key=appeal)[-1:]

    def _clip_of(self, incident: Incident) -> Clip:
        recording, coverage = self._source.recording, self._coverage
        unmissable, stoppages = incident.worth >= UNMISSABLE, stream_of(recording).stoppages
        start = incident.start - coverage.build_up * (_LONGER_IF_UNMISSABLE if unmissable else 1.0)
        for stoppage in stoppages.between(start, incident.start):
            if stoppage.stop < incident.time:
                start = max(start, min(stoppage.stop, incident.start) - coverage.lead_in)

        stop = self._way_out(incident.time + LINGER_S + _BEAT_S, incident.time + _SOONEST_S)
        _, handover = rundown_of(recording).handovers_round(incident.time)
        if unmissable and handover and handover.lull.start < incident.time + LINGER_S:
            stop = min(handover.time, incident.time + _AFTERMATH_S)
        replayed = incident.worth >= WORTH_A_REPLAY_IN_A_REEL and incident.sights
        return Clip(start, stop, incident if replayed and stoppages.at(stop) else None)

    def _way_out(self, time: float, earliest: float) -> float:
        """Near that time, but not just after a cut."""
        cut = rundown_of(self._source.recording).cut_at(time).time
        if time - cut >= HOLD_S:
            return time
        return cut if cut >= earliest else cut + HOLD_S

    def _add(self, clip: Clip) -> None:
        """It runs on from the one before if that is near, and else begins clear of a cut."""
        recording = self._source.recording
        last = self._clips[-1] if self._clips else Clip(0.0, 0.0)
        start, stop = max(clip.start, last.stop), min(clip.stop, recording.duration)
        if last.replay is None and start < last.stop + LEAST_GAP_S:
            start = last.stop
        elif (cut := rundown_of(recording).cut_after(start)) and cut.time < start + HOLD_S:
            start = cut.time
        if start < stop:
            self._clips.append(Clip(start, stop, clip.replay))
