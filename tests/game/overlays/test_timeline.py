import numpy as np
import pytest

from game.overlays.match_clock import REGULATION, clock_at, reading_of, share_at, span_of, time_at
from game.overlays.timeline import Timeline
from game.overlays.tip import Tip
from sim_core.recording.events import Card, Kind
from tests.game import soccer_matches
from tests.game.matches import Live, recorded
from tests.game.overlays.studio import Studio
from tests.game.soccer_matches import event


def short_match(seconds=40, goals=(12, 30)):
    """Of halves that last 20 s."""
    cast = soccer_matches.header().model_copy(update={"period_length": 20.0})
    match, bodies = soccer_matches.frames(seconds)
    match["period"][500:] = 2
    events = [event(time, Kind.SCORE, 8, value=1) for time in goals]
    events.insert(1, event(15, Kind.CARD, 20, detail=Card.YELLOW))
    return recorded(match, bodies, events, cast)


MATCH = short_match()


def timeline_at(recording, time):
    studio = Studio(recording)
    studio.compose(time)
    return studio, studio.hung(Timeline)


def test_a_mark_appears_with_its_event_and_a_click_goes_to_the_build_up():
    marks = [timeline_at(MATCH, time)[1].graphic.marks for time in (11.9, 12, 35)]
    assert list(map(len, marks)) == [0, 1, 3]
    _, hung = timeline_at(MATCH, 35)
    assert hung.command_at(*hung.button("seek 22.00").middle) == "seek 22.00"
    assert hung.command_at(hung.button("seek 22.00").middle[0], hung.rect.middle[1]) == "timeline"


def test_it_is_the_same_however_the_match_goes_on_and_whether_or_not_it_is_live():
    live = Live(MATCH)
    live.extend_to(21)
    live.recording.event_log.add(MATCH.events[:2])
    others = (short_match(90, goals=(12, 19, 70)), live.recording)
    pictures = [timeline_at(each, 18)[1].canvas.image for each in (MATCH, *others)]
    assert pictures[0] == pictures[1] == pictures[2]


def test_the_tip_tells_of_the_past_and_gives_only_the_clock_of_the_future():
    studio, hung = timeline_at(MATCH, 18)
    line = hung.button("timeline")
    on_the_line = [(line.x + share * line.width, line.middle[1]) for share in (0.1, 0.3, 0.8, 0.95)]
    tips = []
    for pointer in (hung.button("seek 6.00").middle, *on_the_line):
        studio.compose(18, pointer=pointer)
        tips.append(studio.hung(Tip).graphic)
    assert tips[0].text in ("Player 20 is booked.", "A yellow card for Player 20.")
    assert [tip.text for tip in tips[1:]] == ["HAR 0 – 0 MES", "HAR 1 – 0 MES", "", ""]
    assert tips[-1].lead == "Extra time, or the end"


def test_a_click_finds_the_time_that_is_drawn_there():
    for time in (0, 7, 19, 26, 39):
        share = share_at(MATCH, time)
        assert time_at(MATCH, share) == pytest.approx(time)
    assert time_at(MATCH, 1.0) == 40


@pytest.mark.parametrize(
    "header",
    [
        soccer_matches.header(),
        MATCH.header.model_copy(update={"sport": "basketball", "periods": 4}),
    ],
)
def test_every_period_has_room_after_the_one_before(header):
    spans = np.array([span_of(header, period) for period in range(1, header.periods + 4)])
    assert spans[1:, 0] == pytest.approx(spans[:-1, 1])
    assert (spans[:, 0] < spans[:, 1]).all()
    assert spans[header.periods - 1, 1] == REGULATION
    assert spans[-1, 1] <= 1


def test_the_clock_is_read_as_a_reporter_gives_it():
    assert clock_at(MATCH, 5) == "1'"
    readings = [reading_of(soccer_matches.header(), share) for share in (0.2, 0.44, 0.46)]
    assert readings == ["23'", "Added time", "47'"]
