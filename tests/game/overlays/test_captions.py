import pytest

from game.overlays.caption import Captioner
from game.overlays.play_line import play_line_at
from game.overlays.sports import PACKAGES
from sim_core.recording.events import AWARDED, Foul, Kind, PlayEnd, Turnover, Violation
from sim_core.recording.frames import AWAY, HOME, Move
from sim_core.recording.intents import Call
from sim_core.recording.moment import moment_at
from sim_core.records import table
from tests.game.matches import fast_break, frames, header, recorded, with_benches

SHOT = {"time": 1, "kind": Kind.SHOT, "detail": Move.DUNK}


def caption(recording, time):
    found = Captioner(recording, PACKAGES[recording.header.sport].captions).caption_at(time)
    return found and f"{found.tag} | {found.text}"


def play(recording, time):
    found = play_line_at(recording, moment_at(recording, time))
    return found and f"{found.tag} | {found.text}"


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (
            {"kind": Kind.SCORE, "player": 0, "cause": 0, "value": 2},
            "DUNK | #1 Ada Okafor · 2 points",
        ),
        (
            {"kind": Kind.SCORE, "player": 0, "to_player": 2, "value": 3},
            "THREE | #1 Ada Okafor · 3 points · assist #3 Player 2",
        ),
        (
            {"kind": Kind.FOUL, "detail": Foul.SHOOTING, "player": 6, "to_player": 0, "value": 2},
            "SHOOTING FOUL | #7 Player 6 on #1 Ada Okafor · his 1st",
        ),
        (
            {"kind": Kind.FOUL, "player": 6, "value": 2},
            "FOUL | #7 Player 6 · his 1st · 2 free throws",
        ),
        (
            {"kind": Kind.TURNOVER, "detail": Turnover.SHOT_CLOCK, "team": AWAY},
            "SHOT-CLOCK VIOLATION | Turnover by Mesa Foxes",
        ),
        ({"kind": Kind.OUT_OF_BOUNDS, "player": 1}, "OUT OF BOUNDS | Last touched by #2 Player 1"),
        ({"kind": Kind.PERIOD_END, "period": 2}, "HALF-TIME | The teams change ends"),
        (
            {"kind": Kind.FOUL, "detail": Foul.CHARGE, "player": 0, "to_player": 6},
            "CHARGE | #1 Ada Okafor on #7 Player 6 · his 1st",
        ),
        (
            {"kind": Kind.TURNOVER, "detail": Turnover.TRAVELLING, "player": 0},
            "TRAVELLING | Turnover by #1 Ada Okafor",
        ),
        (
            {"kind": Kind.SCORE, "detail": AWARDED, "player": 0, "cause": 0, "value": 2},
            "GOALTENDING | The basket counts for #1 Ada Okafor",
        ),
        (
            {"kind": Kind.VIOLATION, "detail": Violation.DEFENSIVE_THREE_SECONDS, "player": 6},
            "DEFENSIVE THREE SECONDS | #7 Player 6 · 1 free throw",
        ),
        (
            {"kind": Kind.HELD_BALL, "player": 0, "to_player": 6},
            "HELD BALL | #1 Ada Okafor and #7 Player 6",
        ),
        ({"kind": Kind.TIME_OUT, "team": AWAY, "value": 0}, "TIME-OUT | Mesa Foxes · none left"),
        ({"kind": Kind.FOULED_OUT, "player": 0}, "FOULED OUT | #1 Ada Okafor"),
        ({"kind": Kind.TURNOVER, "detail": Turnover.OFFENSIVE_FOUL, "player": 0}, None),
        ({"kind": Kind.MISS, "player": 0, "value": 2}, None),
        ({"kind": Kind.BOUNCE}, None),
    ],
)
def test_a_caption_comes_with_its_event_and_goes_again(event, expected):
    recording = fast_break(events=[SHOT, {"time": 2, **event}])
    assert [caption(recording, time) for time in (1.99, 2.5, 7)] == [None, expected, None]


def test_a_basket_through_a_foul_is_and_one():
    foul = {"time": 1.1, "kind": Kind.FOUL, "detail": Foul.SHOOTING, "player": 6, "to_player": 0}
    score = {"time": 2, "kind": Kind.SCORE, "player": 0, "cause": 0, "value": 2}
    assert (
        caption(fast_break(events=[SHOT, foul, score]), 2)
        == "DUNK | #1 Ada Okafor · 2 points · and one"
    )


def test_a_players_points_and_fouls_are_those_so_far():
    scores = [{"time": time, "kind": Kind.SCORE, "player": 0, "value": 3} for time in (1, 2, 9)]
    fouls = [{"time": time, "kind": Kind.FOUL, "player": 0} for time in (10, 11, 12)]
    recording = fast_break(events=[*scores, *fouls])
    assert caption(recording, 3) == "THREE | #1 Ada Okafor · 6 points"
    assert caption(recording, 11) == "FOUL | #1 Ada Okafor · his 2nd"


def test_a_caption_stays_while_the_ball_is_dead():
    match, bodies = frames(14)
    match["live"][50:] = 0
    recording = recorded(match, bodies, [{"time": 2, "kind": Kind.FOUL, "player": 0}])
    assert caption(recording, 7) == "FOUL | #1 Ada Okafor · his 1st"


def test_substitutions_wait_for_the_foul_to_be_read_and_are_told_together():
    match, bodies = frames(14)
    match["live"][50:] = 0
    changes = [
        {"time": time, "kind": Kind.SUBSTITUTION, "team": team, "player": on, "to_player": 0}
        for time, team, on in ((2.1, HOME, 13), (5, AWAY, 24))
    ]
    recording = recorded(
        match, bodies, [{"time": 2, "kind": Kind.FOUL, "player": 0}, *changes], with_benches()
    )
    assert [caption(recording, time) for time in (3, 4.9, 6)] == [
        "FOUL | #1 Ada Okafor · his 1st",
        "SUBSTITUTION | #20 Substitute 0 · for #1 Ada Okafor",
        "SUBSTITUTIONS | In for HAR: Substitute 0 · In for MES: Substitute 1",
    ]


def called(recording, team=HOME, time=2):
    call = table(Call, 1)
    call["time"], call["team"], call["step_count"] = time, team, 2
    call["steps"][0, :2] = 0, 1
    recording.call_log.add(call)
    return recording


def test_a_play_is_named_from_its_call_to_its_end():
    recording = called(fast_break(events=[{"time": 6, "kind": Kind.PLAY_END, "cause": 0}]))
    lines = [play(recording, time) for time in (1.9, 2, 5.9, 6)]
    assert lines == [None, *["HAR | Elbow entry › Back cut"] * 2, None]


def test_a_play_that_is_given_up_at_once_stays_long_enough_to_read():
    recording = called(fast_break(events=[{"time": 2.1, "kind": Kind.PLAY_END, "cause": 0}]))
    assert [bool(play(recording, time)) for time in (3.4, 3.5)] == [True, False]


def test_an_option_is_named_as_one_and_a_phase_stands_before_its_plays():
    cast = header()
    home = cast.home.model_copy(update={"phases": ("default", "Need a three")})
    events = [
        {"time": 1, "kind": Kind.PHASE, "team": HOME, "value": 0},
        {"time": 5, "kind": Kind.PLAY_END, "detail": PlayEnd.OPTION, "cause": 0},
        {"time": 7, "kind": Kind.PHASE, "team": HOME, "value": 1},
    ]
    recording = fast_break(events=events, cast=cast.model_copy(update={"home": home}))
    for time in (2, 5, 8):
        called(recording, time=time)
    assert play(recording, 6) == "HAR | Option: Elbow entry › Back cut"
    assert play(recording, 9) == "HAR | Need a three · Elbow entry › Back cut"


def test_no_play_is_named_for_the_team_without_the_ball():
    assert play(called(fast_break(), AWAY), 3) is None
