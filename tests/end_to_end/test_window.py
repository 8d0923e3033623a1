"""The real window, worked with real keys and clicks."""

import json
import shutil

import pytest

from sim_core.recording.file import load_recording
from strategies.bundled import PLAYBOOKS
from tests.end_to_end.user import user_of, x_server

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

TEAM = "Żubry São João"
MINE = PLAYBOOKS.find("horns").read_text("utf-8").replace("Ironvale Aurochs", TEAM)


def test_an_evening_at_the_window(opengl, tmp_path):
    mine = tmp_path / "playbooks" / "mine.yaml"
    mine.parent.mkdir()
    mine.write_text(MINE, "utf-8")
    with x_server() as display, user_of(display, tmp_path) as user:
        user.resizes(480, 360)  # it is drawn in software
        user.until(lambda sight: sight["time"] > 0)
        start_with_his_own_file(user)
        look_around(user)
        break_and_mend(user, mine)
        swapped_at = swap_to_the_flex(user)
        save_and_reopen(user)
        assert "Traceback" not in user.quits()

    saved = load_recording(mine.with_name("final.sideline"))
    assert saved.finished and (saved.header.home.name, saved.header.seed) == (TEAM, 7)
    strategies = [saved.side_at(0, time).strategy for time in (0, swapped_at, saved.duration)]
    assert strategies == ["Horns", "Mended", "Flex"]
    settings = json.loads((tmp_path / ".config" / "settings.json").read_text())
    assert settings["graphics"] == {"radar": False}
    assert settings["last_match"]["home"]["strategy"] == str(mine)


def start_with_his_own_file(user):
    user.presses("m")
    for key in ("New match", "home team", "From a file", "entry: playbooks", "entry: mine.yaml"):
        user.clicks(key)
    user.sees(menu=TEAM)
    user.types("minutes", "1")
    user.types("seed", "7")
    user.clicks("Start")
    user.sees(home=TEAM, seed=7, menu="")
    user.until(lambda sight: sight["time"] > 0)


def look_around(user):
    user.presses("space", "t", "F5")
    user.clicks("faster")
    user.sees(camera="tactical", speed=2, paused=True)
    user.clicks("timeline")
    user.until(lambda sight: sight["time"] > 90)  # half-way through four minutes and more
    user.presses("Home", "0")
    user.sees(time=0, speed=1)


def break_and_mend(user, mine):
    mine.write_text(MINE.replace("fixed #", "fxed #", 1), "utf-8")
    assert "fxed" in user.sees(notice="NOT RELOADED mine.yaml")["notice"]
    assert "NOT RELOADED" in user.skips_ahead()["notice"]
    mine.write_text(MINE.replace("name: Horns", "name: Mended", 1), "utf-8")
    user.until(lambda sight: "NOT RELOADED" not in sight["notice"])
    assert user.skips_ahead()["strategy"] == "Mended"


def swap_to_the_flex(user):
    for key in ("menu", "tab: Coach", "Swap", "team: flex"):
        user.clicks(key)
    swapped_at = user.sees(menu="now play Flex")["time"]
    user.presses("Escape")
    assert user.skips_ahead()["strategy"] == "Flex"
    return swapped_at


def save_and_reopen(user):
    user.presses("Escape")
    user.clicks("tab: Save")
    user.types("path", "final")
    user.presses("Return")
    user.sees(menu="Saved the whole match")
    user.clicks("tab: Open")
    user.clicks("entry: final.sideline")
    user.sees(live=False, home=TEAM, strategy="Horns")
    user.presses("End")
    user.sees(at_end=True, strategy="Flex")
