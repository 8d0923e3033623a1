"""What is shown while the match is held: a replay, or the half-time interval."""

from game.cameras.venue import venue_for
from game.director.camera import ReplayCamera
from game.director.rundown import HOLD_S, rundown_of
from game.director.shot import Incident
from game.showing import Replay, Showing
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording

INTERVAL_S = 10.0


class Interval:
    length = INTERVAL_S  # of the spectator's seconds, like `elapsed`

    def __init__(self) -> None:
        self.elapsed = 0.0

    def showing(self, playhead: float, take: int, paused: bool) -> Showing:
        return Showing(playhead, playhead, 0.0, take, interval=True)


class ReplayAngle:
    """One sight of an incident. A replay is one of these after another."""

    def __init__(self, recording: Recording, incident: Incident, number: int) -> None:
        sights = incident.sights
        header, self.sight = recording.header, sights[number]
        self.elapsed, self.length = 0.0, self.sight.length
        camera = ReplayCamera(venue_for(header.sport, header.rules, header.lines), self.sight.shot)
        lengths = [sight.length for sight in sights]
        self._at_first = Replay(
            incident.title, camera, sum(lengths[:number]), sum(lengths), incident.time
        )

    def showing(self, playhead: float, take: int, paused: bool) -> Showing:
        time = self.sight.start + self.elapsed * self.sight.rate
        replay = self._at_first._replace(elapsed=self._at_first.elapsed + self.elapsed)
        return Showing(time, playhead, 0.0 if paused else self.sight.rate, take, replay)


def replay_of(recording: Recording, incident: Incident, playhead: float) -> list[ReplayAngle]:
    """It shows nothing from another period, and nothing that the spectator has yet to see."""
    period = rundown_of(recording).period_round(int(incident.start * FRAME_RATE))
    first, last = period.start / FRAME_RATE, min((period.stop - 1) / FRAME_RATE, playhead)
    within = (
        s._replace(start=max(s.start, first), stop=min(s.stop, last)) for s in incident.sights
    )
    shown = incident._replace(sights=tuple(sight for sight in within if sight.length >= HOLD_S))
    return [ReplayAngle(recording, shown, number) for number in range(len(shown.sights))]
