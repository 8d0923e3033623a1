import json

import pytest
from PIL import Image

from sim_core.recording.file import save_recording
from tests.sim_core.prediction.drills import drill


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drills")
    soccer = drill(3, sport="soccer", rules="ifab")
    for name, each in {"a": drill(20), "b": drill(15, 1), "short": drill(3), "s": soccer}.items():
        save_recording(each, folder / f"{name}.sideline")
    return folder


@pytest.fixture
def predict(run, folder, monkeypatch):
    monkeypatch.chdir(folder)
    return lambda line: run(f"predict {line}")


def test_it_prints_a_table_and_plots_it(predict, folder):
    code, out, _ = predict("a.sideline --ahead 1 --ahead 3 --out plot.png")
    assert code == 0
    assert "Kinematic" in out
    assert "3 s" in out
    with Image.open(folder / "plot.png") as plot:
        assert plot.size == (1200, 750)


def test_json_says_what_was_asked(predict):
    _, out, _ = predict("a.sideline --database b.sideline --ahead 2 --grid 16x9 --sigma 2 --json")
    report = json.loads(out)
    assert (report["grid"], report["sigma"], report["ahead"]) == ([16, 9], 2, [2])
    assert (report["entries"], report["moments"], len(report["scores"])) == (65, 90, 7)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("short.sideline", "short.sideline: too short"),
        ("a.sideline --database short.sideline", "short.sideline: too short"),
        ("a.sideline --ahead 1 --share 0.99", "0 moments to judge"),
        ("a.sideline --database s.sideline", "s.sideline: is soccer, and a.sideline is basketball"),
        ("a.sideline --database a.sideline", "holds the answers"),
        ("a.sideline --database b.sideline --share 0.5", "Keep one"),
        ("a.sideline --share 1", "between 0 and 1"),
        ("a.sideline --ahead nan", "steps of 0.2"),
        ("a.sideline --ahead 0.3", "steps of 0.2"),
        ("a.sideline --grid 32", "as in 32x21"),
        ("a.sideline --grid 900x900", "out of range"),
        ("a.sideline --sigma 0", "out of range"),
        ("a.sideline --out plot.txt", "a plot is a .png"),
    ],
)
def test_bad_input_is_refused(predict, line, words):
    code, _, error = predict(line)
    assert code == 2
    assert words in error
