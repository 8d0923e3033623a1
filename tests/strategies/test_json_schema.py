import json
import os
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from strategies.bundled import PLAYBOOKS
from strategies.json_schema import FILE, schema_text
from strategies.load import load_strategy
from tests.samples.test_stored_formats import SAMPLES
from tests.strategies.samples import HEADING, SMALL, SOCCER, written

SCHEMA = json.loads(FILE.read_bytes())
EXAMPLES = Path(os.environ.get("SIDELINE_TEST_DATA", "")).parent / "examples"
FILES = [
    *map(PLAYBOOKS.find, PLAYBOOKS.names()),
    *(SAMPLES / f"{sport}.yaml" for sport in ("basketball", "soccer")),
    *(sorted(EXAMPLES.glob("*.yaml")) if "SIDELINE_TEST_DATA" in os.environ else ()),
]


def complaints(text):
    """As an editor sees it, with text for every key."""
    data = json.loads(json.dumps(YAML(typ="safe").load(text)))
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(data)]


def test_the_file_is_current():
    Draft7Validator.check_schema(SCHEMA)
    assert json.loads(schema_text()) == SCHEMA, f"run `sideline schema > strategies/{FILE.name}`"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_it_accepts_a_sound_strategy(path):
    assert complaints(path.read_text("utf-8")) == []


def test_it_and_the_loader_accept_its_own_name_and_empty_keys(tmp_path):
    text = HEADING + "$schema: strategy.schema.json\nplanner:\ncommunication: {corrected after: }\n"
    assert complaints(text) == []
    assert load_strategy(written(tmp_path, text)).communication.corrected_after == 1.5


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (SMALL, "format: 1", "format: 2"),
        (SMALL, "basketball", "netball"),
        (SMALL, "name: Give and go", ""),
        (SMALL, "reward", "rewrad"),
        (SMALL, "risk: 0.2", "risk: 20"),
        (SMALL, "2: {at", "6: {at"),
        (SMALL, "ball: 1", "ball: 6"),
        (SMALL, "[4.9, 0]", "[4,9, 0]"),
        (SMALL, "bounce", "cross"),
        (SMALL, "maps:", "tactics: {}\nmaps:"),
        (SOCCER, "cross", "bounce"),
        (SOCCER, "line: high", "line: tall"),
    ],
    ids=lambda value: value[:12],
)
def test_it_finds_a_slip(text, old, new):
    assert complaints(text.replace(old, new, 1))
