"""From a recording to the play on show."""

import numpy as np
import pytest

from game.chalkboard import tokens
from game.chalkboard.following import PREVIEW_S
from game.chalkboard.inks import GOLD
from game.chalkboard.notation import Sign, strokes_of
from game.chalkboard.ribbons import ribbons
from game.overlays.play_line import play_line_at
from game.playback import LEAD_S
from sim_core.recording.drawings import Drawings
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Swap
from tests.game.chalkboard.plays import (
    BIG,
    CALLED,
    COURSE,
    ENDED,
    GUARD,
    PASSED,
    STARTED,
    call_it,
    pick_and_roll,
    shown_at,
)
from tests.game.matches import LONG_NAME, fast_break

PLAY = pick_and_roll()


def line_at(recording, time):
    return play_line_at(recording, moment_at(recording, time), in_detail=True)


@pytest.mark.parametrize("attacks", [1, -1])
@pytest.mark.parametrize("mirror", [1, -1])
def test_the_drawing_turns_to_the_end_and_the_side_where_it_is_run(attacks, mirror):
    diagram = shown_at(pick_and_roll(attacks=attacks, mirror=mirror), STARTED).tracing.diagram
    assert [zone.centre for zone in diagram.zones] == [attacks * 5, attacks * (8 - 3j * mirror)]
    (throw,) = diagram.passes
    assert throw.start == pytest.approx(attacks * (5.5 - 4j * mirror))
    assert diagram.shot.target == pytest.approx(attacks * 12.725, abs=0.01)


def test_a_pick_and_roll_has_all_its_signs_in_their_steps():
    tracing = shown_at(PLAY, STARTED).tracing
    signs = {(s.step, s.sign) for s in strokes_of(tracing.diagram, tracing.ground.conventions)}
    assert signs >= {(0, Sign.DRIBBLE), (0, Sign.SCREEN), (1, Sign.PASS), (1, Sign.SHOT)}


def test_the_clock_waits_for_the_start_and_for_the_pass_and_stops_at_the_end():
    times = (STARTED - 0.01, STARTED + 1, PASSED - 0.1, PASSED + 0.5, ENDED + 0.3)
    progress = [shown_at(PLAY, time).progress() for time in times]
    assert [p.step for p in progress] == [-1, 0, 1, 1, 1]
    assert [p.clock for p in progress[1:]] == pytest.approx([1, 3, 3.5, 4.5], abs=0.02)


def test_a_play_comes_with_its_call_and_fades_after_its_end():
    shown = [shown_at(PLAY, time) for time in (CALLED - 0.1, CALLED + 1, ENDED + 0.3, ENDED + 1)]
    assert [each and round(each.strength, 2) for each in shown] == [None, 1, 0.5, None]


def test_a_set_piece_is_drawn_while_they_line_up_and_no_sooner_than_a_live_match_could():
    recording = pick_and_roll(dead_until=PASSED)
    assert PREVIEW_S < LEAD_S
    assert shown_at(recording, CALLED - PREVIEW_S - 0.1) is None
    assert shown_at(recording, CALLED - 1).progress().step == -1
    assert shown_at(pick_and_roll(dead_until=CALLED - 0.5), CALLED - 1) is None


def test_a_swap_brings_its_own_names_and_drawings():
    recording = pick_and_roll()
    changes = {"drawings": Drawings(), "maps": ("Box",), "transitions": ("Zipper", "Flare")}
    recording.swaps.append(Swap(5.0, HOME, recording.header.home.model_copy(update=changes)))
    assert shown_at(recording, STARTED).tracing.diagram.zones == ()
    assert line_at(recording, STARTED).text == "Box: Zipper › Flare"


def test_a_call_that_is_cut_back_gives_way_to_the_new_one_in_its_row():
    recording = pick_and_roll()
    assert shown_at(recording, STARTED).tracing.diagram.zones[1].centre == 8 - 3j
    recording.cut_back(recording.extent._replace(calls=0, paths=0))
    assert shown_at(recording, STARTED) is None
    call_it(recording, flip_y=-1)
    assert shown_at(recording, STARTED).tracing.diagram.zones[1].centre == 8 + 3j


def test_a_recording_without_intents_shows_nothing():
    recording = fast_break()
    moment = moment_at(recording, 9)
    assert shown_at(recording, 9) is None
    assert tokens.marks(recording.header, moment, tokens.places_of(moment), 1) == []


def test_each_role_is_at_its_players_feet_and_the_ball_is_gold():
    moment, shown = moment_at(PLAY, PASSED), shown_at(PLAY, PASSED)
    places = tokens.places_of(moment)
    badges = tokens.badges(shown, moment, places)
    assert [(badge.role, badge.place) for badge in badges] == list(enumerate(places[:5]))
    assert [badge.role for badge in badges if badge.colour == GOLD] == [GUARD]
    assert [badge.role for badge in badges if badge.strength == 1] == [GUARD, BIG]


def test_a_goalkeeper_who_fills_out_a_five_a_side_call_has_one_role():
    recording = pick_and_roll()
    recording.calls["body_of"][0, 5:] = 0
    assert list(shown_at(recording, STARTED).tracing.call.body_of) == [0, 1, 2, 3, 4]


def test_only_defenders_with_a_man_on_the_field_are_marked():
    moment = moment_at(PLAY, PASSED)
    moment.bodies["marking"][5:10] = 0, NOBODY, 6, 99, 4
    moment.bodies["present"][4] = 0
    places = tokens.places_of(moment)
    *cross, dots = tokens.marks(PLAY.header, moment, places, 1)
    assert [(arm.start + arm.end) / 2 for arm in cross] == pytest.approx([places[5]] * 2)
    assert (dots.start, dots.end) == pytest.approx((places[5] - 0.3, places[0] + 0.3))
    moment.match.possession = AWAY
    assert tokens.marks(PLAY.header, moment, places, 1) == []


def test_the_line_gives_the_odds_and_picks_out_what_is_being_run():
    lines = [line_at(PLAY, time) for time in (CALLED, STARTED + 1, PASSED)]
    assert {(line.text, line.odds) for line in lines} == {("Horns: Ball screen › Roll", "37%")}
    assert [line.text[slice(*line.running)] for line in lines] == ["Horns: ", "Ball screen", "Roll"]
    assert play_line_at(PLAY, moment_at(PLAY, PASSED)).odds == ""


def test_a_play_from_the_bench_was_not_left_to_chance():
    ordered = pick_and_roll(events=[COURSE[0] | {"value": 1}])
    assert line_at(ordered, STARTED).odds == "Called"


@pytest.mark.parametrize("time", [CALLED, STARTED + 1, PASSED])
def test_long_names_leave_room_for_the_odds(time):
    recording = pick_and_roll()
    names = {"maps": (LONG_NAME,) * 3, "transitions": (LONG_NAME,) * 2}
    recording.swaps.append(Swap(0.0, HOME, recording.header.home.model_copy(update=names)))
    line = line_at(recording, time)
    assert line.WIDEST - 40 < line.paint(1).bounds.width <= line.WIDEST


def test_a_swap_ends_the_phase_of_the_strategy_before():
    recording = pick_and_roll(events=[{"time": 1, "kind": Kind.PHASE, "team": HOME, "value": 1}])
    side = recording.header.home.model_copy(update={"phases": ("default", "Late")})
    recording.swaps.append(Swap(5.0, HOME, side))
    assert line_at(recording, STARTED).text == "Horns: Ball screen › Roll"


def test_damaged_intents_never_break_the_view():
    random, recording = np.random.default_rng(1), pick_and_roll()
    whole, fractional = (-9, -1, 0, 1, 3, 40, 30_000), (np.nan, np.inf, -1e30, -5.0, 0.0, 9e5)
    for _ in range(80):
        recording.cut_back(recording.extent._replace(calls=0, paths=0))
        call_it(recording)
        for rows in (recording.calls, recording.paths, recording.paths):
            column = rows[random.choice(rows.dtype.names)]
            values = fractional if column.dtype.kind == "f" else whole
            column.flat[random.integers(column.size)] = random.choice(values)
        line = line_at(recording, PASSED)
        if shown := shown_at(recording, PASSED):
            assert line.odds.endswith("%")
            assert np.isfinite(shown.progress()).all()
            if strokes := strokes_of(shown.tracing.diagram, shown.tracing.ground.conventions):
                mesh = ribbons(strokes, 1.0)
                assert all(np.isfinite(c).all() for c in (mesh.points, *mesh.columns.values()))
