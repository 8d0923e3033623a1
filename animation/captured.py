"""The gaits that `python -m tools.gaits` has fitted to motion capture."""

import json
from pathlib import Path

from animation.gaits import Gait
from animation.swing import Swing

FITTED = Path(__file__).parent / "common" / "captured.json"
FORMAT = 1


def captured(name: str) -> Gait:
    fit = json.loads(FITTED.read_text("utf-8"))["gaits"][name]
    return Gait(**fit["figures"], waves=fit["waves"], swing=Swing(**fit["swing"]))
