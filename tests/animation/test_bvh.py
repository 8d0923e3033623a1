import gzip
import lzma

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation

from animation import bvh
from animation.bvh import read_bvh
from sim_core.errors import InputError

ARM = """HIERARCHY
ROOT rig:Upper Arm
{
  OFFSET 0 0 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Forearm {
    OFFSET 2 0 0
    CHANNELS 1 Zrotation
    End Site
    {
      OFFSET 1 0 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.04
0 0 0 0 0 0 0
5 6 7 90 0 0 90
"""


def read(folder, text=ARM):
    (folder / "arm.bvh").write_text(text, encoding="utf-8", newline="")
    return read_bvh(folder / "arm.bvh")


def test_joints_are_placed_in_the_world(tmp_path):
    capture = read(tmp_path)
    assert capture.names == ("rig:Upper Arm", "Forearm", "Forearm end")
    assert (capture.parents, capture.frame_time) == ((-1, 0, 1), 0.04)
    assert_allclose(capture.positions[0], [(0, 0, 0), (2, 0, 0), (3, 0, 0)])
    assert_allclose(capture.positions[1], [(5, 6, 7), (5, 8, 7), (4, 8, 7)])
    with pytest.raises(InputError, match="nearest name is 'Forearm'"):
        capture.index("forearm")


@pytest.mark.parametrize("order", ["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"])
def test_rotations_apply_in_the_order_of_their_channels(tmp_path, order):
    text = ARM.replace("Zrotation Xrotation Yrotation", " ".join(f"{a}rotation" for a in order))
    capture = read(tmp_path, text.replace("90 0 0 90", "20 -50 130 0"))
    expected = Rotation.from_euler(order, (20, -50, 130), degrees=True).as_matrix()
    assert_allclose(capture.rotations[1, 0], expected, atol=1e-12)


@pytest.mark.parametrize("packer, suffix", [(gzip, "gz"), (lzma, "xz")])
def test_a_packed_file_is_unpacked_within_the_limit(tmp_path, monkeypatch, packer, suffix):
    path = tmp_path / f"arm.bvh.{suffix}"
    path.write_bytes(packer.compress(ARM.encode()))
    assert np.array_equal(read_bvh(path).positions, read(tmp_path).positions)
    monkeypatch.setattr(bvh, "MOST_BYTES", 100)
    with pytest.raises(InputError, match="is over"):
        read_bvh(path)
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(InputError, match="cannot be read"):
        read_bvh(path)


def test_a_file_from_windows_reads_the_same(tmp_path):
    windows = read(tmp_path, "\ufeff" + ARM.replace("\n", " \r\n\r\n").replace("MOTION", "Motion"))
    assert np.array_equal(windows.positions, read(tmp_path).positions)


@pytest.mark.parametrize(
    "right, wrong, message",
    [
        ("HIERARCHY", "glTF", "line 1: 'glTF' stands where HIERARCHY"),
        ("OFFSET 2 0 0", "OFFSET 2,5 0 0", "line 7: '2,5' stands where a number"),
        ("1 Zrotation", "1 Wrotation", "line 8: 'Wrotation'"),
        ("Forearm {", "Forearm", "line 7: .* Add the brace"),
        ("MOTION", "ROOT Other", "line 15: a second skeleton"),
        ("Frames: 2", "Frames: 3", "2 lines of motion, but the header says 3"),
        ("Frames: 2", "Frames: 99999999", "line 16: there are 1e"),
        ("0.04", "25", "line 17: a frame lasts 25 s"),
        ("5 6 7 90", "5 6 90", "line 19: has 6 numbers for 7 channels"),
        ("5 6 7", "5 nan 7", "line 19: 'nan' is no usable number"),
        ("5 6 7", "5 6,1 7", "line 19: '6,1' is no usable number"),
        (ARM[ARM.index("    End") :], "", "line 8: the file ends"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, right, wrong, message):
    with pytest.raises(InputError, match=f"arm.bvh.*{message}"):
        read(tmp_path, ARM.replace(right, wrong))
