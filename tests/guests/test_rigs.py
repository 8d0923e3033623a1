"""Reading a user's glTF humanoid."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from animation.guests.build import BONE
from game.stage.staging import staging_for
from models.guest import gltf, parts
from models.guest.detail import coarse
from models.guest.figure import read_guest
from models.guest.standing import LARGEST_HEAD
from models.mesh import joined, sheet
from sim_core.errors import InputError
from tests.guests.puppet import SKIN, Puppet


def mesh_of(guest):
    return joined(batch.mesh for batch in guest.levels[-1])


def read(puppet, folder, name="rig.glb", **options):
    return read_guest(puppet.write(folder / name), **options)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return read(Puppet(), tmp_path_factory.mktemp("plain"))


def test_he_stands_on_the_floor_in_our_axes_at_our_size(plain):
    points, at = mesh_of(plain).points, plain.build.at
    assert points[:, 2].min() == pytest.approx(0.0) and 1.9 < points[:, 2].max() < 2.1
    assert at[BONE["hand.R"], 0] > 0.8 and at[BONE["toes.R"], 1] > 0.1
    assert tuple(plain.levels[-1][0].picture[0, 0, :3]) == SKIN


def z_up_in_centimetres(puppet):
    puppet.root |= {"rotation": [0.5, 0.5, 0.5, 0.5], "scale": [100] * 3, "translation": [9, 8, 7]}


def opening_in_mid_dance(puppet):
    puppet.node("LeftArm")["rotation"] = puppet.node("Head")["rotation"] = [0.6, 0, 0, 0.8]


def with_a_moved_mesh_node(puppet):
    puppet.json["nodes"][-1]["translation"] = [5, 5, 5]


def interleaved(puppet):
    rows = np.hstack([np.full_like(puppet.points, 7.0), puppet.points]).astype("f4")
    view = puppet.view(rows.tobytes(), byteStride=24)
    puppet.json["accessors"][0] |= {"bufferView": view, "byteOffset": 12}


def sparse(puppet):
    wrong, rows = puppet.points.copy(), np.array([3, 40], "u2")
    wrong[rows] = 9.0
    puppet.primitive["attributes"]["POSITION"] = index = puppet.accessor(wrong, "f4")
    puppet.json["accessors"][index]["sparse"] = {
        "count": 2,
        "indices": {"bufferView": puppet.view(rows.tobytes()), "componentType": 5123},
        "values": {"bufferView": puppet.view(puppet.points[rows].astype("f4").tobytes())},
    }


def as_a_vrm(puppet):
    bones = {}
    for index, name in enumerate(puppet.names):
        bones[name], puppet.node(name)["name"] = {"node": index}, f"骨{index}"
    puppet.json["extensions"] = {"VRMC_vrm": {"humanoid": {"humanBones": bones}}}


def with_a_sword_on_a_plinth(puppet):
    puppet.carry("Sword", "RightHand")
    puppet.carry("Plinth", None, half=3.0)


@pytest.mark.parametrize(
    "change",
    [
        *(z_up_in_centimetres, opening_in_mid_dance, with_a_moved_mesh_node, interleaved, sparse),
        *(as_a_vrm, with_a_sword_on_a_plinth),
    ],
)
def test_however_he_is_written_he_is_the_same(plain, tmp_path, change):
    puppet = Puppet()
    change(puppet)
    guest = read(puppet, tmp_path, "rig.gltf")
    assert_allclose(mesh_of(guest).points, mesh_of(plain).points, atol=1e-5)
    assert_allclose(guest.build.at, plain.build.at, atol=1e-5)


def test_a_helmet_goes_with_the_head_in_the_teams_colour_unless_hidden(plain, tmp_path):
    puppet = Puppet()
    puppet.carry("Helmet", "Head")
    helmet = read(puppet, tmp_path).levels[-1][1].mesh
    assert (helmet["joints"][:, 0] == BONE["head"]).all() and (helmet["dye"][:, 0] == 1).all()
    assert_allclose(helmet.points.mean(axis=0), plain.build.at[BONE["head"]], atol=1e-5)
    (tmp_path / "rig.yaml").write_text("format: 1\nfile: rig.glb\nhide: Helmet\nkit: [Paint]")
    body = mesh_of(staging_for("soccer", tmp_path / "rig.yaml").guest)
    assert len(body.points) == len(puppet.points) and (body["dye"][:, 0] == 1).all()


def test_a_huge_head_is_shrunk_unless_he_is_to_keep_it(tmp_path):
    puppet = Puppet(legs=0.4, head=0.6)
    assert read(puppet, tmp_path).build.skull_radius == pytest.approx(LARGEST_HEAD, abs=0.02)
    assert read(puppet, tmp_path, head=1.0).build.skull_radius > 0.5


def test_a_coarse_mesh_keeps_its_shape_and_its_bones():
    x, z = np.meshgrid(np.linspace(0, 1, 30), np.linspace(0, 1, 30))
    mesh = sheet(np.dstack([x, 0.1 * np.sin(3 * x), z]), joints=np.round(z)[..., None])
    fewer = coarse(mesh.having(normal=(0, -1, 0)), 300)
    assert len(fewer.triangles) < 400 and np.ptp(fewer.points[:, 2]) > 0.95
    clear = abs(fewer.points[:, 2] - 0.5) > 0.05
    assert (fewer["joints"][clear, 0] == fewer.points[clear, 2].round()).all()


def test_a_buffer_may_lie_beside_the_file_but_nowhere_else(plain, tmp_path):
    puppet, rig = Puppet(), tmp_path / "inner" / "rig.gltf"
    rig.parent.mkdir()
    for folder in (tmp_path, rig.parent):
        (folder / "my data.bin").write_bytes(puppet.binary)
    assert_allclose(read_guest(puppet.write(rig, "my%20data.bin")).build.at, plain.build.at)
    for uri in ("../my data.bin", str(tmp_path / "my data.bin"), (tmp_path / "a.bin").as_uri()):
        with pytest.raises(InputError, match=r"outside its folder. Nothing is fetched"):
            read_guest(puppet.write(rig, uri))
    with pytest.raises(InputError, match=r"needs lost\.bin, which is not there"):
        read_guest(puppet.write(rig, "lost.bin"))


def swap_sides(puppet):
    for node in puppet.json["nodes"]:
        node["name"] = (
            node["name"].replace("Left", "@").replace("Right", "Left").replace("@", "Right")
        )


@pytest.mark.parametrize(
    "spoil, message",
    [
        (lambda p: p.node("LeftLeg").update(name="Tail"), r"no joint was found for shin\.L"),
        (lambda p: p.json.update(nodes=[{"mesh": 0}], scenes=[], skins=[]), "has no skeleton"),
        (lambda p: p.json["nodes"][-1].pop("mesh"), "has no mesh"),
        (swap_sides, "left and right seem to be swapped"),
        (
            lambda p: p.json.update(extensionsRequired=["KHR_draco_mesh_compression"]),
            "needs KHR_dr",
        ),
        (lambda p: p.json["asset"].update(version="1.0"), "not glTF 2.0: at asset.version"),
        (lambda p: p.node("Head")["children"].append(0), "its own ancestor|two parents"),
        (lambda p: p.json["accessors"][0].update(count=999), "runs past the end"),
        (lambda p: p.json["accessors"][0].update(count=10**12), "has over 1,500,000"),
        (lambda p: p.json["skins"][0]["joints"].pop(), "a joint that its skin lacks"),
        (lambda p: p.primitive.update(material=4), "refers to material 4, but has only 1"),
        (lambda p: p.json["images"][0].update(bufferView=0), "image 0 is not a whole PNG"),
        (lambda p: p.carry("Hat", "Head", half=100), "nowhere near the size of its skeleton"),
        (lambda p: p.root.update(scale=[0, 0, 0]), "in the same place"),
    ],
)
def test_an_unusable_rig_is_told_what_is_wrong(tmp_path, spoil, message):
    puppet = Puppet()
    spoil(puppet)
    with pytest.raises(InputError, match=f"rig.glb: .*({message})"):
        read(puppet, tmp_path)


def test_a_file_that_is_too_large_or_cut_short_is_refused(tmp_path, monkeypatch):
    path = Puppet().write(tmp_path / "rig.glb")
    for module, limit in ((parts, "MOST_TRIANGLES"), (gltf, "MOST_BYTES")):
        monkeypatch.setattr(module, limit, 100)
        with pytest.raises(InputError, match=r"(has|takes) over"):
            read_guest(path)
        monkeypatch.undo()
    path.write_bytes(path.read_bytes()[:-50])
    with pytest.raises(InputError, match="is cut short"):
        read_guest(path)


@pytest.mark.parametrize(
    "text, message",
    [
        ("file: rig.glb", "rig.yaml:1: `format` is missing"),
        ("format: 2\nfile: rig.glb", "rig.yaml:1: this format is not known"),
        ("format: 1", "`file` needs one name"),
        ("format: 1\nfile: rig.glb\njoints:\n  shin.X: a", r"rig.yaml:4: .*Did you mean 'shin\."),
        ("format: 1\nfile: rig.glb\ncontact: 1", "rig.yaml:3: 'contact' has no meaning here"),
        ("format: 1\nfile: rig.glb\nhead: 1,5", "rig.yaml:3: `head` cannot be '1,5'"),
        ("format: 1\nfile: rig.glb\nhide: [Hat]", "nothing called 'Hat'.* Body, Paint"),
    ],
)
def test_a_fault_in_a_mapping_file_is_named(tmp_path, text, message):
    Puppet().write(tmp_path / "rig.glb")
    (tmp_path / "rig.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        staging_for("soccer", tmp_path / "rig.yaml")
