"""The menu as a user meets it, with no match drawn behind it."""

import re
from itertools import combinations
from threading import Event

import pytest

from game.cameras.crew import Crew
from game.menus.menu import Menu, Page
from game.menus.pages.frame import draw_menu, scale_for_menu
from game.menus.pages.settings import DIRECTOR, GRAPHICS
from game.menus.preferences import Preferences
from game.menus.setup import OFFERS, Booking
from game.overlays.canvas import Rect
from game.playback import Playback
from game.settings import Direction, Graphics
from game.spectator import Spectator
from sideline.real_matches import open_files
from sideline.sources import book, open_booking
from sideline.what_ifs import Crossroads
from sim_core.recording.file import load_recording
from sim_core.recording.source import Saved
from strategies.bundled import PLAYBOOKS
from tests.game.matches import LONG_NAME, fast_break
from tools.sports import SPORTS

HORNS = PLAYBOOKS.find("horns").read_text("utf-8")


def open_menu(hand, booking, importer=open_files):
    menu = Menu(Preferences(), book, open_files=importer, what_if=Crossroads)
    menu.attend(booking, Spectator(Playback(booking.source), Crew(booking.recording.header)))
    menu.open()

    def draw():
        menu.advance()
        scale = scale_for_menu(tuple(hand.base.win.size), menu.preferences.ui_scale)
        return draw_menu(hand.surface, scale, menu)

    hand.draw = draw
    hand.wait()
    return menu


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def menu(hand):
    return open_menu(hand, Booking(Saved(fast_break(2))))


@pytest.fixture
def live(hand):
    return open_menu(hand, open_booking("basketball", minutes=1))


def test_it_offers_every_sport_rule_set_and_switch():
    assert {name: tuple(offer.rules) for name, offer in OFFERS.items()} == {
        name: sport.rules for name, sport in SPORTS.items()
    }
    assert (set(GRAPHICS), set(DIRECTOR)) == ({*Graphics.model_fields}, {*Direction.model_fields})


def test_enter_twice_starts_a_match(hand, menu):
    hand.press("enter")
    hand.press("enter")
    assert menu.take_next_match().recording.header.sport == "basketball"


def test_every_choice_reaches_the_match(hand, menu):
    hand.click("New match", "rules: FIBA", "away team", "team: triangle", "home right")
    hand.click("away roster", "away roster: Flex squad", "home planner", "allocation: Greedy")
    hand.click("Back")
    hand.type("minutes", "2,5")
    hand.type("seed", " 42")
    hand.click("Start")
    booking = menu.take_next_match()
    header, flex = booking.recording.header, open_booking("basketball", "flex").recording.header
    assert (header.rules, header.period_length, header.seed) == ("fiba", 150, 42)
    assert (header.home.strategy, header.away.strategy) == ("Horns", "Triangle")
    assert flex.cast[0].name in [person.name for person in header.cast if person.team == 1]
    assert menu.preferences.last_match.home.planner == {"allocation": "greedy"}


def test_a_look_at_the_other_sport_loses_nothing(hand, menu):
    hand.click("New match", "rules: FIBA", "sport: Soccer", "Knockout", "Floodlights", "Start")
    setup = menu.take_next_match().setup
    assert (setup.sport, setup.knockout, setup.floodlights) == ("soccer", True, True)
    hand.click("sport: Basketball", "Start")
    assert menu.take_next_match().recording.header.rules == "fiba"


@pytest.mark.parametrize(
    ("field", "text", "said"),
    [
        ("minutes", "ten", "A quarter cannot last 'ten' minutes"),
        ("minutes", "nan", "Give 0.25 to 60"),
        ("seed", "1.5", "Type a whole number"),
        ("seed", "9" * 45, "whole number from 0"),
    ],
)
def test_a_bad_number_is_explained_and_stays_to_be_mended(hand, menu, field, text, said):
    hand.click("New match")
    hand.type(field, text)
    hand.click("Start")
    assert hand.sees(said) and getattr(menu.form, field) == text
    assert menu.take_next_match() is None and menu.preferences.last_match is None


def test_a_strategy_that_is_opened_becomes_the_home_team_and_is_offered_again(hand, menu, tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_text(PLAYBOOKS.find("press").read_text("utf-8"), "utf-8")
    hand.click("tab: Open", "entry: mine.yaml")
    assert (menu.page, menu.form.setup.sport) == (Page.NEW, "soccer")
    hand.click("away team", f"team: {mine}")
    assert menu.form.side(0).strategy == menu.form.side(1).strategy == str(mine)


@pytest.mark.parametrize("name", ["cut.sideline", "cut.yaml", "cut.csv", "cut.json"])
def test_a_broken_file_is_named_and_the_browser_stays(hand, menu, tmp_path, name):
    (tmp_path / name).write_text("format: [1")
    hand.click("tab: Open", f"entry: {name}")
    while menu.opening:
        hand.wait()
    assert menu.message.is_error and name in menu.message.text
    assert f"entry: {name}" in hand.ui.places and not menu.preferences.recent


@pytest.mark.parametrize("cancelled", [False, True])
def test_the_menu_goes_on_while_a_real_match_is_imported(hand, tmp_path, cancelled):
    real, begun, let_go = Booking(Saved(fast_break(1))), Event(), Event()

    def slow_import(paths, progress):
        progress("Cleaning", 0.5)
        begun.set()
        let_go.wait(30)
        return real

    (tmp_path / "real.csv.xz").touch()
    menu = open_menu(hand, Booking(Saved(fast_break(2))), slow_import)
    hand.click("tab: Open", "entry: real.csv.xz")
    begun.wait(30)
    hand.wait()
    assert {"Importing real.csv.xz", "Cleaning"} <= {text for text, _ in hand.ui.lettering}
    if cancelled:
        hand.click("Cancel")
    let_go.set()
    while menu.opening:
        hand.wait()
    assert menu.take_next_match() is (None if cancelled else real)
    assert bool(menu.preferences.recent) != cancelled


def test_saving_asks_before_it_replaces(hand, menu, tmp_path):
    old = tmp_path / "har-mes-seed7.sideline"
    old.write_text("precious")
    hand.click("tab: Save")
    hand.wait()  # for the name's field to take the keyboard
    hand.press("enter")
    assert hand.sees(f"Replace {old.name}?")
    hand.press("enter")  # a second, hasty one must do no harm
    assert old.read_text() == "precious"
    hand.click("enter path", "Replace")
    hand.waits_for("Saved the whole match")
    assert load_recording(old).duration == 2


def test_escape_goes_back_one_step_at_a_time(hand, menu):
    hand.click("New match", "home roster")
    hand.press("escape")
    hand.click("home team", "From a file")
    hand.type("path", "m")
    for _ in range(2):
        hand.press("escape")
    assert menu.is_open and not menu.dialogs
    hand.press("escape")
    assert not menu.is_open


def test_settings_change_at_once_and_can_be_restored(hand, menu):
    shown = menu.preferences.graphics
    hand.click("tab: Settings", "radar", "replays", "quality: Medium", "size: 90%")
    mine = {"graphics": {"radar": False}, "director": {"replays": False}}
    assert menu.preferences == Preferences(quality="medium", ui_scale=0.9, **mine)
    hand.click("Restore the defaults")
    assert menu.preferences == Preferences() and shown.radar


def test_either_team_can_be_coached(hand, live):
    bench = live.bench
    play, defence = bench.coach.play_list(1, 0)[0].name, bench.coach.defences(1)[2]
    hand.click("Coach", "coach away", f"play: {play}", f"defence: {defence}")
    assert (bench.status.play, bench.status.defence) == (play, defence)
    hand.click("Call it off")
    assert bench.status.play is None
    hand.click("coach home", "Swap", "team: flex")
    strategies = [bench.coach.status(team, bench.time).strategy for team in (0, 1)]
    assert strategies == ["Flex", "Horns"]


def test_a_saved_match_says_why_it_cannot_be_coached(hand, menu):
    hand.click("tab: Coach")
    assert hand.sees("A saved match cannot be coached")


@pytest.mark.parametrize(
    ("size", "ui_scale"), [((800, 600), 1.5), ((1280, 720), 1), ((3840, 2160), 0.75)]
)
def test_every_page_fits_with_long_names(hand, tmp_path, size, ui_scale):
    mine = tmp_path / f"{LONG_NAME}.yaml"
    mine.write_text(re.sub("Ironvale Aurochs|Horns", LONG_NAME, HORNS), "utf-8")
    hand.resize(size)
    menu = open_menu(hand, open_booking("basketball", mine, mine, seed=2**63 - 1))
    menu.preferences.ui_scale = ui_scale
    hand.wait()
    for key in (*(f"tab: {page}" for page in Page), "tab: New match", "home card"):
        hand.click(key)
        for text, rect in hand.ui.lettering:
            assert 0 <= rect.x <= rect.right <= hand.ui.bounds.right, (key, text)
        for (one, first), (other, second) in combinations(hand.ui.lettering, 2):
            assert not overlap(first, second), (key, one, other)


def overlap(first: Rect, second: Rect):
    across = min(first.right, second.right) - max(first.x, second.x)
    return across > 1 and min(first.bottom, second.bottom) - max(first.y, second.y) > 1
