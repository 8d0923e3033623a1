"""`sideline learn`, and the same in Python."""

from pathlib import Path

import pytest

import sideline
from sim_core.behaviour.building import lessons_in
from sim_core.behaviour.file import load_style
from sim_core.recording.file import save_recording
from tests.tools.learning.scripted import Script, move

LEARN = "learn move.sideline --out a.behaviour"
OUT = Path("a.behaviour")


@pytest.fixture(autouse=True)
def _recordings(run):
    idle = Script(2.0)
    idle.match["live"] = 0
    scripts = {"move": move(), "idle": idle, "hoops": Script(2.0, "nba", "basketball")}
    for name, script in scripts.items():
        save_recording(script.recording(), Path(f"{name}.sideline"))


def lessons():
    return lessons_in(load_style(OUT).behaviour)


def test_it_writes_a_file_that_check_and_a_strategy_accept(run):
    status, out, _ = run(f"{LEARN} --credit \aUs")
    assert status == 0
    assert "6 decisions with the ball" in out
    assert [(it.name, it.credit) for it in load_style(OUT).sources] == [("move.sideline", " Us")]
    pasted = out[out.index("behaviour:\n") :]
    Path("mine.yaml").write_text(f"format: 1\nsport: soccer\nname: Mine\n{pasted}")
    status, out, _ = run("check a.behaviour mine.yaml")
    assert (status, out.splitlines()[0]) == (0, "a.behaviour: a valid behaviour")


@pytest.mark.parametrize(
    ("options", "with_ball"),
    [("--team red", 6), ("--team away", 0), ("--player p5", 3), ("--team home --player 8", 1),
     ("--from 2.5 --until 4.25", 2)],
)  # fmt: skip
def test_a_team_a_player_or_a_span_can_be_chosen(run, options, with_ball):
    assert run(f"{LEARN} {options}")[0] == 0
    assert lessons()[0] == with_ball


def test_parts_add_up_to_the_whole_and_nothing_is_learned_twice(run):
    run(LEARN)
    whole = lessons()
    for options in ("--replace --player p5 --ball-only", "--add --team away --until 3", "--add"):
        assert run(f"{LEARN} {options}")[0] == 0
    assert lessons() == whole
    before = OUT.read_bytes()
    Path("move.sideline").rename("copy.sideline")
    status, _, err = run("learn copy.sideline --out a.behaviour --add")
    assert (status, OUT.read_bytes()) == (2, before)
    assert "copy.sideline was learned before, as move.sideline" in err


def test_a_match_that_was_played_on_adds_only_its_new_part():
    so_far, whole = (sideline.Game(move().recording(until)) for until in (3.6, 10.0))
    first = sideline.learn(so_far, out=OUT, ball_only=True)
    second = sideline.learn(whole, out=OUT, ball_only=True, add=True)
    assert (first.with_ball, second.with_ball) == (4, 2)
    assert "Only what is new" in second.warnings[0]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("move.sideline", "a.behaviour: exists already. Give --add"),
        ("move.sideline --add --replace", "contradict"),
        ("move.sideline hoops.sideline --replace", "hoops.sideline: is basketball"),
        ("move.sideline idle.sideline --replace", "idle.sideline: has nothing to learn from"),
        ("move.sideline none.sideline --replace", "none.sideline: No such file"),
        ("a.behaviour --replace", "is a learned behaviour, not tracking data"),
        ("move.sideline --replace --played", "nobody took over"),
        ("move.sideline --replace --team rovers", "two teams called 'rovers'"),
        ("move.sideline --replace --team green", "--team home for Red Rovers"),
        ("move.sideline --replace --player 8", "8 P7 of Red Rovers; 8 P18 of Blue Rovers"),
        ("move.sideline --replace --player 40", "no player '40'"),
        ("move.sideline --replace --from 99", "ends at 10 s"),
        ("move.sideline --replace --from nan", "out of range"),
        ("move.sideline --replace --from 3 --until 2", "not after the start"),
        ("move.sideline --replace --out move.sideline", "Try move.behaviour"),
    ],
)
def test_bad_input_is_explained_and_loses_nothing(run, words, told):
    sideline.learn("move.sideline", out=OUT, ball_only=True)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, _, err = run(f"learn --out a.behaviour {words}")
    assert status == 2
    assert told in err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_damaged_file_fails_its_check_and_is_not_added_to(run):
    OUT.write_bytes(b"scribble")
    for line in ("check a.behaviour", f"{LEARN} --add"):
        status, _, err = run(line)
        assert (status, OUT.read_bytes()) == (2, b"scribble")
        assert err.startswith("a.behaviour: is not a behaviour file")


def test_what_another_program_wrote_meanwhile_is_kept():
    with pytest.raises(sideline.InputError, match="changed by something else"):
        sideline.learn("move.sideline", out=OUT, progress=lambda *_: OUT.write_bytes(b"theirs"))
    assert OUT.read_bytes() == b"theirs"
