import math

import pytest

from sim_core.basketball.court import fiba_court, inside_by, nba_court
from sim_core.planning.playbook import Allocation, PassKind, Realization
from strategies.compile import compile_team
from strategies.load import load_strategy
from tests.strategies.samples import HEADING, SMALL, changed, written


def sheet(folder, text):
    return compile_team(load_strategy(written(folder, text)))


def test_three_lines_make_a_whole_team(tmp_path):
    team = sheet(tmp_path, HEADING)
    assert (team.side.name, team.side.short_name) == ("Bare", "BAR")
    assert len({person.number for person in team.people}) == len(team.ratings) >= 5
    assert [rating.height for rating in team.ratings] == [person.height for person in team.people]
    assert (team.playbook.map_count, team.playbook.opening_count) == (0, 0)
    assert team.playbook.realization == Realization.MATCHED_INCREMENTAL
    assert team.change_shirt != team.side.shirt


def test_what_is_given_replaces_only_its_own_default(tmp_path):
    team = sheet(
        tmp_path,
        HEADING
        + "team: {name: Owls, kit: {shirt: gold}}\n"
        + "players:\n  3: {name: Ana, number: 1, hand: left, skills: {three: 0.9}}\n"
        + "defence: {allocation: fixed}\nplanner:\n",
    )
    assert (team.side.name, team.side.strategy, team.side.shirt) == ("Owls", "Bare", "#ffd700")
    assert team.side.trim == team.change_shirt == "#16181d"
    default = sheet(tmp_path, HEADING)
    assert (team.people[2].number, team.people[:2]) == (1, default.people[:2])
    assert (team.people[2].name, team.people[2].left_handed) == ("Ana", True)
    assert (team.ratings[2].three, team.ratings[2].inside) == (0.9, default.ratings[2].inside)
    assert team.defences[0].allocation == Allocation.FIXED


def test_a_transition_becomes_legs_and_passes(tmp_path):
    book = sheet(tmp_path, SMALL).playbook
    assert book.transitions[0].leg_count[:5].tolist() == [2, 1, 0, 0, 0]
    assert book.legs[["wait", "x", "y", "speed", "hold"]][:3].tolist() == [
        (0.5, 8, 1, 3, 0),
        (0, 11.8, 0.5, 4.5, 0),
        (0, 7.3, 5.6, 3, 0),
    ]
    assert book.passes[:2].tolist() == [(0.3, 0, 1, PassKind.ANY), (1.5, 1, 0, PassKind.BOUNCE)]


def test_sizes_are_halved_and_degrees_become_radians(tmp_path):
    path = changed(tmp_path, "[4.9, 0]", "[4.9, 0], size: [3, 4], facing: 90, tolerance: 45")
    role = compile_team(load_strategy(path)).playbook.maps[0].roles[0]
    assert role.tolist() == pytest.approx((True, 4.9, 0, 1.5, 2, math.pi / 2, math.pi / 4, 1))


def test_names_follow_the_transitions_into_the_playbooks_order(tmp_path):
    back = "transitions:\n  - {name: Reset, from: Rim, to: Top, risk: 0.5}\n"
    team = sheet(tmp_path, SMALL.replace("transitions:\n", back))
    assert team.side.transitions == ("Top to Rim", "Reset")
    assert team.playbook.transitions["risk"][:2].tolist() == [0.2, 0.5]


def test_on_fibas_court_a_play_keeps_its_distances_to_the_basket(tmp_path):
    text = SMALL.replace("[7.3, 5.6]", "[14.2, 7.5]")
    book, court = (
        compile_team(load_strategy(written(tmp_path, text)), "fiba").playbook,
        fiba_court(),
    )
    top, corner = book.maps[0].roles[:2]
    assert court.hoop_x - top.x == pytest.approx(nba_court().hoop_x - 4.9)
    assert court.hoop_x - book.legs[0].x == pytest.approx(nba_court().hoop_x - 8)
    assert inside_by(court, corner.x, corner.y) > 0.3
