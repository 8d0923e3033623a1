"""python -m tools.gaits FOLDER: rewrite the fitted gaits from the CMU clips in that folder."""

import json
import re
from pathlib import Path
from typing import Annotated, Any

import typer

from animation.bvh import read_bvh
from animation.captured import FITTED, FORMAT
from sim_core.errors import InputError
from sim_core.files import atomic_write
from tools.gaits.cycles import cycles_of
from tools.gaits.fit import fitted
from tools.gaits.signals import signals_of
from tools.script import run_script

CREDIT = "Fitted to CMU Graphics Lab motion capture, mocap.cs.cmu.edu, funded by NSF EIA-0196217"
WALKS = {"stroll": ("07_04", "16_31"), "walk": ("07_01", "08_01")}
RUNS = {"jog": ("02_03", "16_35"), "run": ("09_01", "16_55", "127_06")}


def fit_gait(folder: Path, name: str) -> dict[str, Any]:
    clips = (WALKS | RUNS)[name]
    cycles = [
        cycle
        for capture in (read_bvh(_find(folder, clip)) for clip in clips)
        for side in ("Right", "Left")
        for cycle in cycles_of(signals_of(capture, side), running=name in RUNS)
    ]
    if not cycles:
        raise InputError(f"{folder}: {', '.join(clips)} have no steady stride. Use CMU's own.")
    return {"clips": list(clips), **fitted(cycles)}


def _find(folder: Path, clip: str) -> Path:
    for path in sorted(folder.glob(f"{clip}.bvh*")):
        return path
    raise InputError(f"{folder}: has no {clip}.bvh. Name a folder of CMU's clips as BVH.")


def main(
    folder: Annotated[Path, typer.Argument(help="Of CMU's clips, as BVH with y up.")],
    out: Annotated[Path, typer.Option(help="The file to write.")] = FITTED,
) -> None:
    gaits = {name: fit_gait(folder, name) for name in WALKS | RUNS}
    text = json.dumps({"format": FORMAT, "credit": CREDIT, "gaits": gaits}, indent=1)
    with atomic_write(out) as draft:  # with each curve on one line
        draft.write_text(re.sub(r"\[[^:{}]*\]", _on_one_line, text) + "\n", "utf-8")
    for name, gait in gaits.items():
        typer.echo(f"{name}: {gait['strides']} strides at {gait['figures']['speed']:.2f} m/s")


def _on_one_line(match: re.Match[str]) -> str:
    return json.dumps(json.loads(match[0]))


if __name__ == "__main__":
    run_script(main)
