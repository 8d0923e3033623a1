"""How near the body is to the ball when an event says that it is played."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from sim_core.recording.events import TOUCHES
from sim_core.recording.moment import moment_at
from tools.bench.motion.body import flesh_gaps
from tools.bench.motion.take import Take


def touches(take: Take, start: float, stop: float) -> Iterator[tuple[Any, dict[str, float]]]:
    """Each touch's Event, and the gap from the ball's surface to each part of its player."""
    events = take.recording.events_between(start, stop)
    for event in events[np.isin(events["kind"], TOUCHES) & (events["player"] >= 0)]:
        moment = moment_at(take.recording, event["time"])
        matrices = take.animator.pose(moment)[event["player"]]
        yield event, flesh_gaps(matrices, moment.ball, take.radius)


def nearest(gaps: dict[str, float], hands_only: bool) -> tuple[str, float]:
    """The part that plays the ball, and its miss. Being inside the ball is a miss too."""
    misses = {part: abs(gap) for part, gap in gaps.items() if "palm" in part or not hands_only}
    return min(misses.items(), key=lambda item: item[1])
