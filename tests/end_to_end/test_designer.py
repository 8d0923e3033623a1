"""A coach draws a play in the real window, from a blank file, and his team runs it."""

import shutil

import pytest
from typer.testing import CliRunner

from sideline.cli import app
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import HOME
from strategies.load import load_strategy
from tests.end_to_end.user import user_of, x_server
from tools.designer.model.graph.line_ups import LINE_UPS
from tools.fixtures import arrange

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

SMALL = ("--size", "520x320")  # it is drawn in software


def test_a_pick_and_roll_is_drawn_saved_checked_and_run(opengl, tmp_path):
    mine = tmp_path / "mine.yaml"
    with x_server() as display, user_of(display, tmp_path, "design", mine, *SMALL) as user:
        start_a_play(user, "Horns")
        court = ruler(user, "basketball", "Horns")
        user.drags("player 1", court(7.5 - 5j))
        record_the_screen_and_the_roll(user, court)
        name_the_screen(user)
        pass_and_shoot(user, "point 1.1", "point 4.2")
        name_and_save(user, "Pick and roll", mine)

    (step,) = checked(mine).transitions
    screen, roll = step.paths[4]
    assert (screen.screen, screen.speed, screen.hold, roll.speed) == pytest.approx(
        (1, 2.3, 1.4, 3.2), abs=0.21
    )
    runs = runs_of_the_play("basketball", mine, minutes=3)
    assert any(
        has_in_order(events, (Kind.SCREEN, body[4]), (Kind.PASS, body[1]), (Kind.SHOT, body[4]))
        for body, events in runs
    )


def test_a_corner_is_drawn_saved_checked_and_run(opengl, tmp_path):
    mine = tmp_path / "mine.yaml"
    arguments = "design", mine, "--sport", "soccer", *SMALL
    with x_server() as display, user_of(display, tmp_path, *arguments) as user:
        start_a_play(user, "Corner")
        user.presses("z")
        user.sees(words="Zoom out")
        pitch = ruler(user, "soccer", "Corner")
        user.drags("player 4", pitch(46 - 6j))
        user.presses("r")
        with user.stopwatch() as wind, user.holding("player 9"):
            wind(0.5)
            user.points_at(pitch(45.5 + 6j))
            wind(2.3)
        pass_and_shoot(user, "player 11", "point 9.1")
        name_and_save(user, "Near post", mine)

    strategy = checked(mine)
    (step,) = strategy.transitions
    assert strategy.maps[step.origin].restart.name == "CORNER" and step.paths[9][0].wait == 0.5
    runs = runs_of_the_play("soccer", mine, minutes=45)
    assert any(
        has_in_order(events, (Kind.PASS, body[11]), (Kind.SHOT, body[9])) for body, events in runs
    )


def start_a_play(user, line_up):
    user.clicks(line_up)
    user.clicks("New play from here")
    user.clicks(f"transition: {line_up} to Map 2")
    user.clicks("Edit the transition")
    user.sees(words="Drag a player to where he is to run")


def ruler(user, sport, line_up):
    """From a place on the field to its pixel, by where the line-up's two widest players stand."""
    known = next(it.places for it in LINE_UPS[sport] if it.name == line_up)
    roles, pixels = sorted(known, key=lambda role: known[role].imag), user.lets_pass(2)["places"]
    (one, here), (other, there) = (
        (known[role], complex(*pixels[f"player {role}"]).conjugate())
        for role in (roles[0], roles[-1])
    )

    def pixel(place):
        at = here + (there - here) * (place - one) / (other - one)
        return at.real, -at.imag

    return pixel


def record_the_screen_and_the_roll(user, court):
    user.presses("r")
    before = user.sees(words="RECORDING SPEED")["places"]["player 1"]
    with user.stopwatch() as wind, user.holding("player 4"):
        user.points_at(court(6 - 1.2j))
        wind(1.2)
        sight = wind(2.6)
        assert "waiting 1.4 s" in sight["words"] and sight["places"]["player 1"] != before
        user.points_at(court(11.7 - 0.8j))
        wind(4.4)


def name_the_screen(user):
    user.presses("m")
    user.sees(words="Drag a player or a point")
    for key in ("point 4.1", "Screen for: 1", "Have 1 wait for it"):
        user.clicks(key)
    user.until(lambda sight: "too soon" not in sight["words"])


def pass_and_shoot(user, start, end):
    user.presses("a")
    user.sees(words="to a team-mate's")
    user.drags(start, end)
    user.sees(words="PASS FROM")
    user.presses("s")
    user.sees(words="SHOT BY")


def name_and_save(user, name, file):
    user.presses("Escape")
    user.clicks("Rename")
    user.answers(name)
    user.presses("ctrl+s")
    user.until(lambda sight: file.exists())
    assert "Traceback" not in user.quits()


def checked(file):
    said = CliRunner().invoke(app, ["check", str(file)], catch_exceptions=False)
    assert said.exit_code == 0 and "warning" not in said.output, said.output
    return load_strategy(file)


def runs_of_the_play(sport, file, minutes):
    """For each time that it was run to its end: who took each role, and what happened."""
    for seed in range(1, 7):  # the first is enough as a rule, but a match has few corners
        recording = arrange(sport, file, minutes=minutes).match(seed, frames=False).play_out()
        ours = recording.events[recording.events["team"] == HOME]
        starts = {it["cause"]: it["time"] for it in ours[ours["kind"] == Kind.PLAY_START]}
        for end in ours[(ours["kind"] == Kind.PLAY_END) & (ours["detail"] == PlayEnd.COMPLETED)]:
            during = (ours["time"] >= starts[end["cause"]]) & (ours["time"] <= end["time"] + 0.1)
            yield dict(enumerate(recording.calls[end["cause"]]["body_of"], 1)), ours[during]


def has_in_order(events, *deeds):
    """Each is a kind of event and its player."""
    happened = ((event["kind"], event["player"]) for event in events)
    return all(deed in happened for deed in deeds)
