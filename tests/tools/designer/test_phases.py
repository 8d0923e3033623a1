import pytest

from sim_core.errors import InputError
from strategies.rewriting import rewritten
from strategies.sports import SPORTS
from tests.tools.designer.test_map_edits import two_plays
from tools.designer.model import conditions, options, phase_edits, phase_words
from tools.designer.model.conditions import Row
from tools.designer.model.playable import playable


def with_phase(phase, sport="basketball"):
    document = two_plays(sport)
    document.put(("phases", "Late"), phase)
    return document


def said(document):
    return phase_words.sentence(document, "Late", playable(document).phases["Late"])


@pytest.mark.parametrize("sport", SPORTS)
def test_every_condition_and_level_on_offer_can_be_played(sport):
    document = two_plays(sport)
    topics = conditions.topics(document.sport)
    rows = [conditions.new_row(document.sport, topic, [], ["7"]) for topic in topics]
    conditions.set_rows(document, "Late", "until", rows)
    assert len(list(playable(document).phases["Late"].until.tests())) == len(topics)
    for dial in phase_words.DIALS if sport == "soccer" else ():
        for level, word in phase_words.levels(dial).items():
            phase_edits.set_change(document, "Late", dial, word)
            assert getattr(playable(document).phases["Late"].tactics, dial) == level


@pytest.mark.parametrize(
    ("margin", "words"),
    [
        ("0", "we are level"),
        ("<= -3", "we are 3 or more behind"),
        (">= -4", "we are no more than 4 behind"),
        ("> 10", "we are more than 10 ahead"),
        ("-3 to 0", "our lead is between -3 and 0"),
    ],
)
def test_a_margin_is_said_as_a_coach_would(margin, words):
    assert said(with_phase({"when": {"margin": margin}})) == f"When {words}, we play as usual."


def test_untouched_conditions_keep_their_spelling_and_bad_ones_are_refused():
    document = with_phase({"when": {"on_court": "#41", "shot_clock": "<8"}})
    rows = conditions.rows_of(document, "Late", "when")
    conditions.set_rows(document, "Late", "when", [*rows, Row("period", "4")])
    written = {"on_court": "#41", "shot_clock": "<8", "period": "4"}
    assert document.get("phases", "Late", "when") == written
    for bad, words in ((Row("period", "late"), "Write a number"), (rows[0], "there already")):
        with pytest.raises(InputError, match=words):
            conditions.set_rows(document, "Late", "when", [*rows, bad])


def test_a_new_order_is_a_change_that_is_saved_and_undone():
    document = two_plays()
    phase_edits.add_phase(document)
    document.settle()
    document.saved, text = document.version, rewritten(None, document.data)
    phase_edits.move_phase(document, "Phase 1", -1)
    document.settle()
    assert document.is_changed
    text = rewritten(text, document.data)
    assert text.index(b"Phase 1") < text.index(b"Late")
    document.undo()
    assert list(document.get("phases")) == ["Late", "Phase 1"]


def test_an_option_is_set_and_taken_away():
    document = two_plays()
    for cue in (*options.DEEDS, options.OPEN):
        options.set_option(document, 0, cue, 2)
        step = playable(document).transitions[0]
        assert (options.cue_of(step), step.when.role) == (cue, 2)
    options.set_option(document, 0, options.CALLED, 2)
    assert not document.is_changed


def test_a_phase_is_made_by_mouse_and_keys(coach):
    coach.works_on(two_plays(), "Phases")
    assert not coach.document.is_changed
    coach.press("n")
    coach.click("add to when", "add to when: Our lead", "when 2 sign", "when 2 sign: at most")
    coach.type("when 2 number", "-6")
    coach.click("Scheme", "Scheme: A 2-3 zone", "add to plays", "add to plays: Left")
    coach.click("add to from", "add to from: Late", "remove when 1")
    assert coach.sees("When we are 6 or more behind, we play a 2-3 zone and call only plays")
    assert coach.sees("That leaves 1 of 2 transitions")
    coach.click("phase: Late")
    coach.press("f2")
    coach.type("answer", "Ending")
    coach.press("enter")
    assert playable(coach.document).phases["Phase 1"].follows == ("Ending",)
    coach.press("delete")
    assert playable(coach.document).phases["Phase 1"].follows == ()


def test_a_phase_broken_by_hand_can_be_mended(coach):
    for broken in ("soon", {"when": [1], "plays": {"a": 1}}, {"when": {"minute": 3, "fouls": 2}}):
        document = with_phase(broken)
        before = document.version
        coach.works_on(document, "Phases")
        assert coach.sees("To mend")
        assert document.version is before
    coach.click("remove when 1", "remove when 1")
    assert said(document) == "At all times we play as usual."
