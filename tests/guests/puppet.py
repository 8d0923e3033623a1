"""A tiny glTF humanoid of boxes: in a T, y up and facing +z, with Mixamo's names."""

import base64
import io
import itertools
import json
import struct

import numpy as np
from PIL import Image

_CUBE = np.array(list(itertools.product((-1, 1), repeat=3)))
_FACES = [0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1]
_FACES += [2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3]
_KINDS = {"u1": 5121, "u2": 5123, "f4": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
SKIN = (200, 40, 40)


def bones(legs, head):
    """By name: the parent, the joint, and the middle and half size of its box."""
    hips = legs + 0.08
    table = {
        "Hips": (None, (0, hips, 0), (0, hips, 0), (0.14, 0.08, 0.09)),
        "Spine": ("Hips", (0, hips + 0.15, 0), (0, hips + 0.3, 0), (0.15, 0.22, 0.09)),
        "Head": ("Spine", (0, hips + 0.6, 0), (0, hips + 0.6 + head, 0), (head,) * 3),
    }
    for side, x in (("Left", 1), ("Right", -1)):
        arm, leg, y = (0.13, 0.03, 0.03), (0.05, legs / 4, 0.05), hips + 0.5
        limbs = {
            "Arm": ("Spine", (0.2 * x, y, 0), (0.35 * x, y, 0), arm),
            "ForeArm": (side + "Arm", (0.5 * x, y, 0), (0.63 * x, y, 0), arm),
            "Hand": (side + "ForeArm", (0.76 * x, y, 0), (0.85 * x, y, 0), (0.09, 0.015, 0.04)),
            "UpLeg": ("Hips", (0.09 * x, hips, 0), (0.09 * x, hips - legs / 4, 0), leg),
            "Leg": (
                side + "UpLeg",
                (0.09 * x, hips - legs / 2, 0),
                (0.09 * x, 0.1 + legs / 4, 0),
                leg,
            ),
            "Foot": (side + "Leg", (0.09 * x, 0.08, 0), (0.09 * x, 0.03, 0.04), (0.04, 0.03, 0.1)),
            "ToeBase": (
                side + "Foot",
                (0.09 * x, 0.02, 0.14),
                (0.09 * x, 0.02, 0.17),
                (0.04, 0.02, 0.03),
            ),
        }
        table |= {side + name: bone for name, bone in limbs.items()}
    return table


class Puppet:
    def __init__(self, legs=0.85, head=0.1):
        table, self.binary = bones(legs, head), b""
        self.names = list(table)
        self.json = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": []}
        at = {None: np.zeros(3)} | {name: np.array(bone[1]) for name, bone in table.items()}
        nodes = [
            {
                "name": "mixamorig:" + name,
                "translation": (at[name] - at[parent]).tolist(),
                "children": [i for i, other in enumerate(table.values()) if other[0] == name],
            }
            for name, (parent, *_) in table.items()
        ]
        self.points = np.vstack([middle + _CUBE * half for _, _, middle, half in table.values()])
        unbind = np.tile(np.eye(4), (len(table), 1, 1))
        unbind[:, 3, :3] = [-at[name] for name in table]
        attributes = {
            "POSITION": self.accessor(self.points, "f4"),
            "TEXCOORD_0": self.accessor(np.full((len(self.points), 2), (0.5, 0.2)), "f4"),
            "JOINTS_0": self.accessor(
                np.outer(np.arange(len(self.points)) // 8, (1, 0, 0, 0)), "u1"
            ),
            "WEIGHTS_0": self.accessor(np.tile((255, 0, 0, 0), (len(self.points), 1)), "u1", True),
        }
        faces = (8 * np.arange(len(table))[:, None] + _FACES).reshape(-1, 1)
        self.primitive = {
            "attributes": attributes,
            "indices": self.accessor(faces, "u2"),
            "material": 0,
        }
        self.root = {"name": "Armature", "children": [0]}
        picture, png = Image.new("RGB", (4, 4), SKIN), io.BytesIO()
        picture.paste((0, 255, 0), (0, 2, 4, 4))  # the lower half, which nothing uses
        picture.save(png, "PNG")
        self.json |= {
            "nodes": [*nodes, self.root, {"name": "Body", "mesh": 0, "skin": 0}],
            "scenes": [{"nodes": [len(nodes), len(nodes) + 1]}],
            "meshes": [{"primitives": [self.primitive]}],
            "skins": [
                {
                    "joints": list(range(len(nodes))),
                    "inverseBindMatrices": self.accessor(unbind.reshape(-1, 16), "f4"),
                }
            ],
            "materials": [
                {"name": "Paint", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}
            ],
            "textures": [{"source": 0}],
            "images": [{"bufferView": self.view(png.getvalue())}],
        }

    def node(self, name):
        return self.json["nodes"][self.names.index(name)]

    def view(self, data, **more):
        views = self.json["bufferViews"]
        views.append({"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data), **more})
        self.binary += data + bytes(-len(data) % 4)
        return len(views) - 1

    def accessor(self, values, kind, normalized=False):
        self.json["accessors"].append(
            {
                "bufferView": self.view(np.asarray(values, kind).tobytes()),
                "componentType": _KINDS[kind],
                "normalized": normalized,
                "count": len(values),
                "type": _TYPES[values.shape[1]],
            }
        )
        return len(self.json["accessors"]) - 1

    def carry(self, name, joint, half=0.05):
        """Hang a rigid box on a joint, or with no joint put it in the scene."""
        attributes = {"POSITION": self.accessor(half * _CUBE, "f4")}
        faces = self.accessor(np.array(_FACES)[:, None], "u1")
        self.json["meshes"].append({"primitives": [{"attributes": attributes, "indices": faces}]})
        self.json["nodes"].append({"name": name, "mesh": len(self.json["meshes"]) - 1})
        holder = self.node(joint)["children"] if joint else self.json["scenes"][0]["nodes"]
        holder.append(len(self.json["nodes"]) - 1)

    def write(self, path, uri=None):
        if path.suffix == ".gltf":
            uri = (
                uri
                or "data:application/octet-stream;base64," + base64.b64encode(self.binary).decode()
            )
            path.write_text(json.dumps(self.json | {"buffers": [{"uri": uri}]}, indent=1))
            return path
        text = json.dumps(self.json | {"buffers": [{}]}).encode()
        chunks = ((text + b" " * (-len(text) % 4), b"JSON"), (self.binary, b"BIN\0"))
        body = b"".join(struct.pack("<I4s", len(data), kind) + data for data, kind in chunks)
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
        return path
