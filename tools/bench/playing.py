"""How soon a player who is taken over answers, and what a frame costs meanwhile."""

import cmath
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from animation.animator import Animator
from animation.skeleton import REST
from game.broadcast import Broadcast
from game.cameras.crew import Crew
from game.playback import Playback
from game.spectator import Spectator
from game.stage.display import open_display
from game.stage.quality import Quality
from game.takeover import steerable
from game.video import prepare
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import Flight
from sim_core.pad import Button
from sim_core.recording.frames import HOME
from sim_core.recording.moment import moment_at
from tools.bench.rows import Row
from tools.fixtures import Fixture

_FRAME_S = 1 / 60
_START_S = 15.0  # past the tip-off or the kick-off
_TRIALS, _SETTLING_FRAMES, _PATIENCE_FRAMES = 6, 40, 30
_PROMPT_MS = 100
_SEEN = 0.01  # m that a joint must be from where it would have been
_TIMED_FRAMES, _UNTIMED_FRAMES = 900, 3
_TURN, _PASS_FRAMES = 0.07, 120  # radians that the stick goes round each frame; between passes
_SIZE = (640, 360)
_JOINTS = np.column_stack([REST, np.ones(len(REST))])


def measure_playing(fixture: Fixture) -> Iterator[Row]:
    prepare(fixture.match(1))
    delays = [round(1000 * _delay(fixture, seed)) for seed in range(1, _TRIALS + 1)]
    prompt = f"{sum(delay <= _PROMPT_MS for delay in delays)} of {_TRIALS} within {_PROMPT_MS} ms"
    yield "from stick to picture", f"median {np.median(delays):.0f} ms; {prompt}"
    yield "the slowest answer", f"{max(delays)} ms"
    for name, playing in (("watching", False), ("the stick never still", True)):
        costs = 1000 * np.array(list(_frame_costs(fixture, playing))[_UNTIMED_FRAMES:])
        spread = f"99% under {np.percentile(costs, 99):.1f}, at most {costs.max():.0f}"
        yield f"Python in a frame, {name}", f"{costs.mean():.1f} ms; {spread}"


def _spectator(fixture: Fixture, seed: int, playing: bool = True) -> Spectator:
    """In live play."""
    playback = Playback(fixture.match(seed))
    spectator = Spectator(playback, Crew(playback.recording.header, "sideline"))
    playback.seek(_START_S)
    while not moment_at(playback.recording, playback.time).match.live:
        playback.seek(playback.time + _START_S)
    if playing:
        spectator.play_as(HOME)
    return spectator


def _delay(fixture: Fixture, seed: int) -> float:
    """Until he is drawn otherwise than in a twin match in which the stick is not reversed."""
    twins = zip(*(_joints_of_his_man(fixture, seed, turn) for turn in (1, -1)), strict=True)
    for frames, (kept_on, turned) in enumerate(islice(twins, _PATIENCE_FRAMES), 1):
        if np.linalg.norm(turned - kept_on, axis=1).max() > _SEEN:
            return frames * _FRAME_S
    return _PATIENCE_FRAMES * _FRAME_S


def _joints_of_his_man(fixture: Fixture, seed: int, turn: int) -> Iterator[NDArray[np.float64]]:
    """In each frame after the stick has turned."""
    spectator = _spectator(fixture, seed)
    playback, takeover = spectator.playback, spectator.takeover
    assert takeover
    animator = Animator(playback.recording)
    takeover.grip.stick, settled, turned = 1j, 0, False
    while True:
        if settled == _SETTLING_FRAMES + seed:  # at any phase of a tick
            takeover.grip.stick, turned = 1j * turn, True
        spectator.advance(_FRAME_S)
        poses = animator.pose(moment_at(playback.recording, playback.time), takeover.outlook)
        settled = settled + 1 if _has_the_stick(playback) else 0
        if turned:
            yield np.einsum("jrc,jc->jr", poses[takeover.steered], _JOINTS)


def _has_the_stick(playback: Playback) -> bool:
    """By himself he lines up for a restart, waits out a free throw and meets a pass."""
    state = steerable(playback.source, playback.time).state
    live = moment_at(playback.recording, playback.time).match.live
    if playback.recording.header.sport == "basketball":
        free_throw = state.flight == Flight.SHOT and state.shot.points == 1
        live = state.phase == Phase.LIVE and not free_throw
    return bool(live and state.possession.receiver != state.pilot.who)


def _frame_costs(fixture: Fixture, playing: bool) -> Iterator[float]:
    """CPU seconds: simulation, camera, posing, scene and graphics, without Panda3D's drawing."""
    spectator = _spectator(fixture, 1, playing)
    playback, takeover = spectator.playback, spectator.takeover
    base = open_display(_SIZE, offscreen=True)
    with closing(Broadcast(base, playback.recording, Quality.LOW)) as broadcast:
        for frame in range(_UNTIMED_FRAMES + _TIMED_FRAMES):
            if takeover:
                takeover.grip.stick = cmath.rect(1.0, _TURN * frame)
                takeover.grip.button = Button.NONE if frame % _PASS_FRAMES else Button.PASS
            start = time.thread_time()
            spectator.advance(_FRAME_S)
            controls = spectator.graphics(None)
            broadcast.show(playback.showing, spectator.crew.on_air, controls, takeover)
            yield time.thread_time() - start
