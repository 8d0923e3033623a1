from itertools import accumulate

import pytest

from game.preparation import Job
from game.sitting import Sitting
from sim_core.errors import InputError
from tests.tools.designer.coach import bundled
from tools.designer.model.playable_part import playable_part, selected_play
from tools.designer.screens.trying import tryouts


def unfinished():
    """With a pass by the wrong man in its second transition, and an unreadable map."""
    document = bundled("horns")
    document.put(("transitions", 1, "passes"), [{"time": 0.1, "from": 4, "to": 3}])
    document.put(("maps", "Scribble"), {"roles": "some"})
    document.put(("rotation",), "nonsense")
    return document


def test_faults_elsewhere_are_left_out():
    whole, part = playable_part(bundled("horns")), playable_part(unfinished())
    assert not whole.caveat
    assert part.left_out[:2] == ("1 map", "1 transition") and "the rotation" in part.left_out
    assert part.strategy.transitions == [
        t for i, t in enumerate(whole.strategy.transitions) if i != 1
    ]
    assert (part.strategy.name, part.strategy.defence) == (
        whole.strategy.name,
        whole.strategy.defence,
    )


def test_the_selection_names_the_play():
    document = unfinished()
    assert selected_play(document, None, None) == "Horns"
    assert selected_play(document, "Elbow", None) == "Elbow"
    assert selected_play(document, "Flare three", None).title == "Horns flare"
    for selection, why in (((None, 1), "role 4 passes"), (("Scribble", None), "cannot be read")):
        with pytest.raises(InputError, match=why):
            selected_play(document, *selection)


def test_an_unplayable_play_says_why(coach):
    coach.works_on(unfinished(), transition=1)
    coach.press("f5")
    assert coach.sees("'Pull up' cannot be played") and not coach.designer.tryouts.screening


def test_many_tries_are_reported_and_one_is_watched(coach, monkeypatch):
    monkeypatch.setattr(tryouts, "TRIES", 4)
    for slow in ("go_on_air", "show"):  # the picture is the viewer's, and has its own tests
        monkeypatch.setattr(Sitting, slow, lambda *_: None)
    monkeypatch.setattr("gc.collect", lambda: 0)  # which frees a picture's scene
    monkeypatch.setattr(tryouts, "jobs_to_show", lambda _: [])
    desk, document = coach.designer.tryouts, unfinished()
    pace = [0.0]  # s that pass with each look at the clock
    coach.studio.clock = accumulate(iter(lambda: pace[0], None)).__next__
    document.put(("transitions", 0, "name"), "Not saved yet")
    coach.works_on(document, transition=0)
    version = document.version
    coach.press("f6")
    coach.waits_for("Click a row")
    before = list(desk.outcomes)
    coach.click("Against", "Against: 2-3 zone")
    coach.waits_for("Click a row")
    assert len(desk.outcomes) == 4 and desk.outcomes != before
    points = sum(outcome.ending.points for outcome in desk.outcomes) / 4
    assert coach.sees("Not saved yet, 4 times") and coach.sees(f"POINTS PER TRY {points:.2f}")
    assert coach.sees("1 transition")

    coach.click("Watch a failure")
    coach.wait(3)
    screening = desk.screening
    assert screening.outcome == next(each for each in desk.outcomes if not each.ending.points)
    assert screening.sitting.spectator.settings.graphics.strategy
    screening.sitting.playback.seek(99)
    pace[0] = 1.0
    coach.wait(12)
    assert not desk.screening and coach.sees("Not saved yet, 4 times")
    assert str(screening.outcome) in coach.studio.message.text and document.version is version

    pace[0] = 0.0
    coach.press("escape")
    coach.press("f5")
    seeds = []
    for _ in range(2):
        coach.wait(3)
        seeds.append(desk.screening.outcome.seed)
        coach.base.messenger.send("f5")
        coach.wait(1)
    coach.wait(3)
    desk.screening.sitting.spectator.do("escape")
    coach.wait()
    assert seeds[0] != seeds[1] and not desk.screening and coach.studio.transition == 0


def test_the_wait_for_the_compiler_can_be_cancelled(coach, monkeypatch):
    started = []

    class Endless(tryouts.Preparation):
        def advance(self):
            started.append(self)
            return False

        def __exit__(self, *_):
            started.clear()

    monkeypatch.setattr(tryouts, "Preparation", Endless)
    monkeypatch.setattr(tryouts, "jobs_to_play", lambda _: [Job("Compiling it", "none", 1.0)])
    coach.works_on("direct")
    coach.press("f5")
    assert coach.sees("Compiling it") and started
    coach.press("escape")
    assert not (coach.studio.dialog or started or coach.designer.tryouts.screening)
