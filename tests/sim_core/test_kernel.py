"""Records, random numbers and the kernel cache."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import numpy as np
import pytest

from sim_core import kernel_cache
from sim_core.errors import InputError
from sim_core.files import atomic_write
from sim_core.kits import clashes, opposite_of, visitors_kit
from sim_core.luck import Luck, normal, seed_luck, uniform
from sim_core.recording.header import Side
from sim_core.records import Record, blank, copy_of, dtype_of, filled

ROOT = Path(__file__).parents[2]
DRAW = """
import json
from sim_core.kernel import entry
from sim_core.luck import Luck, seed_luck, uniform
from sim_core.records import blank

@entry
def draw(luck):
    return uniform(luck)

luck = blank(Luck)
seed_luck(luck, 7, 0)
print(json.dumps([draw(luck), len(draw.stats().cache_misses)]))
"""


class Point(Record):
    x: float = 2.0


class Shape(Record):
    closed: bool
    centre: Point
    corners: Annotated[list[Point], 3]


def stream(seed, number):
    luck = blank(Luck)
    seed_luck(luck, seed, number)
    return luck


def test_records_nest_copy_and_take_defaults():
    shape = filled(Shape, centre=filled(Point))
    twin = copy_of(shape)
    shape.corners[1].x = 5.0
    assert (shape.centre.x, shape.corners[1].x, twin.corners[1].x) == (2.0, 5.0, 0.0)
    assert dtype_of(Shape).fields["centre"][1] % 8 == 0


def test_a_field_that_numpy_would_hide_is_refused():
    class Hidden(Record):
        size: int

    with pytest.raises(TypeError, match="size"):
        blank(Hidden)


def test_streams_repeat_and_are_independent():
    one, again, other = (
        [normal(s, 2.0) for _ in range(2000)] for s in map(stream, (1, 1, 1), (0, 0, 1))
    )
    assert one == again
    assert np.std(one) == pytest.approx(2.0, abs=0.1)
    assert abs(np.corrcoef(one, other)[0, 1]) < 0.08


def test_the_cache_serves_a_second_process_and_survives_damage(tmp_path):
    script = tmp_path / "draw.py"
    script.write_text(DRAW)

    def draw(cache):
        environment = os.environ | {"SIDELINE_CACHE": str(cache), "PYTHONPATH": str(ROOT)}
        return json.loads(subprocess.check_output([sys.executable, script], env=environment))

    expected, cache = uniform(stream(7, 0)), tmp_path / "cache"
    assert [draw(cache), draw(cache)] == [[expected, 1], [expected, 0]]
    (file,) = cache.rglob("*.code")
    code = bytearray(file.read_bytes())
    code[len(code) // 2] ^= 1
    file.write_bytes(code)
    assert draw(cache) == [expected, 1]
    assert kernel_cache.read_code(file)
    assert draw(script / "not a folder") == [expected, 1]


def test_the_cache_follows_imports_through_other_files():
    sources = kernel_cache._sources("sim_core.basketball.step")
    assert {"sim_core.planning.ellipse", "sim_core.anatomy"} <= set(sources)
    assert not any(name.startswith("animation") for name in sources)


def test_a_failed_write_leaves_the_old_file_alone(tmp_path):
    path = tmp_path / "kept.txt"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    with pytest.raises(InputError, match="no folder"), atomic_write(tmp_path / "absent" / "a"):
        pass


def test_shirts_clash_when_they_look_alike():
    assert clashes("#101840", "#000000") and clashes("#ffffff", "#f0e8d0")
    assert not clashes("#ffffff", "#c02030")
    assert (opposite_of("#101840"), opposite_of("#f0e8d0")) == ("#ffffff", "#000000")


@pytest.mark.parametrize(
    ("first", "change", "worn"),
    [
        ("#c02030", "#ffffff", ("#c02030", "#eeeeee")),
        ("#000000", "#c02030", ("#c02030", "#eeeeee")),
        ("#000000", "#101030", ("#ffffff", "#000000")),
    ],
)
def test_visitors_wear_the_first_kit_that_does_not_clash(first, change, worn):
    shirts = ("#101840", first, change)
    kit = visitors_kit(*(Side(name="", short_name="", shirt=s, trim="#eeeeee") for s in shirts))
    assert (kit.shirt, kit.trim) == worn
