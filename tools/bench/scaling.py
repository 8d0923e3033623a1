"""Whether ten times the maps, matches or tracking rows cost ten times as much, or more.

Each size is measured in a process of its own, which first does the job at a size too small to
count, so that imports and loading the compiled game are left out.
"""

import gc
import json
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from sim_core.planning.limits import MAX_MAPS, MAX_TRANSITIONS
from strategies.advice import advise
from strategies.load import load_strategy
from tools.bench.first_start import report_of
from tools.bench.importing import memory_bytes
from tools.bench.rows import Row
from tools.fixtures import Fixture, arrange, sport_named
from tools.scoresheet import season_sheet
from tools.season import play_season
from tools.sports import Sport

MAPS = (25, 250)
MATCHES = (20, 200)
SHARES_OF_A_MATCH = (0.1, 1.0)
_TRANSITIONS_A_MAP, _ROLES = 2, range(1, 6)
_WAYPOINTS = {"basketball": 2, "soccer": 1}  # of each path: as many as the largest may have
_SHORT_MINUTES, _TINY_SHARE = 1.0, 0.01
_ATTACKING_ENDS = {"basketball": (3.0, 12.0, 6.0), "soccer": (10.0, 45.0, 25.0)}  # m: x, x and ±y

Stages = Iterator[str]  # a job, which yields each stage's name as it ends


def measure_scaling(sport: Sport) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tiny, *files = (_strategy(folder, sport, it, _TRANSITIONS_A_MAP * it) for it in (2, *MAPS))
        sizes = {f"{maps} maps": file for maps, file in zip(MAPS, files, strict=True)}
        largest = _strategy(folder, sport, MAX_MAPS, MAX_TRANSITIONS)
        sizes[f"the largest strategy, {largest.stat().st_size / 2**20:.1f} MB"] = largest
        yield from _rows(_maps, sport, tiny, sizes)
        yield from _rows(_matches, sport, 1, {f"{it} short matches": it for it in MATCHES})
        (_, tiny), *tables = _tables(folder, sport)
        yield from _rows(_import, sport, tiny, {f"{rows:,} rows": path for rows, path in tables})


def _rows(
    job: Callable[[str, str], Stages], sport: Sport, tiny: object, sizes: Mapping[str, object]
) -> Iterator[Row]:
    for title, size in sizes.items():
        arguments = ["-m", __name__, job.__name__, sport.name, str(tiny), str(size)]
        seconds, grown = report_of(arguments, {})
        memory = "" if grown is None else f"; {grown / 1e6:.0f} MB more"
        yield title, f"CPU s: {', '.join(f'{name} {it:.2f}' for name, it in seconds)}{memory}"


def _maps(sport: str, path: str) -> Stages:
    strategy = load_strategy(Path(path))
    yield "load"
    list(advise(strategy))
    yield "check"
    played = sport_named(sport)
    home, away = played.team_sheets(strategy, strategy, played.rules[0])
    yield "compile"
    Fixture(home, away, played, played.rules[0], None, False).match(1, frames=False).play_out()
    yield "play"


def _matches(sport: str, count: str) -> Stages:
    fixture = arrange(sport, minutes=_SHORT_MINUTES)
    season_sheet(fixture, list(play_season(fixture, 1, int(count), jobs=1)))
    yield "simulate"


def _import(_: str, path: str) -> Stages:
    from tools.importing.pipeline import import_match

    import_match([Path(path)])
    yield "import"


def _strategy(folder: Path, sport: Sport, maps: int, transitions: int) -> Path:
    """Drawn at random. Every other transition ends in a shot."""
    luck, (near, far, wide) = random.Random(1), _ATTACKING_ENDS[sport.name]
    waypoints = range(_WAYPOINTS[sport.name])

    def spot() -> list[float]:
        return [round(luck.uniform(near, far), 1), round(luck.uniform(-wide, wide), 1)]

    def transition(index: int) -> dict[str, Any]:
        origin = index % maps
        ends = {"from": f"Map {origin}", "to": f"Map {(origin + luck.randrange(1, maps)) % maps}"}
        legs = {role: [{"to": spot(), "speed": 4} for _ in waypoints] for role in _ROLES}
        paths = {role: [*path, {"speed": 4}] for role, path in legs.items()}
        return {**ends, "risk": 0.2, "paths": paths} | ({"shot": 5} if index // maps % 2 else {})

    drawn = {
        f"Map {index}": {"reward": 0.5, "ball": 2, "roles": {it: {"at": spot()} for it in _ROLES}}
        for index in range(maps)
    }
    heading = {"format": 1, "sport": sport.name, "name": "At random"}
    data = heading | {"maps": drawn, "transitions": [*map(transition, range(transitions))]}
    path = folder / f"{maps}.yaml"
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    path.write_text(yaml.dump(data, Dumper=dumper, indent=4), "utf-8")
    return path


def _tables(folder: Path, sport: Sport) -> Iterator[tuple[int, Path]]:
    """The first rows of a match, as CSV files: how many, and the file. The first is tiny."""
    from tools.tables import tracking_table, write_table

    whole = tracking_table(arrange(sport.name).match(1).play_out())
    for share in (_TINY_SHARE, *SHARES_OF_A_MATCH):
        rows, path = round(share * len(whole)), folder / f"{share}.csv"
        write_table(whole.slice(0, rows), path)
        yield rows, path


def _costs(job: Callable[[str, str], Stages], sport: str, tiny: str, size: str) -> Any:
    """Each stage's CPU seconds, and by how many bytes the process grew at most."""
    list(job(sport, tiny))
    gc.freeze()  # or only the larger size would pay for a collection of all that is imported
    seconds, before, began = [], memory_bytes("VmRSS"), time.process_time()
    for stage in job(sport, size):
        seconds.append((stage, time.process_time() - began))
        began = time.process_time()
    peak = memory_bytes("VmHWM")
    return seconds, peak - before if peak and before else None


if __name__ == "__main__":
    _JOBS = {job.__name__: job for job in (_maps, _matches, _import)}
    print(json.dumps(_costs(_JOBS[sys.argv[1]], *sys.argv[2:])))
