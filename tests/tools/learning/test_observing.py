"""The lessons in small recordings whose every decision is known."""

import numpy as np
import pytest
from pytest import approx

from sim_core.behaviour.lessons import Does
from sim_core.errors import InputError
from sim_core.recording.events import Delivery, Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY, Hand
from tests.tools.learning.scripted import Script, move
from tools.learning.observing import lessons_of


def with_ball(script, **options):
    return lessons_of(script.recording(), off_ball=False, **options)


def offsets(lessons):
    return (lessons["action"]["x"] + 1j * lessons["action"]["y"]).tolist()


def test_a_move_is_one_chain_of_carries_passes_and_a_rewarded_shot():
    lessons = with_ball(move())
    does = [Does.MOVE, Does.MOVE, Does.PASS, Does.PASS, Does.MOVE, Does.SHOT]
    assert lessons["action"]["does"].tolist() == does
    assert lessons["time"].tolist() == approx([1.0, 1.5, 2.0, 3.0, 4.0, 4.5])
    assert offsets(lessons) == approx([2, 2, 2j, 6 - 17j, 0, 52.5 + 11j], abs=0.01)
    assert (
        lessons["saw"]["me"].tolist() == lessons["saw"]["holder"].tolist() == [5, 5, 5, 7, 10, 10]
    )
    assert lessons["chain"].tolist() == [0] * 6
    assert lessons["reward"].tolist() == [0, 0, 0, 0, 0, 1]


def test_a_view_knows_only_the_past():
    assert with_ball(move())["saw"]["mates"]["vx"][:3, 5].tolist() == approx([0, 4, 4], abs=0.01)


def test_the_other_end_teaches_the_same():
    turned = move()
    for rows, names in (
        (turned.match, ("ball_x", "ball_y", "home_attacks")),
        (turned.bodies, "xy"),
        *((row, ("x", "y", "vx", "vy")) for row in turned.rows),
    ):
        for name in names:
            rows[name] *= -1
    assert (lessons_of(turned.recording()) == lessons_of(move().recording())).all()


def test_five_a_side_is_stretched_to_a_full_pitch():
    lessons = with_ball(move(rules="five"))
    assert offsets(lessons)[0] == approx(2 * 52.5 / 21, abs=0.01)
    assert lessons["saw"]["mates"]["y"][0, 5] == approx(5 * 34 / 13, abs=0.01)


def test_a_pass_that_is_cut_out_is_aimed_at_its_receiver_and_a_goal_against_is_punished():
    script = Script()
    script.holds(1, 1.0, 1.2)
    script.event(1.2, Kind.PASS, 1, to=9, value=Delivery.LOFTED)
    script.event(3.0, Kind.CATCH, 20)
    script.holds(20, 3.0, 3.6)
    script.event(9.0, Kind.SCORE, 20)
    lost, won = with_ball(script)
    assert (lost.action.x, lost.action.y, lost.action.lofted) == approx((16, 8, True))
    assert (lost.reward, won.reward, lost.chain, won.chain) == (-1, 1, 0, 1)
    assert not with_ball(script, stop=8.0)["reward"].any()


@pytest.mark.parametrize("fault", ["restart", "hands", "clearance", "shoot-out", "jump", "unseen"])
def test_only_a_pass_of_open_play_that_was_seen_is_a_lesson(fault):
    script = Script()
    script.holds(1, 1.0, 1.2)
    script.passes(1, 9, 1.2, 1.4 if fault == "jump" else 6.0)
    if fault != "jump":
        assert len(with_ball(script)) == 1
    script.rows[0]["value"] = Delivery.FREE_KICK * (fault == "restart")
    script.rows[0]["kind"] = Kind.CLEARANCE if fault == "clearance" else Kind.PASS
    script.match["grip"] = Hand.BOTH * (fault == "hands")
    script.match["period"] = 5 if fault == "shoot-out" else 1
    script.match["ball_unseen"][script.during(2.0, 5.6)] = fault == "unseen"
    assert len(with_ball(script)) == 0


def test_he_is_not_on_a_ball_that_is_far_away():
    script = move()
    script.match["ball_y"][script.during(1.3, 1.7)] += 10
    assert with_ball(script, player=5)["time"].tolist() == approx([1.0, 2.0])


def test_off_the_ball_he_runs_until_it_is_on_its_way_to_him():
    script = move()
    script.runs(10, 0.0, 2.0, 0.0, 3.0)
    lessons = lessons_of(script.recording(), player=10, stop=4.5)
    runs = lessons[~lessons["on_ball"]]
    assert runs["time"].tolist() == approx([0, 0.5, 1, 1.5, 2, 2.5, 3])
    assert offsets(runs) == approx([1.5j] * 4 + [0] * 3, abs=0.01)
    assert runs["saw"]["holder"].tolist() == [NOBODY, NOBODY, 5, 5, 5, 7, 7]
    assert runs["saw"]["attacking"].all()
    assert runs["saw"]["role_x"][0] == 1


def test_a_chain_breaks_where_he_is_out_of_sight_and_he_is_absent_from_the_others_views():
    script = Script(seconds=5.0)
    script.bodies["present"][script.during(2.1, 2.9), 3] = 0
    own, other = (lessons_of(script.recording(), player=player) for player in (3, 14))
    assert own["chain"].tolist() == [0] * 4 + [1] * 4
    assert other["saw"]["opponents"]["present"].sum(axis=1).tolist() == [11] * 5 + [10] + [11] * 4


def test_the_first_place_is_the_goalkeepers_even_when_he_is_unseen():
    script = move()
    script.bodies["present"][:, 0] = 0
    mates = with_ball(script)["saw"]["mates"]
    assert (mates["present"] == (np.arange(11) > 0)).all()


def test_teams_and_players_divide_the_lessons():
    recording = move().recording()
    everyone = lessons_of(recording)
    home, away = (lessons_of(recording, team) for team in (HOME, AWAY))
    assert len(home) + len(away) == len(everyone)
    assert sum(len(lessons_of(recording, player=player)) for player in range(11)) == len(home)
    assert not away["saw"]["attacking"].any()
    assert (np.diff(everyone["chain"]) >= 0).all()


def test_what_a_person_did_can_be_learned_alone():
    script = move()
    script.event(0.0, Kind.TAKE_OVER, 5)
    script.event(2.4, Kind.TAKE_OVER, 5, player=NOBODY)
    script.rows.sort(key=lambda row: row["time"][0])
    assert with_ball(script, steered=True)["time"].tolist() == approx([1.0, 1.5, 2.0])


@pytest.mark.parametrize("seed", range(0, 24, 2))
def test_any_tangle_of_holes_and_events_gives_sound_lessons(seed):
    rng, script = np.random.default_rng(seed), Script(seconds=seed / 3)
    frames = len(script.times)
    for name, least, most in (("live", 0, 4), ("holder", -5, 25), ("ball_unseen", -5, 2)):
        script.match[name] = rng.integers(least, most, frames).repeat(15)[:frames]
    script.bodies["present"] = (rng.random((frames, 22)) > rng.random()).repeat(20, axis=0)[:frames]
    for time in np.sort(rng.random(seed)) * script.times[-1]:
        kind = rng.choice([Kind.PASS, Kind.SHOT, Kind.CATCH, Kind.SCORE, Kind.CLEARANCE])
        script.event(time, kind, *rng.integers(NOBODY, 22, 2))
    lessons = lessons_of(script.recording())
    saw = lessons["saw"]
    assert saw["mates"]["present"][np.arange(len(saw)), saw["me"]].all()
    assert np.isfinite([*offsets(lessons), *saw["mates"]["vx"].ravel(), *saw["role_x"]]).all()
    assert (np.diff(lessons["time"])[np.diff(lessons["chain"]) == 0] >= 0).all()


def test_basketball_is_refused():
    with pytest.raises(InputError, match="only soccer"):
        lessons_of(Script(1.0, "nba", "basketball").recording())
