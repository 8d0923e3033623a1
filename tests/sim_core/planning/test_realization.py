import math
from itertools import pairwise

import numpy as np
import pytest

from sim_core.planning.ellipse import distance_to, to_axes
from sim_core.planning.limits import MAX_PATH_LEGS, MAX_ROLES
from sim_core.planning.plan import MAX_WAYPOINTS, SET_UP, Fit, Play, Run, Script
from sim_core.planning.playbook import PassKind, Realization
from sim_core.planning.realization import realize
from sim_core.planning.runs import lateness, spot_at
from sim_core.records import blank, filled
from tests.sim_core.planning.compiled import compiled_realize
from tests.sim_core.planning.drawings import drawing, playbook, situation, step

MAPS = {
    "A": drawing((0, 0), (0, 6), size=(4, 2)),
    "B": drawing((6, 0), (3, 6), size=(1, 3), facing=40),
    "C": drawing((10, 2), (9, 5), ball=2, size=(2, 0.5), facing=-70),
}
STEPS = [
    step(
        "A", "B", paths={1: [{"wait": 0.5, "to": (3, -4), "speed": 5, "hold": 0.2}, {"speed": 2}]}
    ),
    step("B", "C", passes=[{"time": 1, "from": 1, "to": 2, "kind": "bounce"}], shot=3),
]
DRAWN = np.array([(3, -4), (6, 0), (10, 2)])  # role 1's waypoints
STANDS = (-5, 4), (0.5, 6.2)  # role 1's player is outside his ellipse, role 2's inside


def realized(book, scene, steps=2, player_of=range(MAX_ROLES), through=realize):
    play, script = filled(Play, step_count=steps, steps=range(12)), blank(Script)
    script.runs["count"], script.runs["waypoints"]["x"] = 9, np.nan
    through(book, scene, filled(Fit, player_of=player_of), play, script)
    return script


def run_of(script, player):
    return script.runs[player].waypoints[: script.runs[player].count]


def spots(script, player):
    """Those of the set-up, and those of the play."""
    run = run_of(script, player)
    points = np.column_stack([run["x"], run["y"]])
    return points[run["step"] == SET_UP], points[run["step"] != SET_UP]


def by_approach(approach):
    book = playbook(MAPS, STEPS, realization=approach)
    return book, *spots(realized(book, situation(*STANDS)), 0)


def assert_nearest_point_of_the_ellipse(book, point):
    role = book.maps[0].roles[0]
    assert distance_to(role, *point) == pytest.approx(0, abs=1e-9)
    assert math.dist(STANDS[0], point) == pytest.approx(distance_to(role, *STANDS[0]))


def assert_offset_fades(start, play):
    offsets = [np.hypot(*start), *np.hypot(*(play - DRAWN).T)]
    assert all(before > after for before, after in pairwise(offsets))
    assert offsets[-1] == pytest.approx(0)


def test_double_goes_to_the_ellipse_then_its_centre_then_as_drawn():
    book, (edge, centre), play = by_approach("double")
    assert_nearest_point_of_the_ellipse(book, edge)
    assert centre.tolist() == [0, 0]
    assert play == pytest.approx(DRAWN)


def test_single_goes_straight_to_the_centre_then_as_drawn():
    _, set_up, play = by_approach("single")
    assert set_up.tolist() == [[0, 0]]
    assert play == pytest.approx(DRAWN)


def test_incremental_starts_where_he_is_and_ends_at_the_last_centre():
    _, (start,), play = by_approach("incremental")
    assert tuple(start) == STANDS[0]
    assert_offset_fades(start, play)


def test_relative_keeps_his_offset_throughout():
    _, (start,), play = by_approach("relative")
    assert tuple(start) == STANDS[0]
    assert play == pytest.approx(DRAWN + start)


def test_matched_incremental_enters_the_ellipse_and_ends_at_the_last_centre():
    book, (start,), play = by_approach("matched-incremental")
    assert_nearest_point_of_the_ellipse(book, start)
    assert_offset_fades(start, play)


def test_matched_relative_keeps_the_same_place_in_every_ellipse():
    book = playbook(MAPS, STEPS, realization="matched-relative")
    script = realized(book, situation(*STANDS))
    assert_nearest_point_of_the_ellipse(book, spots(script, 0)[0][0])
    for player in (0, 1):
        (start,), play = spots(script, player)
        places = []
        for role, point in zip(book.maps["roles"][:3, player], [start, *play[-2:]], strict=True):
            places.append(np.divide(to_axes(role, *point), (role.half_width, role.half_height)))
            assert distance_to(role, *point) == pytest.approx(0, abs=1e-9)
        assert np.array(places) == pytest.approx(np.tile(places[0], (3, 1)))


@pytest.mark.parametrize("approach", Realization)
def test_everyone_starts_together_and_legs_keep_their_speeds(approach):
    script = realized(playbook(MAPS, STEPS, realization=approach), situation(*STANDS))
    for player, speeds in enumerate([(5, 2, 3), (3, 3)]):
        run = run_of(script, player)[-len(speeds) - 1 :]
        assert (run[0].step, run[0].arrive, run[0].until) == (SET_UP, script.start, script.start)
        for (before, leg), speed in zip(pairwise(run), speeds, strict=True):
            metres = math.hypot(leg.x - before.x, leg.y - before.y)
            assert metres / (leg.arrive - leg.depart) == pytest.approx(speed)
            assert before.until <= leg.depart <= leg.until <= script.step_ends[leg.step]


@pytest.mark.parametrize("approach", Realization)
def test_the_compiled_script_is_the_same(approach):
    book, scene = playbook(MAPS, STEPS, realization=approach), situation(*STANDS, holder=1)
    plain, compiled = realized(book, scene), realized(book, scene, through=compiled_realize)
    assert compiled.shot == pytest.approx(plain.shot)
    for player in (0, 1):
        ours, theirs = (np.array(run_of(each, player).tolist()) for each in (plain, compiled))
        assert ours == pytest.approx(theirs)


def test_times_count_from_the_moment_of_planning():
    script = realized(playbook(MAPS, STEPS, realization="single"), situation((-8, 0), (0, 5)))
    first = run_of(script, 0)[1]
    assert script.start == 2
    assert (first.depart, first.arrive, first.until) == pytest.approx((2.5, 3.5, 3.7))
    assert script.step_ends[:2] == pytest.approx([6.2, 9.2])
    assert script.passes[0].tolist() == pytest.approx((7.2, 0, 1, PassKind.BOUNCE, 1))
    assert (script.pass_count, script.shooter, script.shot) == pytest.approx((1, 1, 9.2))


def test_roles_become_the_players_who_hold_them():
    book, swapped = playbook(MAPS, STEPS), [1, 0, *range(2, MAX_ROLES)]
    script = realized(book, situation((0, 6), (0, 0), holder=1), player_of=swapped)
    assert (script.passes[0].passer, script.passes[0].receiver, script.shooter) == (1, 0, 0)
    assert spots(script, 1)[1] == pytest.approx(DRAWN)


def test_the_wrong_holder_makes_an_entry_pass_before_the_start():
    script = realized(playbook(MAPS, STEPS), situation((0, 0), (0, 6), holder=1))
    entry = script.passes[0]
    assert (entry.passer, entry.receiver, entry.step) == (1, 0, SET_UP)
    assert script.start == pytest.approx(entry.time + 0.6)
    assert run_of(script, 0)[0].until == script.start


def test_a_step_waits_for_a_pass_to_arrive():
    maps = {"A": drawing((0, 0), (0, 6)), "B": drawing((0, 0), (0, 6), ball=2)}
    book = playbook(maps, [step("A", "B", passes=[{"time": 1, "from": 1, "to": 2}])])
    script = realized(book, situation((0, 0), (0, 6)), steps=1)
    assert (script.step_ends[0], script.shooter) == pytest.approx((1.6, -1))


def test_a_shot_waits_for_a_shooter_whose_run_was_stretched():
    maps = {"A": drawing((0, 0)), "B": drawing((6, 0))}
    book = playbook(maps, [step("A", "B", shot=2)], realization="incremental")
    scene = situation((-9, 0))
    script = realized(book, scene, steps=1)
    assert spot_at(scene, script, 0, script.shot) == pytest.approx((6, 0))


def test_free_roles_go_from_where_they_are_or_nowhere():
    maps = {"A": drawing((0, 0), None, None), "B": drawing(None, (9, 3), None)}
    script = realized(playbook(maps, [step("A", "B")]), situation((0, 0), (0, 3), (5, 5)), steps=1)
    assert run_of(script, 0)["step"].tolist() == [SET_UP]
    assert run_of(script, 1)[["x", "y", "arrive", "step"]].tolist() == [(9, 3, 3, 0)]
    assert script.runs[2].count == 0


def test_waypoints_stay_on_the_field():
    book = playbook(MAPS, STEPS, realization="relative")
    assert run_of(realized(book, situation((45, -29), (0, 6))), 0)[["x", "y"]].tolist() == [
        (45, -29),
        (48, -30),
        (50, -29),
        (50, -27),
    ]


@pytest.mark.parametrize(
    ("aside", "hold", "wait", "screen_for"),
    [(0.7, 2, 0, 0), (2.0, 2, 0, -1), (0.7, 0, 0, -1), (0.7, 2, 3, -1)],
)
def test_a_screen_is_a_hold_beside_a_run_at_the_same_time(aside, hold, wait, screen_for):
    maps = {"A": drawing((0, 0), (3, aside)), "B": drawing((6, 0), (3, aside))}
    book = playbook(maps, [step("A", "B", paths={1: [{"wait": wait}], 2: [{"hold": hold}]})])
    script = realized(book, situation((0, 0), (3, aside)), steps=1)
    assert run_of(script, 1)["screen_for"].tolist() == [-1, screen_for]


def test_a_play_too_long_for_a_script_is_cut_short():
    legs = [{"to": (index % 2, 0)} for index in range(MAX_PATH_LEGS - 1)] + [{}]
    steps = [step(*pair, paths={1: legs}) for pair in pairwise("ABCD")]
    book = playbook(dict.fromkeys("ABCD", drawing((0, 0))), steps, realization="double")
    play, script = filled(Play, step_count=3, steps=range(12)), blank(Script)
    realize(book, situation((5, 0)), blank(Fit), play, script)
    assert (play.step_count, script.runs[0].count) == (1, 2 + MAX_PATH_LEGS)
    assert script.runs[0].count <= MAX_WAYPOINTS


def test_a_leg_of_no_length_after_a_crawl_of_years_adds_no_lateness():
    run, years = filled(Run, count=2), 1e8
    crawl, stay = run.waypoints[:2]
    crawl.depart, crawl.arrive, crawl.stretch = 0.0, years + 1, years
    stay.depart = stay.arrive = years + 1
    with np.errstate(all="raise"):
        assert [lateness(run, 0, time) for time in (0.5, 1.0, 2.0)] == [years / 2, years, years]
