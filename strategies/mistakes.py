"""pydantic's complaints in a coach's words."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from strategies.problems import PROBLEMS_SHOWN, Finding, Place, nearest, quoted, suggestion
from strategies.schema import SCHEMAS, Strategy

_EXAMPLES = {
    "name": "name: My team",
    "reward": "reward: 0.5",
    "ball": "ball: 1",
    "roles": "roles: {1: {at: [4.5, 0]}}",
    "at": "at: [4.5, 0]",
    "risk": "risk: 0.1",
    "time": "time: 0.5",
    "when": 'when: {period: 4, margin: "< 0"}',
    "file": "file: my-team.behaviour",
    "shirt": "shirt: navy",
}
_NUMBER = "Write a finite number with a decimal point and no unit, such as 0.5."
_KEYS = "Write `key: value` lines under it, or {key: value, ...}."
_TRUTH = "Write true or false."
_MENDS = {
    "float_parsing": _NUMBER,
    "float_type": _NUMBER,
    "finite_number": _NUMBER,
    "int_parsing": "Write a whole number.",
    "int_type": "Write a whole number.",
    "string_type": "Write text, in quotes if it has brackets, a colon or a #.",
    "list_type": "Write a list, starting each item with `- `.",
    "bool_parsing": _TRUTH,
    "bool_type": _TRUTH,
    "dict_type": _KEYS,
    "model_type": _KEYS,
    "greater_than": "Make it more than {gt:g}.",
    "greater_than_equal": "Make it {ge:g} or more.",
    "less_than_equal": "Make it {le:g} or less.",
    "too_long": "Cut it to a length of {max_length}.",
    "string_too_long": "Cut it to a length of {max_length}.",
    "value_error": "{error}",
}


def explain(error: ValidationError, schema: type[Strategy]) -> Iterator[Finding]:
    details = error.errors(include_url=False)[: PROBLEMS_SHOWN + 1]
    meant = {
        _meant(schema, entry["loc"]) for entry in details if entry["type"] == "extra_forbidden"
    }
    for entry in details:
        place = entry["loc"]
        if entry["type"] == "extra_forbidden":
            yield _bad_key(schema, place)
        elif entry["type"] != "missing":
            yield _bad_value(entry)
        elif place not in meant:  # a misspelt key is one mistake, not two
            key = str(place[-1])
            mend = f"Add it, as in `{_EXAMPLES[key]}`." if key in _EXAMPLES else "Add it."
            yield Finding(place, f"{_label(place[:-1])} has no `{key}`", mend)


def _bad_key(schema: type[Strategy], place: Place) -> Finding:
    key, keys = str(place[-1]), _keys_at(schema, place[:-1])
    for other in SCHEMAS:
        if key in _keys_at(other, place[:-1]):
            message = f"{quoted(key)} is a key for {other.limits.name}, not {schema.limits.name}"
            return Finding(place, message, f"Delete it, or use one of: {', '.join(keys)}.")
    message = f"{quoted(key)} is not a key of {_label(place[:-1])}"
    return Finding(place, message, suggestion(key, keys))


def _bad_value(entry: ErrorDetails) -> Finding:
    place, value = entry["loc"], entry["input"]
    template = _MENDS.get(entry["type"])
    mend = template if template == _KEYS else (template or "").format(**entry.get("ctx", {}))
    if place[-1] == "[key]":
        return Finding(place, f"{_label(place[:-2])} cannot have the key {quoted(value)}", mend)
    if entry["type"] == "too_long":
        return Finding(place, f"{_label(place)} is too long", mend)
    return Finding(place, f"{_label(place)} cannot be {_shown(value)}", mend or f"{entry['msg']}.")


def _shown(value: Any) -> str:
    if value is None:
        return "empty"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    return "a set of keys" if isinstance(value, dict) else quoted(value)


def _label(place: Place) -> str:
    """Such as `transitions[3].risk`, counting list items from 1."""
    parts = (
        f"[{part + 1}]" if isinstance(part, int) else f".{quoted(part)[1:-1]}" for part in place
    )
    return "".join(parts).removeprefix(".") or "the strategy"


def _meant(schema: type[Strategy], place: Place) -> Place:
    return (*place[:-1], nearest(str(place[-1]), _keys_at(schema, place[:-1])) or "")


def _keys_at(schema: type[Strategy], place: Place) -> list[str]:
    """The keys that the schema allows at a place."""
    fields = _fields(schema)
    steps = list(place)
    while steps:
        key = str(steps.pop(0))
        if (kind := fields.get(key, fields.get(key.replace("_", " ")))) is None:
            return []
        while not (isinstance(kind, type) and issubclass(kind, BaseModel)):
            container = get_origin(kind)
            if container in (dict, Mapping, list):
                steps.pop(0)  # a name or position of the user's
            kind = get_args(kind)[1 if container in (dict, Mapping) else 0]
        fields = _fields(kind)
    return list(fields)


def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}
