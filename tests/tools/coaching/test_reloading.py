"""A strategy that is saved while its team plays."""

import pytest

from sim_core.recording.frames import AWAY, HOME
from strategies.bundled import ROSTERS
from tests.strategies.samples import SMALL
from tests.tools.coaching.benches import course
from tools.coaching import Coach
from tools.fixtures import arrange


class Desk:
    """A user's file, its match, and a clock that the test winds on."""

    def __init__(self, folder):
        self.path, self.roster, self.now = folder / "mine.yaml", folder / "mine.csv", 0.0
        self.roster.write_bytes(ROSTERS.find("nba").read_bytes())
        self.text = f"{SMALL}roster: mine.csv\n"
        self.path.write_text(self.text)
        rival = folder / "theirs.yaml"
        rival.write_text(SMALL)
        self.fixture = arrange("basketball", self.path, rival)
        self.match = self.fixture.match(1, frames=False)
        self.coach = Coach(self.fixture, self.match, lambda: self.now)

    def wait(self, seconds=1.0, time=20.0):
        news = []
        for _ in range(round(seconds * 30)):
            self.now += 1 / 30
            news += self.coach.reload(time)
        return news


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def test_a_save_is_taken_up_once_and_keeps_the_calls(desk):
    desk.coach.call_defence(HOME, "2-3 zone", 0.0)
    desk.coach.call_play(HOME, desk.coach.plays(HOME)[0], 20.0)
    before = desk.coach.status(HOME, 20.0)
    desk.path.write_text(desk.text.replace("Give and go", "Second thoughts"))
    assert desk.wait() == [(HOME, desk.path, None)]
    assert desk.coach.status(HOME, 20.0) == before._replace(strategy="Second thoughts")
    assert desk.coach.status(HOME, 19.0).strategy == "Give and go"
    assert desk.wait() == []


def test_a_save_outlives_a_change_at_an_earlier_time(desk):
    desk.path.write_text(desk.text.replace("Give and go", "Second thoughts"))
    desk.wait(time=20.0)
    desk.coach.call_defence(AWAY, "2-3 zone", 10.0)
    assert desk.wait(time=11.0) == [(HOME, desk.path, None)]
    assert desk.coach.status(HOME, 11.0).strategy == "Second thoughts"


def test_a_broken_file_tells_its_error_and_the_match_goes_on(desk):
    desk.path.write_text(desk.text.replace("risk: 0.2", "risk: often"))
    (news,) = desk.wait()
    assert "mine.yaml:20" in news.error and "risk" in news.error
    assert course(desk.match, 60.0) == course(desk.fixture.match(1, frames=False), 60.0)
    desk.path.write_text(desk.text.replace("risk: 0.2", "risk: 0.3"))
    assert [each.error for each in desk.wait()] == [None]


def test_a_save_that_changes_nothing_is_no_news(desk):
    desk.wait()
    desk.path.write_text("")  # as an editor does, on its way to filling it again
    assert desk.wait() == []
    desk.path.write_text(desk.text)
    assert desk.wait(3.0) == []


def test_a_file_that_is_gone_is_told_once(desk):
    desk.path.unlink()
    (news,) = desk.wait(5.0)
    assert "mine.yaml" in news.error


def test_a_saved_roster_changes_skills_but_not_bodies(desk):
    header, *rows = (line for line in desk.roster.read_text().splitlines() if line.count(",") > 3)
    player = dict(zip(header.split(","), rows[0].split(","), strict=True))
    rows[0] = ",".join((player | {"three": "0.01", "height": "2.3"}).values())
    desk.roster.write_text("\n".join([header, *rows]))
    assert desk.wait() == [(HOME, desk.roster, None)]
    rating = desk.match.model.people[0]
    assert (rating.three, rating.height) == (0.01, float(player["height"]))


def test_mending_a_table_that_a_broken_save_named_is_a_save_too(desk, tmp_path):
    other = tmp_path / "other.csv"
    other.write_text("name,height\nAlone,2\n")
    desk.path.write_text(desk.text.replace("mine.csv", "other.csv"))
    assert "other.csv" in desk.wait()[0].error
    other.write_bytes(desk.roster.read_bytes())
    assert desk.wait() == [(HOME, other, None)]
