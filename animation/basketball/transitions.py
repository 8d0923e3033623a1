"""The arrows of basketball's state machine, and how many seconds each takes."""

from animation.basketball.situations import Situation
from animation.graph import ANY, Transition
from sim_core.recording.frames import Stance

MARKING = (Stance.MARK, Situation.PRESSURE, Situation.CROWD)
AT_EASE = (Stance.FREE, Situation.DEAD_BALL)
BRACED = (Stance.SCREEN, Situation.BOX_OUT)

TRANSITIONS = (
    Transition(MARKING, MARKING, 0.5),  # only his hands change
    Transition(ANY, MARKING, 0.4),  # he drops into his stance quicker than he rises from it
    Transition(ANY, BRACED, 0.36),
    Transition(ANY, [Situation.CROSSOVER], 0.32),
    Transition((*MARKING, *BRACED, Stance.READY), AT_EASE, 0.6),
)
