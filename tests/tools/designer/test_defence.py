"""The defence table as it is edited, and the tester."""

import pytest

from sim_core.basketball.court import nba_court
from sim_core.basketball.defending.areas import Zone, zone_of
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.basketball.defending.marking import Direction, Gaze
from sim_core.errors import InputError
from sim_core.planning.playbook import Allocation
from strategies.bundled import DEFENCES
from strategies.defence import read_defence
from strategies.defence_words import ON_BALL, Sides
from strategies.load import load_strategy
from tools.designer.model import defence_edits, rotation, storage
from tools.designer.model import defence_table as edits
from tools.designer.model.areas import middle_of, outlines
from tools.designer.model.defence_table import defence_of, table_of
from tools.designer.model.defence_tester import DefenceTester, Job

BUNDLED = DEFENCES.find("man-to-man").read_text("utf-8")
PICK_UP = Zone.TOP_KEY, ON_BALL, Sides.ANY
PLACES = ((7 - 6j), (11 - 7j), (10 - 1j), (13 + 5j), (4 + 4j))  # out of their usual order


@pytest.fixture
def document():
    return storage.blank("basketball", "Owls")


def changed(before, after):
    return [
        new for old, new in zip(before.split("\n"), after.split("\n"), strict=True) if old != new
    ]


def test_the_bundled_table_is_copied_at_the_first_edit(document, tmp_path):
    line = table_of(document).rule_for(PICK_UP).line
    edits.set_gaze(document, line, Gaze.TARGET)
    assert not document.is_changed
    edits.set_gaze(document, line, Gaze.BALL)
    storage.save(document, tmp_path / "owls.yaml")
    table = tmp_path / "owls-defence.csv"
    assert load_strategy(document.path).defence.table == str(table.resolve())
    assert read_defence(table).ball_in[Zone.TOP_KEY].on_ball.gaze == Gaze.BALL
    assert len(changed(BUNDLED, table.read_text("utf-8"))) == 1


def test_a_users_table_keeps_its_comments_spelling_and_delimiter(document, tmp_path):
    rows = [line.split(",")[:6] for line in BUNDLED.splitlines()[1:]]
    body = [";".join(row).replace(".", ",").replace("paint side", "PS") for row in rows]
    body[1] = 'home; "ball";any; arc;1;look target'
    text = "\n".join(["My table", "# by the coach", *body, "# the end", ""])
    (tmp_path / "mine.csv").write_text(text)
    defence_edits.use_table(document, str(tmp_path / "mine.csv"))
    edits.set_metres(document, 4, "distance", -0.5)
    assert changed(text, table_of(document).text) == ['home; "ball";any; arc;-0,5;look target']
    edits.set_direction(document, 4, Direction.BASKET)  # where a gap cannot be negative
    edits.set_note(document, 4, 'Tight; say "ball"')
    assert changed(text, table_of(document).text) == [
        "ball;target;side;direction;distance;gaze;note",
        'home; "ball";any; basket;0;look target;"Tight; say ""ball"""',
    ]


@pytest.mark.parametrize("typed", ["", "-", "11", "-1", "nan", "1,2,3", "1\n2"])
def test_a_bad_gap_is_refused(document, typed):
    rule = table_of(document).rule_for((Zone.WING, Zone.CORNER, Sides.SAME))
    with pytest.raises(InputError, match="from 0 to 10"):
        edits.set_metres(document, rule.line, "distance", typed)
    assert not document.is_changed


def test_the_outlines_share_out_the_court():
    assert len(outlines()) == 14
    for zone, outline in outlines():
        assert zone_of(nba_court(), middle_of(outline).real, middle_of(outline).imag) == zone


def test_the_row_that_is_shown_is_the_one_that_moves_him(document):
    tester = DefenceTester()
    left, right = tester.guards(document)[1:3]
    assert (left.case[2], right.case[2]) == (Sides.SAME, Sides.OPPOSITE)
    edits.split_sides(document, table_of(document).rule_for(right.case).line)
    line = table_of(document).rule_for(right.case).line
    edits.set_direction(document, line, Direction.BASKET)
    edits.set_metres(document, line, "shade", 0.0)
    edits.set_gaze(document, line, Gaze.TARGET)
    guards, man = tester.guards(document), tester.attackers[right.man].place
    assert guards[1].place == left.place
    assert (abs(guards[2].place - man), guards[2].looks_at) == (pytest.approx(0.6), man)


def test_each_allocation_and_a_match_up_pair_them_in_their_own_way(document):
    tester, pairings = DefenceTester(), {}
    for attacker, place in enumerate(PLACES):
        tester.move(attacker, place)
    for allocation in Allocation:
        defence_of(document).set("allocation", allocation)
        pairings[allocation] = tuple(guard.man for guard in tester.guards(document))
    assert pairings[Allocation.FIXED] == (0, 1, 2, 3, 4)
    assert len(set(pairings.values())) == 3
    rotation.set_match_up(document, 5, "1")
    assert tester.guards(document)[4].man == 0 != pairings[Allocation.MINIMAL][4]


def test_the_engines_own_records_give_the_same_defence(document, monkeypatch):
    quick = DefenceTester().guards(document)
    monkeypatch.setattr("tools.designer.model.defence_tester.unpacked", lambda record: record)
    assert DefenceTester().guards(document) == quick


def test_it_says_when_the_table_is_overruled(document):
    tester = DefenceTester()

    def jobs():
        return [guard.job for guard in tester.guards(document)]

    assert jobs() == [Job.TABLE] * 5
    tester.attackers[1].three = 0.9
    assert jobs()[1] == Job.DENY
    tester.holder = 4
    defence_edits.double_post(document, True)
    assert jobs().count(Job.HELP) == 1
    tester.holder = 0
    defence_of(document).set("scheme", Scheme.ZONE)
    assert jobs().count(Job.ZONE) == 4
    defence_of(document).set("scheme", Scheme.PRESS)
    tester.move(0, -8 + 0j)
    assert jobs().count(Job.PRESS) == 1


def test_a_coach_tries_his_defence_and_changes_a_row(coach, document):
    coach.works_on(document, "Defence")
    wing = coach.ui.places["attacker 2"]
    coach.drag("attacker 1", (wing.x - 50, wing.y))
    assert coach.sees("On the ball: wing") and not document.is_changed
    line = table_of(document).rule_for((Zone.WING, ON_BALL, Sides.ANY)).line
    coach.click("card 1")
    before = coach.ui.places["defender 1"]
    coach.click(f"stands {line}", f"stands {line}: To the centre")
    assert coach.ui.places["defender 1"].x < coach.ui.places["attacker 1"].x < before.x
    coach.click("view: Table", "ball filter", "ball filter: Ball: Wing")
    coach.type(f"distance {line}", "2.5")
    coach.press("enter")
    assert table_of(document).rules[line][4:6] == (Direction.CENTRE, 2.5)
    coach.click("Undo", "Undo")
    assert not document.is_changed


def test_a_lost_table_can_be_replaced(coach, document):
    document.put(("defence",), {"table": "lost.csv", "scheme": "box and one"})
    coach.works_on(document, "Defence")
    assert coach.sees("no such file") and coach.sees("cannot be read")
    coach.click("Clear “scheme”", "Table", "Table: Man-to-man")
    assert "defence" not in document.data and "attacker 1" in coach.ui.places
