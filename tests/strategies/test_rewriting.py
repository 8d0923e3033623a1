import codecs
import difflib
import json
import random
from functools import cache
from pathlib import Path

import pytest

import strategies
from strategies import rewriting
from strategies.problems import BrokenFileError
from strategies.rewriting import rewritten
from strategies.rewriting.outline import outline_of
from strategies.rewriting.splicing import spliced
from strategies.rewriting.style import Style
from strategies.text_file import text_of
from strategies.yaml_file import parse_yaml
from tools.designer.model.tree import get, put, renamed

PLAYBOOKS = sorted((Path(strategies.__file__).parent / "playbooks").glob("*.yaml"))
TEXTS = [
    *("no", "1.10", "#x", "a: b", "~", "null", "", " x ", "🏀", "Ωμέγα", "it's", 'a "b"', "<<"),
    *("- a", "[", "a, b", "*x", "&x", "!x", "a\nb", "a\tb", "e\u0301", "a\xa0b", "\\", "a #b"),
    *("0.5", "-3", "true", "Horns", "\u2028", "\x85", "\x7f", "---", "=", "%", "? a", "\ufeff"),
]
KEYS = [text for text in TEXTS if text.isprintable() and text == text.strip()]
AWKWARD = {
    "comments": """\
%YAML 1.2
---
# The header.
format: 1   # stays
maps:   # all of them
    # about A
    A:
        ball: 1 # who
        # roles: to come

    # ---- a heading ----

    'B b': {ball: 2, roles: {1: {at: [ 1.50, +2 ]}}}
    C:
transitions:
- name: one   # first
  passes: [
     # early
     {time: 1},  # soon
     {time: 2},  # late
  ]
-   # bare dash
    name: two
    paths:
      1:
      - - a
        - b
      -
      - {x, y: , z: 1}
empty: []
...
# The end.""",
    "anchors": """\
base: &base
  at: &spot [1, 2] # the spot
  size: !!str 3
more: &more {angle: 4, at: [0, 0]}
name: &name Horns
one:
  <<: *base
  size: 5
two: {<<: [*base, *more], extra: *spot}
three: *base
list: &list
  - *name
  - &item {a: *spot}
  - *item
again: &spot [9, 9]
last: [*spot, *list]
*name : key
""",
    "scalars": """\
  folded: >-  # long
    one
    two

  literal: |
    # no comment
    text
  plain: two
    lines
  "quoted": 'it''s'
  nothing: ~
  ? explicit
  : value
  pairs: [a: b, c]
""",
    "json": json.dumps({"a": 1, "maps": {"A": {"at": [1, 2.5], "on": True}}, "b": []}, indent=4),
    "tight json": '{"a":1,"maps":{"A":{"at":[1,2]},"B":null},"b":["x",{}]}',
}


@cache
def read(data):
    return parse_yaml(Path("x"), text_of(Path("x"), data)).data


def edited(text, place, value):
    return rewritten(text.encode(), put(read(text.encode()), place, value)).decode()


def places(tree, place=()):
    yield place
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield from places(tree[key], (*place, key))


def any_value(rng, depth=0):
    kind = rng.random() + 0.25 * depth
    if kind < 0.2:
        return {rng.choice(KEYS): any_value(rng, depth + 1) for _ in range(rng.randrange(4))}
    if kind < 0.4:
        return [any_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    return rng.choice(TEXTS)


def any_edit(tree, rng):
    place = rng.choice(list(places(tree)))
    part, kind = get(tree, place), rng.randrange(5)
    if kind < 2 or not part or not isinstance(part, dict | list):
        return put(tree, place, any_value(rng) if kind % 2 else None) if place else tree
    items = list(part.items() if isinstance(part, dict) else enumerate(part))
    i = rng.randrange(len(items))
    if kind == 2:
        items.insert(rng.randint(0, len(items)), (rng.choice(KEYS), any_value(rng)))
    elif kind == 3:
        items.insert(rng.randrange(len(items)), items.pop(i))
    else:
        items[i] = rng.choice(KEYS), items[i][1]
    new = dict(items) if isinstance(part, dict) else [item for _, item in items]
    return put(put(tree, place, "other"), place, new) if place else new


def spliced_at_once(text, rng, edits):
    """Without the stages to fall back on, which would hide a fault."""
    outline = outline_of(text)
    data = outline.root.value
    for _ in range(edits):
        data = any_edit(data, rng)
    written = spliced(outline, data, Style.like(outline, "utf-8"))
    assert repr(read(written.encode())) == repr(data), written
    return written


@pytest.mark.parametrize("path", PLAYBOOKS, ids=lambda path: path.stem)
def test_a_playbook_is_unchanged_by_saving_and_takes_random_edits(path):
    original = path.read_text("utf-8").encode()
    assert rewritten(original, outline_of(original.decode()).root.value) == original
    spliced_at_once(original.decode(), random.Random(path.stem), 30)


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_files_take_random_edits(name):
    text = AWKWARD[name]
    assert rewritten(text.encode(), read(text.encode())) == text.encode()
    for seed in range(15):
        written = spliced_at_once(text, random.Random(seed), 1 + seed % 4)
        if "json" in name:
            json.loads(written)


@pytest.mark.parametrize("name", ["comments", "anchors", "scalars"])
def test_changing_a_value_drops_no_comment(name):
    outline = outline_of(AWKWARD[name])
    data = outline.root.value
    for place in places(data):
        if not isinstance(get(data, place), dict | list):
            written = edited(AWKWARD[name], place, "new")
            assert outline_of(written).comments(0, len(written)) == outline.comments(0, 9999)


def test_one_number_changes_one_line():
    text = LIST
    written = edited(text, ("plays", 0, "risk"), "0.123")
    changes = [
        row for row in difflib.ndiff(text.split("\n"), written.split("\n")) if row[0] in "+-"
    ]
    assert len(changes) == 2
    assert changes[1].strip("+ ") == "risk: 0.123"


LIST = """\
plays:
  # ---- Early ----

  # about a
  - name: a # first
    risk: 0.10

  # about b
  - name: b
    risk: 0.20 # dear

  # ---- Late ----

  - name: c
"""
A, B, C = read(LIST.encode())["plays"]
ABOUT_A = "  # about a\n  - name: a # first\n    risk: 0.10\n"
ABOUT_B = "  # about b\n  - name: b\n    risk: 0.20 # dear\n"


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        ([B, C], LIST.replace(ABOUT_A + "\n", "")),
        ([A, C], LIST.replace(ABOUT_B + "\n", "")),
        ([A, {"name": "n"}, B, C], LIST.replace(ABOUT_B, "  - {name: n}\n\n" + ABOUT_B)),
        ([B | {"name": "z"}, C], LIST.replace(ABOUT_A + "\n", "").replace(": b", ": z")),
        ([B, A, C], LIST.replace(ABOUT_A + "\n" + ABOUT_B, ABOUT_B + "\n" + ABOUT_A)),
        ([], "plays: []\n  # ---- Early ----\n\n  # ---- Late ----\n"),
    ],
)
def test_comments_go_with_their_items_and_headings_stay(plays, expected):
    assert edited(LIST, ("plays",), plays) == expected


def test_a_renamed_key_keeps_its_place_and_comments():
    text = "maps:\n  # about A\n  A: {ball: 1,  reward: .50} # good\n  B: {ball: 1}\n"
    maps = renamed(read(text.encode())["maps"], "A", "1.10")
    assert edited(text, ("maps",), maps) == text.replace("  A:", '  "1.10":')


SHARED = "a: &p {at: [1, 2]}\nb: *p\nc: *p\n"
MERGED = "a: &p {x: 1, y: 2}\nb:\n  <<: *p\n  z: 3 # own\n"


@pytest.mark.parametrize(
    ("text", "place", "value", "expected"),
    [
        (SHARED, ("a", "at", 0), "5", "a: {at: [5, 2]}\nb: &p {at: [1, 2]}\nc: *p\n"),
        (SHARED, ("a",), None, "b: &p {at: [1, 2]}\nc: *p\n"),
        (SHARED, ("b", "at", 0), "5", "a: &p {at: [1, 2]}\nb:\n  at: [5, 2]\nc: *p\n"),
        (MERGED, ("b", "x"), "5", MERGED.replace("  z", "  x: 5\n  z")),
        (MERGED, ("b", "x"), None, MERGED.replace("<<: *p", "y: 2")),
        (MERGED, ("a", "x"), "5", "a: {x: 5, y: 2}\nb:\n  <<: &p {x: 1, y: 2}\n  z: 3 # own\n"),
        ("a: # to come\nb: 1\n", ("a",), "2", "a: 2 # to come\nb: 1\n"),
        ("maps: {} # none\n", ("maps", "A", "ball"), "1", "maps: # none\n  A: {ball: 1}\n"),
        ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
        ("a: 1\na: 2\nb: 3\n", ("b",), "4", "a: 1\na: 2\nb: 4\n"),
        ('{\n  "a": 1\n}', ("b",), ["x", "2"], '{\n  "a": 1,\n  "b": [\n    "x",\n    2\n  ]\n}'),
    ],
)
def test_small_edits(text, place, value, expected):
    assert edited(text, place, value) == expected


def test_an_anchor_stays_when_all_its_users_change_with_it():
    assert rewritten(b"a: &p x\nb: *p\n", {"a": "z", "b": "z"}) == b"a: &p z\nb: *p\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "cp1252"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_encoding_and_line_endings_are_kept(mark, encoding, newline):
    def saved(text):
        return mark + text.replace("\n", newline).encode(encoding) + "\x1a".encode(encoding)

    text = "# café\nname:\xa0José\na: 1\n"
    assert rewritten(saved(text), {"name": "José", "a": "1", "b": "é"}) == saved(text + "b: é\n")


def test_a_letter_that_the_encoding_lacks_is_escaped():
    assert rewritten(b"a: \xe9\n", {"a": "é", "b": "Ω"}) == b'a: \xe9\nb: "\\u03a9"\n'


@pytest.mark.parametrize("as_json", [False, True])
def test_any_text_can_be_written(as_json):
    data = {"texts": TEXTS, "keys": dict.fromkeys(KEYS), "in": {"flow": TEXTS[:9]}}
    assert read(rewritten(None, data, as_json=as_json)) == data


def test_a_new_file_is_compact():
    data = {
        "format": "1",
        "name": "no",
        "maps": {"A": {"ball": "1", "roles": {"1": {"at": ["4.2", "-1"]}}}},
        "transitions": [{"from": "A", "passes": [{"time": "1"}]}, {"from": "1.10"}],
    }
    assert rewritten(None, data).decode() == (
        'format: 1\nname: "no"\n\nmaps:\n  A: {ball: 1, roles: {1: {at: [4.2, -1]}}}\n\n'
        'transitions:\n  - from: A\n    passes: [{time: 1}]\n\n  - from: "1.10"\n'
    )


@pytest.mark.parametrize("depths", [(2,), (1,), ()])
def test_every_stage_of_falling_back_keeps_the_comments(monkeypatch, depths):
    monkeypatch.setattr(rewriting, "_DEPTHS", depths)
    written = edited(LIST, ("plays", 1, "risk"), "1")
    assert read(written.encode()) == {"plays": [A, B | {"risk": "1"}, C]}
    assert outline_of(written).comments(0, 999) == outline_of(LIST).comments(0, 999)


def test_a_broken_original_leaves_its_comments():
    assert rewritten(b"# mine\na: [1\n", {"a": "1"}) == b"# mine\na: 1\n"


def test_what_would_read_differently_is_refused():
    with pytest.raises(BrokenFileError, match="line break"):
        rewritten(None, {"a\nb": "1"})
