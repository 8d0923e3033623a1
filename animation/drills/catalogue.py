"""Every drill by its name, and those that a user makes up."""

import difflib
import math
from collections.abc import Callable, Mapping

from animation.drills.basketball import SCENES
from animation.drills.life import COURT_GESTURES, PITCH_GESTURES
from animation.drills.moving import moving
from animation.drills.scene import Scene, receive
from animation.drills.soccer import SOCCER_SCENES
from sim_core.errors import InputError
from sim_core.recording.frames import Hand, Move, Stance

Drill = Callable[..., Scene]  # it takes `height` and `left_handed`
DRILLS: Mapping[str, Mapping[str, Drill]] = {
    "basketball": {**SCENES, **moving("basketball"), **COURT_GESTURES},
    "soccer": {**SOCCER_SCENES, **moving("soccer"), **PITCH_GESTURES},
}
FASTEST = 10.0  # m/s
FARTHEST, HIGHEST = 2.0, 3.5  # m


def drill_named(sport: str, name: str) -> Drill:
    """A hyphen does for a space."""
    drills = {known.replace(" ", "-"): drill for known, drill in DRILLS[sport].items()}
    wanted = name.strip().lower().replace(" ", "-")
    if wanted in drills:
        return drills[wanted]
    guesses = difflib.get_close_matches(wanted, drills, 1)
    guess = f" Did you mean {guesses[0]!r}?" if guesses else ""
    raise InputError(
        f"There is no {sport} drill {name!r}.{guess} `sideline animate {sport}` lists them."
    )


def blend(sport: str, right: float, ahead: float, stance: Stance) -> Drill:
    """One point of a stance's blend space, in m/s."""
    if not math.hypot(right, ahead) <= FASTEST:
        raise InputError(f"Nobody runs at ({right:g}, {ahead:g}). Give at most {FASTEST:g} m/s.")
    speeds = {0.0: (0.0, 0.0), 1.0: (right, ahead)}
    return lambda **who: Scene(sport=sport, **who).travel(speeds).stance(stance)


def reach(sport: str, right: float, ahead: float, up: float) -> Drill:
    """He catches a ball at that offset from his soles, in metres, or gets as near as he can."""
    if not (math.hypot(right, ahead) <= FARTHEST and 0.0 <= up <= HIGHEST):
        raise InputError(
            f"The target ({right:g}, {ahead:g}, {up:g}) is too far off. "
            f"Give one within {FARTHEST:g} m of him, from 0 to {HIGHEST:g} m high."
        )
    target = (right, ahead, up)
    return lambda **who: receive(Scene(sport=sport, **who), Move.CATCH, Hand.BOTH, target)
