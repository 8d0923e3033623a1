"""How far the chances from a rebuilt state are from those from the exact one.

python -m tools.lab.what_if.agreement RULES
"""

from random import Random
from typing import Any

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.source import Saved
from tools.coaching import Coach
from tools.estimates import mean
from tools.fixtures import arrange
from tools.lab.what_if.branching import Branch
from tools.lab.what_if.chances import chances
from tools.script import run_script
from tools.sports import SPORTS

_MOMENTS, _RUNS, _PLAYED_S = 16, 100, 2400.0
_BEFORE_A_SHOT_S = (-0.5, 2.0)
_ROOM_S = 60.0  # after the last moment


def compare(rules: str) -> None:
    """At moments of any kind, and at others about a shot, where the chance changes fastest."""
    sports = {name: sport for sport in SPORTS.values() for name in sport.rules}
    if (sport := sports.get(rules)) is None:
        raise InputError(f"There is no rule set {rules!r}. Choose from: {', '.join(sports)}.")
    fixture, luck = arrange(sport.name, *sport.contrasting, rules), Random(1)
    match: Any = fixture.match(1)
    match.extend_to(_PLAYED_S)
    coach, recording = Coach(fixture, match), match.recording
    shots = recording.events["time"][recording.events["kind"] == Kind.SHOT].tolist()
    samples = {
        "any moment": [luck.uniform(0.0, recording.duration - _ROOM_S) for _ in range(_MOMENTS)],
        "about a shot": [
            luck.choice(shots) - luck.uniform(*_BEFORE_A_SHOT_S) for _ in range(_MOMENTS)
        ],
    }
    for name, times in samples.items():
        pairs = []
        for time in times:
            rebuilt = Branch(Saved(recording), time, from_frames=True)
            exact = Branch(match, rebuilt.time, coach=coach)
            found = [chances(each, _RUNS) for each in (exact, rebuilt)]
            pairs.append([(each.home.chance, each.away.chance) for each in found])
        print(f"{rules}, {name}: {_summary(np.array(pairs))}")


def _summary(pairs: Any) -> str:
    """`pairs` has the shape (moments, exact and rebuilt, home and away)."""
    favourite = pairs.sum(axis=1).argmax(axis=1)
    exact, rebuilt = pairs[np.arange(len(pairs)), :, favourite].T
    both = (exact + rebuilt) / 2
    apart = np.sqrt(np.mean((rebuilt - exact) ** 2))
    by_luck = np.sqrt(np.mean(2 * both * (1 - both) / _RUNS))
    return (
        f"the likelier side has {exact.mean():.1%} from the exact state, and "
        f"{mean(100 * (rebuilt - exact))} points more from the rebuilt one; "
        f"RMS gap {100 * apart:.1f}, and {100 * by_luck:.1f} by sampling alone"
    )


if __name__ == "__main__":
    run_script(compare)
