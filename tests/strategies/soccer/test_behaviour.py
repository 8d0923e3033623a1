"""The `behaviour` key: checking it, and keeping it through saves and swaps."""

from functools import partial

import pytest

from sim_core.behaviour.building import learned
from sim_core.behaviour.file import save_behaviour
from sim_core.recording.frames import HOME
from strategies.check import check_file
from strategies.text_file import MAX_BYTES
from tests.sim_core.soccer.test_learned import style
from tests.strategies.mistakes import assert_one_mistake
from tests.tools.coaching.benches import course
from tests.tools.learning.scripted import move
from tools.coaching import Coach
from tools.designer.model import storage
from tools.fixtures import arrange
from tools.learning.observing import lessons_of

TEXT = "format: 1\nsport: soccer\nname: Mine\nbehaviour:\n  file: mine.behaviour\n"


@pytest.fixture
def path(tmp_path):
    save_behaviour(style(), tmp_path / "mine.behaviour")
    (tmp_path / "mine.yaml").write_text(TEXT)
    return tmp_path / "mine.yaml"


def test_the_key_reaches_the_team_sheet(path):
    plain = arrange("soccer", path).home.taught
    path.write_text(TEXT + "  players: All\n  rewards: true\n")
    keen = arrange("soccer", path, rules="five").home.taught
    assert (plain.all_players, plain.rewards, keen.all_players, keen.rewards) == (0, 0, 1, 1)
    assert (keen.behaviour.arcs == style().arcs).all()


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("mine.behaviour", "lost.behaviour", 5, "there is no behaviour file"),
        ("mine.behaviour", "mine.yaml", 5, "cannot be used"),
        ("soccer", "basketball", 4, "a key for soccer, not basketball"),
        ("mine.behaviour", "mine.behaviour\n  players: some", 6, "ball, all"),
        ("file: mine.behaviour", "rewards: true", 4, "has no `file`"),
    ],
)
def test_a_mistake_is_reported_at_its_line(path, old, new, line, words):
    path.write_text(TEXT.replace(old, new))
    assert_one_mistake(path, line, words, partial(arrange, "soccer"))


def test_a_file_that_is_damaged_after_one_reading_is_refused_at_the_next(path):
    assert check_file(path).playable
    file = path.with_suffix(".behaviour")
    file.write_bytes(file.read_bytes()[:-99])
    assert [problem.line for problem in check_file(path).problems] == [5]


def test_the_designer_takes_all_of_a_large_file_to_another_folder(path, tmp_path):
    content = bytes(MAX_BYTES + 99)
    path.with_suffix(".behaviour").write_bytes(content)
    (tmp_path / "away").mkdir()
    storage.save(storage.opened(path), tmp_path / "away" / "mine.yaml")
    assert (tmp_path / "away" / "mine.yaml").read_text() == TEXT
    assert (tmp_path / "away" / "mine.behaviour").read_bytes() == content


def test_a_swap_brings_a_behaviour_in_and_going_back_takes_it_out(path):
    fixture = arrange("soccer")
    match = fixture.match(1, frames=False)
    coach = Coach(fixture, match)
    coach.swap(HOME, path, 20.0)
    unswapped = course(fixture.match(1, frames=False), 200.0)
    assert course(match, 200.0) != unswapped and match.decisions(HOME).on_ball.taken
    match.change(10.0, lambda _: None)
    assert course(match, 200.0) == unswapped and match.decisions(HOME).on_ball.total == 0


def test_saving_the_behaviour_reloads_the_team(path):
    fixture, seconds = arrange("soccer", path), iter(range(99))
    match = fixture.match(1, frames=False)
    coach = Coach(fixture, match, lambda: next(seconds))
    save_behaviour(_less(), path.with_suffix(".behaviour"))
    (news,) = [news for _ in range(3) for news in coach.reload(20.0)]
    assert (news.path.name, news.error) == ("mine.behaviour", None)
    playing = match.library.behaviour(match.model.coaching[HOME].schooling)
    assert len(playing.arcs) == len(_less().arcs) < len(style().arcs)


def _less():
    return learned(lessons_of(move().recording(), team=0))
