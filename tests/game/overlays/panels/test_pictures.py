"""How the panels look: their room, their lettering, and the summaries' words."""

from itertools import combinations

import pytest

from game.overlays.canvas import Canvas, Rect
from game.overlays.panels.desk import SUMMARY, Desk
from game.overlays.panels.figures import percentages, split
from sim_core.recording.events import Kind
from tests.game.matches import LONG_NAME, fast_break, with_benches
from tests.game.overlays.panels.screens import cut_at, played
from tests.game.soccer_matches import attack, cup_tie, event


def with_long_names(recording):
    header = recording.header
    names = ("Żelisław Brzęczyszczykiewicz-Świętokrzyski da Conceição", "Ødegård")
    cast = tuple(
        person.model_copy(update={"name": names[body % 2], "number": 99 - body})
        for body, person in enumerate(header.cast)
    )
    side = header.home.model_copy(update={"name": LONG_NAME, "short_name": "WWWW"})
    recording.header = header.model_copy(update={"cast": cast, "home": side, "away": side})
    return recording


@pytest.fixture
def lettering(monkeypatch):
    """Where the capitals of each text would be painted."""
    found = []

    def text(_, x, y, words, style, align=0.0):
        width, height = style.width_of(words), 0.7 * style.size
        if width:
            found.append((Rect(x - align * width, y - height / 2, width, height), words))

    monkeypatch.setattr(Canvas, "text", text)
    return found


@pytest.mark.parametrize("sport", ["basketball", "soccer"])
@pytest.mark.parametrize("share", [0.0, 1.0])
def test_every_panel_keeps_to_its_room_and_no_words_collide(sport, share, lettering):
    time = share * played(sport).duration
    desk = Desk(with_long_names(cut_at(played(sport), time)))
    for name in desk.names:
        lettering.clear()
        bounds = desk.named(name, time).paint(0.5).bounds
        most = (900, 560) if name == SUMMARY else (300, 400)
        assert bounds.width <= most[0] and bounds.height <= most[1], name
        for rect, words in lettering:
            assert bounds.contains(*rect[:2]) and bounds.contains(rect.right, rect.bottom), words
        if "formation" not in name:  # where players stand is for them to say
            pairs = combinations(lettering, 2)
            assert [(a[1], b[1]) for a, b in pairs if a[0].overlaps(b[0])] == [], name


@pytest.mark.parametrize("recording", [cup_tie(), attack(2, rules="five"), fast_break(1)])
def test_every_panel_can_be_painted_of_a_match_with_next_to_nothing_in_it(recording):
    desk = Desk(recording)
    assert all(desk.named(name, 99.0).paint(0.5).image.getbbox() for name in desk.names)


def at_the_end(recording):
    return Desk(recording).summary(recording.duration)


def test_the_box_score_has_a_line_for_each_player():
    baskets = [{"time": 1, "kind": Kind.SCORE, "player": body, "value": 2} for body in (0, 3, 3)]
    panel = at_the_end(fast_break(2, baskets, with_benches()))
    home, away = panel.players
    assert ([banner.score for banner in panel.banners], len(home), len(away)) == ([6, 0], 15, 15)
    assert home[3].cells == ("0", "4", "2/2", "0/0", "0/0", "0", "0", "0", "+6")
    assert (away[0].cells[-1], away[5].cells) == ("−6", ())


def test_only_a_whole_match_has_a_final_score():
    assert at_the_end(fast_break(2)).title == "END OF THE RECORDING · 1ST"
    assert at_the_end(fast_break(2, [{"time": 2, "kind": Kind.GAME_END}])).title == "FINAL"
    assert at_the_end(attack(2)).title == "END OF THE RECORDING · 1'"
    assert at_the_end(attack(2, [event(2, Kind.GAME_END)])).title == "FULL TIME"


def test_the_summary_names_the_scorers_and_how_the_match_was_settled():
    panel = at_the_end(cup_tie())
    assert panel.title == "0 – 1 ON PENALTIES"
    assert panel.scorers == (("Player 8 2'",), ("Player 3 45+2' og",))
    assert [panel.players[0][body].marks for body in (3, 8)] == [("red",), ("goal",)]


def test_a_scorer_of_many_has_them_counted():
    goals = [event(60 * minute, Kind.SCORE, 8) for minute in range(5)]
    assert at_the_end(attack(1, goals)).scorers == (("Player 8 (5 goals)",), ())


def test_the_shares_of_a_whole_add_up():
    assert percentages((0.224, 0.643, 0.133)) == ["23%", "64%", "13%"]
    assert percentages((0.0, 0.0)) == ["–", "–"]
    assert split("", (0.495, 0.505))[1:3] == ("50%", "50%")
