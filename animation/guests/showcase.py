"""A drill that plays any one clip of a graph, with no ball and nothing else going on."""

from dataclasses import replace
from typing import Any

import numpy as np

from animation.drills.scene import CONTACT, Scene
from animation.graph import NOTHING, Graph, State
from animation.guests.catalogue import Named, NamedGait, NamedShot
from sim_core.physics.constants import GRAVITY
from sim_core.recording.frames import Hand, Move

_DIRECTIONS = {"idle": (0, 0), "forward": (0, 1), "right": (1, 0), "back": (0, -1)}
_FLIGHT_S, _RUN_UP = 0.6, 3.5  # and m/s
_SECONDS, _REST_S = 4.0, 0.6


def showcase(graph: Graph, named: Named, sport: str, **who: Any) -> tuple[Scene, Graph]:
    """`who` is as a Scene takes it."""
    if isinstance(named, NamedShot):
        return _move(_always(graph, graph.states[0]), named, sport, who)
    scene = Scene(sport=sport, **who)
    if not isinstance(named, NamedGait):
        return scene, _always(graph, named.state)
    on_it = [state for state in graph.states if state.base is named.space]
    plainest = min(on_it, key=lambda state: NOTHING not in state.arms.values())
    speed = named.gait.speed * np.sqrt(scene.height / 2.0)
    right, ahead = speed * np.array(_DIRECTIONS[named.direction])
    return scene.travel({0.0: (0, 0), 1.0: (right, ahead)}), _always(graph, plainest)


def _always(graph: Graph, state: State) -> Graph:
    index = next(index for index, each in enumerate(graph.states) if each is state)
    return replace(
        graph, state_of=lambda frames: np.full(frames.bodies.shape, index), flourishes=()
    )


def _move(graph: Graph, named: NamedShot, sport: str, who: dict[str, Any]) -> tuple[Scene, Graph]:
    shot = named.shot
    scene = Scene(max(_SECONDS, CONTACT + shot.follow_through + _REST_S), sport=sport, **who)
    if named.timing != "contact":
        apex = CONTACT + _FLIGHT_S / 2 * (1 if named.timing == "take-off" else -1)
        speed = _RUN_UP if shot is graph.running_take_off else 0.0
        scene.travel({0.0: (0, 0), 1.0: (0, speed)})
        return scene.jump(apex, GRAVITY * _FLIGHT_S**2 / 8), graph
    bare = replace(shot, meeting=None, turn=None, reaches=False, above={}, leads="hand")
    hand = Hand.LEFT if scene.left_handed else Hand.RIGHT
    scene.announce(Move.CATCH, hand, CONTACT - shot.wind_up, CONTACT, (0.0, 1.0, 1.0))
    return scene, replace(graph, moves={Move.CATCH: bare})
