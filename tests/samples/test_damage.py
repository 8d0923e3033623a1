"""No damaged file gives a traceback. SIDELINE_FUZZ=START:STOP tries other seeds, or more."""

import gzip
import lzma
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from animation.bvh import read_bvh
from models.guest.figure import read_guest
from sim_core.errors import InputError
from sim_core.recording.file import load_recording
from sim_core.statistics import box_score
from strategies.check import check_file
from strategies.compile import compile_soccer_team, compile_team
from strategies.explain import explain_plays
from strategies.load import load_strategy, strategy_warnings
from tests.animation.test_bvh import ARM
from tests.guests.puppet import Puppet
from tests.samples.damage import damaged
from tests.samples.test_stored_formats import OPENERS, SAMPLES
from tests.tools.importing.readers import test_sportvu
from tests.tools.importing.readers.providers.samples import MATCHES, sample
from tests.tools.importing.readers.robocup import logs
from tests.tools.importing.readers.robocup.test_humanoids import half
from tests.tools.importing.readers.robocup.test_rcg import GOAL
from tests.tools.importing.test_formats import zipped
from tools.designer.model.drafts import read_draft
from tools.importing.pipeline import read_match
from tools.lab.comparison_file import load_comparison
from tools.lab.report.comparison_page import comparison_page
from tools.tables import events_table

SEEDS = range(*map(int, os.environ.get("SIDELINE_FUZZ", "0:10").split(":")))


def play(path):
    strategy_warnings(path)
    strategy = load_strategy(path)
    explain_plays(strategy)
    (compile_soccer_team if strategy.sport == "soccer" else compile_team)(strategy)


def check(path):
    if not (verdict := check_file(path)).playable:
        raise InputError(str(verdict.problems[0]))


def watch(path):
    recording = load_recording(path)
    return recording.frames(), box_score(recording), events_table(recording)


def read(path):
    return read_match([path])


def stored(name):
    return (SAMPLES / name).read_bytes()


def puppet(name):
    with tempfile.TemporaryDirectory() as folder:
        return Puppet().write(Path(folder, name)).read_bytes()


USES = OPENERS | {
    **dict.fromkeys(("basketball.yaml", "soccer.yaml"), play),
    **dict.fromkeys(("defence.csv", "defence.xlsx", "roster.csv", "squad.csv"), check),
    **dict.fromkeys(("game.sideline", "what-if.sideline"), watch),
    "pair.comparison": lambda path: comparison_page(load_comparison(path)),
    "draft.json": lambda path: read_draft(path).document(),
    **dict.fromkeys(("tracking.csv", "tracking.parquet"), read),
    "events.csv": lambda path: read_match([SAMPLES / "tracking.csv", path]),
}
MADE = {  # what makes each, and what uses it
    "tracking.gz": (lambda: gzip.compress(stored("tracking.csv"), mtime=0), read),
    "tracking.xz": (lambda: lzma.compress(stored("tracking.csv")), read),
    "tracking.zip": (lambda: zipped({"t.csv": stored("tracking.csv")}), read),
    "text.rcg": (lambda: logs.rcg_text(GOAL), read),
    "json.rcg": (lambda: logs.rcg_json(GOAL), read),
    "half.rpl3d": (lambda: logs.rpl3d(half()[:30]), read),
    "sparkmonitor.log": (lambda: logs.spark(half()[:30]), read),
    "sportvu.json": (lambda: test_sportvu.whole_game(test_sportvu.PLAY), read),
    "arm.bvh": (ARM.encode, read_bvh),
    "arm.bvh.xz": (lambda: lzma.compress(ARM.encode()), read_bvh),
    "rig.glb": (lambda: puppet("rig.glb"), read_guest),
    "rig.gltf": (lambda: puppet("rig.gltf"), read_guest),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(SAMPLES, tmp_path_factory.mktemp("samples"), dirs_exist_ok=True)


def assert_read_or_refused(path, content, use, seeds):
    """Any other error is raised, with its seed."""
    for seed in seeds:
        path.write_bytes(damaged(content, seed))
        try:
            use(path)
        except InputError as refusal:
            assert str(path.parent) in str(refusal), f"seed {seed} is refused without a file's name"
        except Exception as error:
            error.add_note(f"{path.name}, seed {seed}")
            raise
    path.write_bytes(content)


@pytest.mark.parametrize("name", [*USES, *MADE])
def test_a_damaged_file_is_read_or_refused_by_name(folder, name):
    make, use = MADE.get(name) or (lambda: stored(name), USES[name])
    assert_read_or_refused(folder / name, make(), use, SEEDS)


@pytest.mark.parametrize("match", MATCHES)
def test_a_providers_damaged_file_is_read_or_refused_by_name(tmp_path, match):
    paths = {tmp_path / name: sample(name) for name in MATCHES[match]}
    for path, content in paths.items():
        path.write_bytes(content)
    for index, (path, content) in enumerate(paths.items()):
        seeds = SEEDS[index :: 2 * len(paths)]
        assert_read_or_refused(path, content, lambda _: read_match(paths), seeds)
