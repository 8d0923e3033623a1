"""Beyond each limit of docs/limits.md comes a refusal, before the work is done."""

import bz2
import gzip
import io
import json
import lzma
import zipfile

import numpy as np
import pyarrow as pa
import pytest
from pyarrow import parquet

from sim_core.errors import InputError
from sim_core.recording import file as recording_file
from strategies import explain
from strategies.csv_file import MAX_ROWS
from strategies.defence import read_defence
from strategies.load import load_strategy
from strategies.problems import PROBLEMS_SHOWN
from tests.samples.test_stored_formats import SAMPLES
from tests.strategies.mistakes import problems
from tests.strategies.samples import HEADING, written
from tests.tools.importing.tables import TRACKING, read
from tools.importing import inputs
from tools.importing.readers.table import parquet_sheet

SWOLLEN = TRACKING.encode() + b"\n" * 2**20


def zipped(content, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        archive.writestr("t.csv", content)
    return packed.getvalue()


def zstd(content):
    return pa.compress(content, "zstd", asbytes=True)


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress, bz2.compress, zstd, zipped])
def test_what_swells_like_no_match_is_refused(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(inputs, "_FREE_BYTES", 2**17)
    with pytest.raises(InputError, match="over 500 times its size"):
        read(tmp_path, pack(SWOLLEN))


def test_a_zip_that_cannot_be_unpacked_a_little_at_a_time_is_refused(tmp_path):
    with pytest.raises(InputError, match="Unpack the archive"):
        read(tmp_path, zipped(TRACKING, zipfile.ZIP_BZIP2))


@pytest.mark.parametrize(("rows", "team", "words"), [(11, "home", "rows"), (2, "h" * 1001, "cell")])
def test_a_parquet_table_is_measured_first(tmp_path, monkeypatch, rows, team, words):
    monkeypatch.setattr(parquet_sheet, "MAX_ROWS", 10)
    table = pa.Table.from_pylist([{"time": 0, "team": team, "player": 1, "x": 0, "y": 0}] * rows)
    parquet.write_table(table, packed := io.BytesIO())
    with pytest.raises(InputError, match=words):
        read(tmp_path, packed.getvalue())


def claiming(**claims):
    return "recording.json", lambda old: json.dumps(json.loads(old) | claims)


def endless_events(_):
    header = {"descr": [("time", "<f8")], "fortran_order": False, "shape": (10**12,)}
    np.lib.format.write_array_header_1_0(packed := io.BytesIO(), header)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        (*claiming(frame_count=10**9), "over 24 hours"),
        (*claiming(body_columns=dict.fromkeys(map(str, range(999)), 1)), "damaged"),
        ("events.npy", endless_events, "damaged"),
        ("paths.npy", lambda _: bytes(2**20), "unpacks to over"),
    ],
)
def test_a_recording_is_measured_first(tmp_path, monkeypatch, name, change, words):
    monkeypatch.setattr(recording_file, "MAX_UNPACKED_BYTES", 2**20)
    path = tmp_path / "large.sideline"
    with zipfile.ZipFile(SAMPLES / "what-if.sideline") as old, zipfile.ZipFile(path, "w") as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    with pytest.raises(InputError, match=words):
        recording_file.load_recording(path)


def test_a_long_table_is_refused(tmp_path):
    path = written(tmp_path, "a,b\n" * (MAX_ROWS + 1), "long.csv")
    assert "over 1,000 rows" in problems(path, read_defence)[0]


def test_too_many_maps_are_refused_before_the_rest_is_parsed(tmp_path):
    maps = "".join(f"  m{number}:\n" for number in range(300))
    (problem,) = problems(written(tmp_path, f"{HEADING}maps:\n{maps}]]] no YAML"))
    assert ":261: `maps` is too long" in problem


def test_a_long_text_cannot_be_multiplied_by_aliases(tmp_path):
    text = f"{HEADING}a: &a {'x' * 10_000}\nb: &b [{'*a, ' * 40}]\nc: [{'*b, ' * 40}]"
    assert "or 8 MB" in problems(written(tmp_path, text))[0]


def test_only_the_first_problems_are_looked_for(tmp_path):
    steps = "transitions:\n  - &lost {from: A, to: B, risk: 0}\n" + "  - {<<: *lost}\n" * 200
    with pytest.raises(InputError) as refusal:
        load_strategy(written(tmp_path, HEADING + steps))
    assert len(refusal.value.problems) <= PROBLEMS_SHOWN + 1


def test_the_openings_after_too_many_plays_are_sampled(monkeypatch):
    monkeypatch.setattr(explain, "MOST_LISTED", 1)
    first, *rest = explain.explain_plays("horns")
    assert first.exact and rest and all(choice.plays and not choice.exact for choice in rest)
