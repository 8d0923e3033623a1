"""What basketball is fitted to: the NBA's season of 2024-25, its shot logs of 2014-15 for the
nearest defender, and the EuroLeague's season of 2022-23 for FIBA's rules."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from sim_core.basketball.leagues import tuning_for
from sim_core.basketball.match import Match
from sim_core.statistics import box_score
from tools.calibrate.fit import Knob, Target
from tools.calibrate.shot_log import shot_log
from tools.fixtures import Fixture

_A_TEAM = {  # the NBA's mean, and the EuroLeague's
    "points": (113.8, 80.7), "fga": (89.2, 60.9), "fg3a": (37.6, 25.1), "fta": (21.7, 18.4),
    "oreb": (11.1, 10.2), "dreb": (33.0, 23.0), "assists": (26.6, 17.0), "steals": (8.2, 6.5),
    "blocks": (4.9, 2.4), "turnovers": (13.5, 12.3), "fouls": (18.6, 20.8),
}  # fmt: skip
_RATES = {
    ("fgm", "fga"): (0.467, 0.470),
    ("fg3m", "fg3a"): (0.360, 0.362),
    ("ftm", "fta"): (0.780, 0.784),
}
ZONES = {
    "restricted area": 0.279, "paint": 0.203, "mid-range": 0.098, "corner three": 0.107,
    "other three": 0.314,
}  # fmt: skip
# The share made, by the feet at which each band starts.
BY_DISTANCE = {
    0: 0.697, 3: 0.480, 6: 0.436, 10: 0.444, 16: 0.401, 22: 0.387, 24: 0.362, 26: 0.357, 28: 0.330,
}  # fmt: skip
BY_DEFENDER = {  # with the nearest defender from 0, 2, 4 and 6 feet
    "two from 0": (0.511, 0.639, 0.807, 0.934),
    "two from 5": (0.398, 0.436, 0.528, 0.630),
    "two from 10": (0.352, 0.384, 0.431, 0.528),
    "two from 16": (0.326, 0.362, 0.400, 0.444),
    "three": (0.223, 0.307, 0.346, 0.384),
}
WELL_FILLED = 0.025  # the share of all shots that a cell needs, to be judged
_CELLS = {f"{feet} ft": made for feet, made in BY_DISTANCE.items()} | {
    f"{shot}, defender {2 * column}": made
    for shot, row in BY_DEFENDER.items()
    for column, made in enumerate(row)
}
_RARE = (  # too few to fit to
    "10, defender 0", "16, defender 0", "three, defender 0", "10, defender 6", "5, defender 6",
    "16, defender 6", "26 ft", "28 ft",
)  # fmt: skip


def _totals(league: int) -> list[Target]:
    return [
        *(Target(name, "teams", means[league], 0.03) for name, means in _A_TEAM.items()),
        *(Target(*names, rates[league], 0.015) for names, rates in _RATES.items()),
    ]


TARGETS = {
    "nba": [
        *_totals(0),
        *(Target(zone, "fga", share, 0.015 / share) for zone, share in ZONES.items()),
        *(
            Target(f"made {cell}", cell, made, 0.025 / made)
            for cell, made in _CELLS.items()
            if not cell.endswith(_RARE)
        ),
    ],
    "fiba": _totals(1),
}
_LEAGUE = {
    "tempo": Knob(0.08), "worth_of_possession": Knob(0.03), "three_liking": Knob(0.025),
    "assist_within": Knob(0.15), "crashes_within": Knob(0.12), "block": Knob(0.2, 1.0),
    "interception": Knob(0.2), "wild_pass": Knob(0.3), "shooting_foul": Knob(0.15),
    "bump_foul": Knob(0.25), "spread_three": Knob(0.025), "spread_free_throw": Knob(0.05),
    "spread_at_rim": Knob(0.1),
}  # fmt: skip
KNOBS = {
    "fiba": _LEAGUE | {"calls_at": Knob(0.06), "drive_liking": Knob(0.03)},
    "nba": _LEAGUE | {
        "spread_close": Knob(0.08), "spread_short": Knob(0.07), "spread_mid": Knob(0.07),
        "spread_long": Knob(0.07), "contest_at_rim": Knob(0.2), "contest_short": Knob(0.3),
        "contest_outside": Knob(0.3), "short_liking": Knob(0.06), "mid_liking": Knob(0.06),
        "corner_liking": Knob(0.035), "drive_liking": Knob(0.03),
    },
}  # fmt: skip


def count(fixture: Fixture, seed: int, values: dict[str, float]) -> Counter[str]:
    tuning = tuning_for(fixture.rules, **values)
    match = Match(
        fixture.home, fixture.away, seed, rules=fixture.rules, frames=False, tuning=tuning
    )
    box = box_score(match.play_out())
    totals = Counter(asdict(box.home)) + Counter(asdict(box.away)) + Counter(teams=2)
    return totals + shot_log(match.recording, list(BY_DISTANCE))


def summary(counts: Counter[str]) -> Iterator[str]:
    variation = sum(abs(counts[zone] / counts["fga"] - share) for zone, share in ZONES.items()) / 2
    yield f"zones: total variation distance {variation:.3f}"
    for cell, real in _CELLS.items():
        share, made = counts[cell] / counts["fga"], counts[f"made {cell}"] / max(counts[cell], 1)
        thin = "" if share >= WELL_FILLED else "  (few)"
        yield f"{cell:26}{share:7.1%} of shots, {made:6.1%} made, {100 * (made - real):+5.1f}{thin}"
