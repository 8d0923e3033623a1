"""A passing combination, shown a few times at the keyboard, is repeated by the team that learns."""

import numpy as np

from sideline.sources import open_booking
from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME
from tests.game.player import player_of
from tools.fixtures import arrange

BACK, LEFT, FORWARD = -1, 1j, 1  # for a team that attacks to the right
COMBINATION = (BACK, LEFT, FORWARD)
DEEP = -12.0  # m: the move goes round the corners of a square, with its middle here
CORNERS = {(True, False): BACK, (False, False): LEFT, (False, True): FORWARD, (True, True): -LEFT}
SHOWN = 6
STEP_S, PATIENCE_S = 0.2, 900.0


def passes_of(recording):
    """The home team's in the first half, each as the nearest of four ways. None parts two moves."""
    events = recording.events
    ways = []
    for event in events[
        (events["period"] == 1) & np.isin(events["kind"], (Kind.PASS, Kind.RESTART))
    ]:
        way = complex(event["vx"], event["vy"])
        ours = event["kind"] == Kind.PASS and event["team"] == HOME
        ways.append(max((1, 1j, -1, -1j), key=lambda w: (way / w).real) if ours else None)
    return ways


def combinations_in(recording):
    ways = passes_of(recording)
    return sum(tuple(ways[n : n + 3]) == COMBINATION for n in range(len(ways)))


def show(player):
    """He passes as soon as he can, and without the ball he runs at it."""
    recording = player.recording
    while combinations_in(recording) < SHOWN and recording.duration < PATIENCE_S:
        for _ in range(5):
            steered, now = (
                player.spectator.takeover.steered,
                recording.frames(recording.frame_count - 1),
            )
            frame, body = now.match[0], now.bodies[0, steered]
            if not frame["live"]:
                player.hold()
                player.tap("j")
            elif frame["holder"] == steered:
                player.point(CORNERS[body["x"] > DEEP, body["y"] > 0])
                player.tap("j")
            elif frame["possession"] == HOME:
                player.hold()
            else:
                to_ball = complex(frame["ball_x"] - body["x"], frame["ball_y"] - body["y"])
                player.point(to_ball)
                if abs(to_ball) < 1.5:
                    player.tap("i")
            player.play(STEP_S)


def test_the_learned_team_repeats_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my-play.yaml").write_text("mine")
    with player_of(open_booking("soccer", "possession", "counter", 1), "tactical") as player:
        player.tap("y")
        show(player)
        player.tap("control", "t")
        player.tap("control", "t")  # an impatient second press teaches nothing more
        assert player.notice.startswith("LEARNING")
        assert combinations_in(player.recording) == SHOWN
        player.spectator.do("restart")
        player.tap("y")  # this drops all that he showed, while it is being learned
        player.waits_for_teaching()
    assert combinations_in(player.recording) == 0 and len(list(tmp_path.iterdir())) == 3
    assert "my-play-2.behaviour" in player.notice and str(tmp_path) in player.notice
    assert (tmp_path / "my-play.yaml").read_text() == "mine"

    def count(strategy):
        fixture = arrange("soccer", strategy, "counter")
        matches = [fixture.match(seed, frames=False) for seed in range(11, 14)]
        for match in matches:
            match.extend_to(900.0)
        return sum(combinations_in(match.recording) for match in matches)

    learned, built_in = count(tmp_path / "my-play-2.yaml"), count("possession")
    assert learned >= SHOWN and learned >= 3 * built_in
