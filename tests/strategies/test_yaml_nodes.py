"""The fast parser changes nothing but the time."""

from pathlib import Path

import pytest

from strategies import yaml_nodes
from strategies.bundled import PLAYBOOKS
from strategies.problems import BrokenFileError
from strategies.yaml_file import parse_yaml
from tests.strategies.samples import SMALL

TEXTS = [
    SMALL,
    "a: &x {p: 1}\nb: {<<: *x, q: ~}\nc: |\n  two\n  lines\nd:\n",
    '{\n\t"a": [1, null, "\\u00e9 \\ud83c\\udfc0 \\/"],\n\t"b":{"c":"null"}\n}',
    "a: [2:00, b:c, :d]",
    "a: &x: b\nc: *x:",
    "a: !\nb: [!x, y]",
    "a:\t1",
    "a: b\u2028  c\nd: e",
    "%YAML 1.1\n---\na: 1",
    "a: [1,\nb: 2",
    "a: *lost",
    "a: &x [*x]",
    "a: 1\n---\nb: 2",
]


def outcome(text):
    try:
        return parse_yaml(Path("team.yaml"), text)
    except BrokenFileError as error:
        return str(error)


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_values_lines_and_errors_are_the_same_without_libyaml(text, monkeypatch):
    fast = outcome(text)
    monkeypatch.setattr(yaml_nodes, "_LIBYAML", None)
    assert outcome(text) == fast


@pytest.mark.skipif(not yaml_nodes._LIBYAML, reason="PyYAML was built without libyaml")
def test_the_bundled_strategies_never_need_the_slow_parser(monkeypatch):
    monkeypatch.delattr("ruamel.yaml.YAML")
    for name in PLAYBOOKS.names():
        assert outcome(PLAYBOOKS.find(name).read_text("utf-8")).data["format"] == "1"
