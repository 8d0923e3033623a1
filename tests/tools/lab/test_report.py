"""Reports, of short matches and of comparisons made by hand."""

import re

import pytest

import sideline
from sim_core.kits import clashes
from sim_core.recording.frames import AWAY, HOME
from sim_core.statistics import box_score
from sim_core.statistics.network import network_of
from tests.game.matches import fast_break, header
from tests.game.soccer_matches import cup_tie
from tests.tools.pages.reading import Page, rows_of
from tools.lab.findings import Comparison
from tools.lab.report.colours import colours_of
from tools.lab.report.ranges import histogram
from tools.lab.report.writing import write_report

NAME = '=1+1<b>$x$"</svg><script>'


@pytest.fixture(scope="module", params=[("basketball", 2), ("soccer", 4)], ids=lambda it: it[0])
def recording(request):
    sport, minutes = request.param
    return sideline.simulate(sport, minutes=minutes)._recording


def reported(subject, folder):
    write_report(subject, folder / "page.html", folder / "tables")
    tables = {path.stem: rows_of(path) for path in (folder / "tables").iterdir()}
    return Page((folder / "page.html").read_text(encoding="utf-8")), tables


def renamed(recording, name):
    """Teams, strategies, players, maps and plays."""
    copy, old = recording.copy(), recording.header
    words = dict.fromkeys(("name", "short_name", "strategy"), name)
    sides = {
        key: side.model_copy(
            update=words
            | {"maps": (name,) * len(side.maps), "transitions": (name,) * len(side.transitions)}
        )
        for key, side in (("home", old.home), ("away", old.away))
    }
    cast = tuple(person.model_copy(update={"name": name}) for person in old.cast)
    copy.header = old.model_copy(update=sides | {"cast": cast})
    return copy


def comparison(*names, matches=40):
    figure = {"value": -2.5, "interval": (-4.0, -1.0)}
    results = {"matches": matches, "wins": 10, "draws": 0, "losses": 30, "margin": figure}

    def entrant(name):
        example = {"home": "my plays.yaml", "away": "horns", "seed": 7, "time": 62, "points": 2}
        counts = {"uses": 50, "completions": 20, "per_use": {"value": 1.25}}
        play = counts | {
            "start": name, "shots": 40, "net_per_use": figure, "success": example, "failure": None,
            "breakdowns": [{"how": name, "step": name, "count": 30}],
            "defences": [counts | {"defence": name}],
        }  # fmt: skip
        return results | {
            "name": name, "source": name, "scored": 100, "conceded": 102.5, "mixture": 0.5,
            "totals": {"points": 100}, "best_play": None, "worst_play": f"{name} > 14",
            "plays": [play | {"steps": (name, str(rank))} for rank in range(15)],
        }  # fmt: skip

    found = {
        "win_rate": {"value": 0.25},
        "margins": {-5: 30, 5: 10},
        "verdict": f"{names[0]} lost.",
    }
    pairings = [results | found | {"first": 0, "second": at} for at in range(1, len(names))]
    terms = {"sport": "basketball", "rules": "nba", "minutes": None, "seed": 1}
    return Comparison(**terms, entrants=[*map(entrant, names)], pairings=pairings)


def assert_only_text_differs(plain, odd, folder):
    (expected, _), (page, tables) = reported(plain, folder), reported(odd, folder)
    assert page.tags == expected.tags
    assert NAME in page.text
    addresses = [named[key] for _, named in page.elements for key in {"src", "href"} & set(named)]
    assert all(address.startswith("data:") for address in addresses)
    assert not {"script", "link"} & set(page.tags) and "url(" not in page.text
    cells = [cell for rows in tables.values() for row in rows for cell in row.values()]
    assert f"'{NAME}" in cells
    assert all(re.fullmatch(r"-[\d.]+", it) for it in cells if it.startswith(tuple("=+-@")))


def test_a_matchs_names_stay_text(recording, tmp_path):
    assert_only_text_differs(renamed(recording, "Plain"), renamed(recording, NAME), tmp_path)


@pytest.mark.parametrize("others", ["B", "BC"])
def test_a_comparisons_names_stay_text(others, tmp_path):
    assert_only_text_differs(comparison("A", *others), comparison(NAME, *others), tmp_path)


def test_the_page_and_the_tables_agree_with_the_box_score(recording, tmp_path):
    (page, tables), box = reported(recording, tmp_path), box_score(recording)
    soccer, lines = recording.header.sport == "soccer", {"home": box.home, "away": box.away}
    assert f"{box.home.score} – {box.away.score}" in page.texts
    assert len(page.of_kind("play")) == len(tables["plays"]) > 0
    assert len(page.of_kind("heat")) == 2
    for (side, line), totals in zip(lines.items(), tables["teams"], strict=True):
        own = {name: [r for r in rows if r.get("team") == side] for name, rows in tables.items()}
        assert {name: int(totals[name]) for name in vars(line)} == vars(line)
        assert sum(int(row[side]) for row in tables["periods"]) == line.score
        assert len(own["shots"]) == (line.shots if soccer else line.fga)
        completed = sum(int(row["completed"]) for row in own["passes"])
        assert completed == line.passes_completed if soccer else 0 < completed <= line.passes


def test_a_real_match_says_what_it_lacks(tmp_path):
    real = fast_break(cast=header().model_copy(update={"origin": "SportVU"}))
    page, tables = reported(real, tmp_path)
    assert "not counted: fouls." in page.text and "Fouls" not in page.texts
    assert {row["fouls"] for row in tables["teams"] + tables["players"]} == {""}
    assert "does not record what its teams meant to run" in page.text
    assert tables["plays"] == []


def test_a_cup_tie_has_its_own_goal_its_card_and_its_shoot_out(tmp_path):
    page, tables = reported(cup_tie(), tmp_path)
    assert {"1 – 1", "0 – 1 on penalties"} <= set(page.texts)
    assert [(row["team"], row["type"], row["who"]) for row in tables["timeline"]] == [
        ("home", "goal", "9 Player 8, from Player 6"),
        ("away", "goal", "4 Player 3 (og)"),
        ("home", "second yellow", "4 Player 3"),
    ]


def test_a_network_is_of_completed_passes_in_open_play():
    assert network_of(cup_tie(), HOME).passes == {(9, 6): 1, (6, 8): 1}
    assert network_of(cup_tie(), AWAY) == ({}, {})


def test_the_worst_play_is_shown_however_rare_with_its_command(tmp_path):
    page, tables = reported(comparison("A", "B"), tmp_path)
    opened = ["open" in play for play in page.of_kind("play")[:15]]
    assert opened == [False] * 10 + [True] + [False] * 4
    assert tables["plays"][0]["success"].endswith("--away horns --seed 7 --at 62")
    assert tables["plays"][0]["success"] in page.texts
    assert (tables["pairings"][0]["margin"], tables["pairings"][0]["win_rate_low"]) == ("-2.5", "")


@pytest.mark.parametrize(("matches", "coloured"), [(40, 4), (4, 0)])
def test_the_matrix_has_both_sides_of_a_pairing(tmp_path, matches, coloured):
    page, _ = reported(comparison(*"ABC", matches=matches), tmp_path)
    assert {"+2.5", "+1.0 to +4.0", "-2.5", "-4.0 to -1.0"} <= set(page.texts)
    assert len(page.of_kind("real")) == coloured


def test_no_column_of_margins_mixes_wins_with_losses():
    chart = Page(histogram({-1: 2, 1: 3, 3: 4, 4: 1, 30: 1}, "#000000", "#ff0000"))
    titles = [named["title"] for _, named in chart.elements if "title" in named]
    counted = [title for title in titles if not title.endswith(": 0")]
    assert counted == ["-1 to -3: 2", "+1 to +3: 7", "+4 to +6: 1", "+28 to +30: 1"]


@pytest.mark.parametrize("shirt", ["#ffffff", "#ffff00", "#0072b2", "#000000"])
def test_teams_in_the_same_kit_differ_from_each_other_and_from_the_paper(shirt):
    side = header().home.model_copy(update={"shirt": shirt, "trim": shirt})
    home, away = colours_of(header().model_copy(update={"home": side, "away": side}))
    assert not any(clashes(*pair) for pair in ((home, away), (home, "#ffffff"), (away, "#ffffff")))
