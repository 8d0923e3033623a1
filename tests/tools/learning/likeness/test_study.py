"""A small study of a simulated team with a marked style, and the report of it."""

import json
import re
from dataclasses import replace

import pytest

from sim_core.behaviour.building import learned
from sim_core.errors import InputError
from sim_core.recording.frames import HOME
from sim_core.recording.recording import Recording
from sim_core.soccer.match import Match
from sim_core.soccer.team_sheet import Taught
from tools.fixtures import arrange
from tools.learning.likeness import figures, parts, playing, summary
from tools.learning.likeness.findings import Who
from tools.learning.likeness.page import page_of
from tools.learning.likeness.profiles import distance_between, pooled, profile_of
from tools.learning.likeness.study import Plan, study
from tools.learning.observing import lessons_of

pytestmark = pytest.mark.usefixtures("uncompressed")


@pytest.fixture(scope="module")
def match():
    recording = arrange("soccer", "direct", "counter", minutes=5).match(1).play_out()
    return parts.whole("direct.sideline", recording, "home")


@pytest.fixture(scope="module")
def findings(match):
    return study([match], Plan(matches=1, minutes=1, rival="possession", samples=(1 / 64, 1.0)))


def lessons_from(strategy, rules, seeds, behaviour=None):
    team, opponent = (playing.team_sheet(name, rules) for name in (strategy, "counter"))
    team = replace(team, taught=behaviour and Taught(behaviour))
    matches = (Match(team, opponent, seed, rules=rules).play_out() for seed in seeds)
    return [lessons_of(recording, HOME, off_ball=False) for recording in matches]


def profile(matches):
    return pooled(profile_of(lessons["saw"], lessons["action"]) for lessons in matches)


def test_the_learner_is_nearer_to_its_teacher_than_to_another_style():
    first, second, *held_out = lessons_from("direct", "ifab", range(1, 5))
    rival = profile(lessons_from("possession", "ifab", (1, 2)))
    learner = profile(lessons_from(None, "ifab", (5, 6), learned(second, learned(first))))
    assert distance_between(learner, profile(held_out)) < distance_between(learner, rival)


def test_the_learner_comes_nearer_as_it_sees_more():
    """In five-a-side, where an untaught team is far from this teacher."""
    first, second, *held_out = lessons_from("direct", "five", range(1, 5))
    little, much = (
        distance_between(profile(lessons_from(None, "five", (5, 6), behaviour)), profile(held_out))
        for behaviour in (learned(first[:5]), learned(second, learned(first)))
    )
    assert much < little


def test_it_meets_the_opponent_that_its_teacher_met(findings):
    assert (findings.setting.opponent, findings.setting.rival) == ("Counter", "Possession")


def test_nothing_held_out_is_learned(match, findings):
    (taught,), (held_out,) = parts.split([match], "time")
    shown, unseen = taught.lessons(), held_out.lessons()
    assert shown["time"].max() < taught.stop == held_out.start <= unseen["time"].min()
    assert findings.curve[-1].decisions == len(shown)
    assert findings.found[Who.CHOICES].decisions == len(unseen)


def test_a_sample_is_the_opening_of_the_taught_matches(match):
    three = [match._replace(start=10.0, stop=110.0)] * 3
    assert [part.stop for part in parts.opening(three, 130)] == [110, 40]


def test_the_page_stands_alone_and_keeps_names_as_text(findings, monkeypatch):
    monkeypatch.setattr(figures, "drawn", lambda chart, findings: chart(findings) and b"<svg/>")
    name = '<script>$x^2$ & "[red]"</script>'
    page = page_of(replace(findings, teacher=name, taught=[name]))
    assert page.count("&lt;script&gt;$x^2$ &amp; &quot;[red]&quot;&lt;/script&gt;") == 3
    assert re.findall(r'(?:src|href)="(\w+)', page) == ["data"] * 5


def test_a_chart_is_drawn(findings):
    assert b"<svg" in figures.drawn(figures.sources, findings)


def test_the_json_has_null_for_what_one_match_cannot_tell(findings):
    data = json.loads(json.dumps(summary.as_data(findings), allow_nan=False))
    assert data["curve"][-1]["play"]["outcomes"]["goals"]["margin"] is None
    assert set(data["likeness"]) == set(Who) - {Who.HELD_OUT}


def emptied(match, **changes):
    recording = Recording(match.recording.header.model_copy(update=changes))
    return parts.whole("empty.sideline", recording, HOME)


@pytest.mark.parametrize(
    ("others", "plan", "words"),
    [
        (lambda _: [], Plan(split="match"), "one match cannot be split by match"),
        (lambda _: [], Plan(split="team"), "--split team is not known"),
        (lambda _: [], Plan(players="some"), "--players some is not known"),
        (lambda _: [], Plan(minutes=0), "cannot last 0 minutes"),
        (lambda _: [], Plan(rival="motion"), "this strategy is for basketball"),
        (lambda _: [], Plan(rival="direct", matches=0), "need matches to play"),
        (lambda match: [match], Plan(), "is the same match as direct.sideline"),
        (lambda match: [emptied(match, rules="five")], Plan(), "not played by the same rules"),
        (lambda match: [emptied(match, sport="basketball")], Plan(), "empty.sideline: is basketb"),
        (lambda match: [emptied(match)], Plan(swap=True, matches=0), "nothing to learn from"),
    ],
)
def test_bad_input_is_refused(match, others, plan, words):
    with pytest.raises(InputError, match=words):
        study([match, *others(match)], plan)
