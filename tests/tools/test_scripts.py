"""The developer's tools that are run as `python -m`."""

import pytest

from tools.bench import prediction
from tools.calibrate.__main__ import calibrate
from tools.lab.what_if import agreement
from tools.script import run_script


@pytest.mark.parametrize(
    ("main", "line", "said"),
    [
        (calibrate, "chess", "does not play the sport 'chess'"),
        (calibrate, "soccer --rules five", "no real figures for five"),
        (calibrate, "soccer luck=1", "no such tunable"),
        (calibrate, "soccer near_appetite", "=NUMBER, above 0"),
        (calibrate, "soccer near_appetite=0", "=NUMBER, above 0"),
        (agreement.compare, "chess", "chess"),
        (prediction.main, "missing.sideline", "missing.sideline"),
    ],
)
def test_bad_input_is_told_without_a_traceback(main, line, said, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tool", *line.split()])
    with pytest.raises(SystemExit, match="2"):
        run_script(main)
    assert said in capsys.readouterr().err
