"""The arrows of soccer's state machine, and how many seconds each takes."""

from animation.graph import ANY, Transition
from sim_core.recording.frames import Stance

TRANSITIONS = (
    Transition(ANY, [Stance.MARK], 0.4),  # he drops into his stance quicker than he rises from it
    Transition(ANY, [Stance.DRIBBLE], 0.36),
    Transition(ANY, [Stance.FREE], 0.6),
)
