"""What is on air in one frame. Picture, graphics and sound are all made from this."""

import math
from typing import NamedTuple

from game.cameras.camera import Camera


class Replay(NamedTuple):
    title: str  # what is being shown again, such as "Goal"
    camera: Camera  # its angle
    elapsed: float  # seconds of the spectator's own time since it began
    length: float  # likewise
    decided: float = math.inf  # seconds of the recording, when what it shows was decided


class Showing(NamedTuple):
    time: float  # seconds of the recording, in the picture
    playhead: float  # how far the match has got, for figures; later than `time` in a replay
    rate: float = 1.0  # the recording's seconds to the spectator's: 0 paused, negative in reverse
    take: int = 0  # changes whenever `time` jumps: at a seek, a skip and each end of a replay
    replay: Replay | None = None
    interval: bool = False  # the match stands at half-time, while its summary is read
    until_replay: float = math.inf  # the spectator's seconds, so that a wipe can begin before it

    @classmethod
    def still(cls, time: float) -> "Showing":
        return cls(time, time, 0.0)
