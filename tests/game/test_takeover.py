"""Playing a live match, through the viewer's own handling of keys and gamepads."""

import cmath
from types import SimpleNamespace

import numpy as np
import pytest
from panda3d.core import InputDevice

from animation.animator import Animator
from animation.skeleton import REST
from game.cameras.crew import CAMERAS
from game.cameras.framing import in_picture
from game.cameras.steady import SteadyCamera
from game.menus.bench import Bench
from game.menus.setup import Booking
from sideline.sources import open_booking
from sim_core.recording.events import Kind
from sim_core.recording.file import load_recording
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.moment import moment_at
from sim_core.recording.source import Saved
from sim_core.soccer.state import Leaving
from tests.game.matches import fast_break
from tests.game.player import player_of
from tools.coaching import Coach
from tools.fixtures import arrange

FRAME_S = 1 / 60


@pytest.fixture(scope="module")
def fixture():
    return arrange("soccer", "possession", "direct", minutes=0.5)


@pytest.fixture
def booking(fixture):
    match = fixture.match(1)
    return Booking(match, coach=Coach(fixture, match))


@pytest.fixture
def player(booking):
    with player_of(booking) as player:
        player.playback.seek(12.0)
        player.look()
        yield player


def stick_of(player):
    return complex(player.match.state.pad.x, player.match.state.pad.y)


def weave(player, seconds):
    for step in range(round(seconds / 0.2)):
        player.point(cmath.rect(1, step))
        if step % 5 == 4:
            player.tap("j")
        player.play(0.2)


def test_a_key_changes_the_match_within_a_tenth_of_a_second(fixture):
    def places(*keys):
        with player_of(Booking(fixture.match(1))) as player:
            player.playback.seek(12.0)
            player.spectator.play_as(AWAY, len(player.recording.header.cast) // 2 + 1)
            player.play(1.0, 2)
            player.hold(*keys)
            player.play(0.1, 6)
            body = moment_at(player.recording, player.playback.time).bodies[
                player.spectator.takeover.steered
            ]
            return body["y"]

    assert places("w") > places("s")


def test_nothing_is_played_ahead_or_dropped_however_the_stick_moves(player):
    player.tap("y")
    revision, snapshots = player.recording.revision, len(player.match._snapshots)
    weave(player, 3.0)
    assert 0 <= player.recording.duration - player.playback.time <= 0.041
    assert (player.recording.revision, len(player.match._snapshots)) == (revision, snapshots)
    assert not player.match.changes


def test_the_stick_goes_by_the_camera_and_takes_the_keys_from_it(player):
    player.tap("y")
    player.tap("5")  # from the far side
    player.look()
    player.hold("d", "shift")
    player.tap("l")
    player.play(FRAME_S)
    assert stick_of(player).real < -0.5 and player.match.state.pad.sprint
    assert player.spectator.crew.name == "fixed5" and not player.spectator.held


def test_a_gamepad_may_come_and_go_and_has_a_dead_zone(player):
    axes = {InputDevice.Axis.left_x: 0.15}
    gamepad = SimpleNamespace(
        device_class=InputDevice.DeviceClass.gamepad,
        find_axis=lambda axis: SimpleNamespace(value=axes.get(axis, 0.0)),
    )
    player.send("connect-device", gamepad)
    player.tap("gamepad-back")
    player.play(FRAME_S)
    assert player.attached == [gamepad] and player.match.state.pad.held and not stick_of(player)
    axes |= {InputDevice.Axis.left_x: 0.6, InputDevice.Axis.right_trigger: 1.0}
    player.tap("gamepad-face_a")
    player.play(FRAME_S)
    pad = player.match.state.pad
    assert abs(stick_of(player)) == pytest.approx(0.5) and pad.sprint and pad.pressed_at > 12
    player.send("disconnect-device", gamepad)
    player.play(FRAME_S)
    assert not (player.attached or stick_of(player) or pad.sprint)


def test_going_back_into_what_he_played_keeps_it_and_lets_go(player):
    player.tap("y")
    weave(player, 4.0)
    played = player.recording.events_between(0, 14.99).tobytes()
    frames = player.recording.frames(0, 376)
    player.tap("arrow_left")  # it steers
    assert player.spectator.takeover
    player.tap("home")
    assert not player.spectator.takeover
    player.match.change(15.0, lambda match: None)
    assert player.recording.events_between(0, 14.99).tobytes() == played
    assert np.array_equal(player.recording.frames(0, 376).bodies, frames.bodies)
    assert not player.match.state.pad.held


def test_he_saves_and_coaches_and_plays_on(booking, player, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player.tap("u")
    weave(player, 1.0)
    player.tap("control", "s")
    (path,) = tmp_path.iterdir()
    saved = load_recording(path)
    steered = saved.events[saved.events["kind"] == Kind.TAKE_OVER]
    assert saved.finished and steered["team"][0] == AWAY and steered["player"][-1] == NOBODY
    player.play(FRAME_S)
    assert player.match.state.pad.held and player.recording.duration < 13.1
    Bench(booking.coach, player.spectator).call_defence("Low block")
    weave(player, 1.0)
    assert booking.coach.status(0, player.playback.time).defence == "Low block"


def test_the_director_waits_until_he_hands_back(player):
    player.tap("v")
    player.tap("+")
    player.tap("g")
    player.play(FRAME_S)
    assert (player.spectator.crew.name, player.playback.speed) == ("sideline", 1.0)
    player.tap("g")
    assert player.spectator.crew.name == "director" and player.recording.duration > 20


def test_each_camera_that_he_can_choose_keeps_his_man_in_the_picture(player):
    player.spectator.play_as(0, 2)
    takeover, recording = player.spectator.takeover, player.recording
    player.play(0.1)
    moment = moment_at(recording, player.playback.time)
    for name in set(CAMERAS) - {"free", "orbit"}:
        player.spectator.do(name)
        camera = SteadyCamera(player.spectator.crew.on_air, None)
        camera.man = np.array([moment.bodies["x"][2], moment.bodies["y"][2], 1.0])
        view = camera.view(takeover.outlook, moment.time, 16 / 9)
        assert np.abs(in_picture(view, camera.man[None], 16 / 9)).max() < 1, name


def test_poses_follow_the_stick_without_a_pop(player):
    player.tap("y")
    animator, rest = Animator(player.recording), np.c_[REST, np.ones(len(REST))]
    joints = []
    for frame in range(50):
        player.point(cmath.rect(1, 2.5 * (frame // 8)))
        player.play(FRAME_S)
        moment = moment_at(player.recording, player.playback.time)
        on = moment.bodies["present"] > 0
        poses = animator.pose(moment, player.spectator.takeover.outlook)[on]
        joints.append(np.einsum("bjrc,jc->bjr", poses, rest))
    assert np.linalg.norm(np.diff(joints, 2, axis=0), axis=-1).max() < 0.15  # a kick's foot: 0.12
    middles, bodies = joints[-1].mean(axis=1), moment.bodies[on]
    assert np.hypot(middles[:, 0] - bodies["x"], middles[:, 1] - bodies["y"]).max() < 0.6


def test_what_cannot_be_taken_over_or_taught_says_why(player, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player.spectator.follow(len(player.recording.header.cast) - 1)
    player.tap("g")
    assert "officials cannot" in player.notice and not player.spectator.takeover
    player.inputs.close()
    with player_of(Booking(Saved(fast_break(2)))) as viewer:
        viewer.tap("g")
        assert "saved match" in viewer.notice and not viewer.spectator.takeover
    with player_of(open_booking("soccer")) as viewer:
        viewer.tap("control", "t")
        viewer.waits_for_teaching()
        assert "Nobody has played" in viewer.notice and not any(tmp_path.iterdir())


@pytest.mark.parametrize("leaving", [Leaving.REPLACED, Leaving.SENT_OFF])
def test_the_keys_name_whom_he_steers_once_his_man_has_left(leaving):
    with player_of(open_booking("soccer", minutes=1)) as player:
        header, man = player.recording.header, player.match.state.players[9]
        player.spectator.play_as(HOME, 9)
        player.play(0.1)
        takeover = player.spectator.takeover
        assert header.cast[9].name in takeover.who
        man.leaving, man.substitute = leaving, 12
        while takeover.steered == 9:
            player.play(0.2)
    replaced = leaving == Leaving.REPLACED
    assert (header.cast[12].name if replaced else header.home.name) in takeover.who
