"""The strategy file's JSON Schema, by which an editor completes and checks it as it is typed."""

import json
from enum import IntEnum
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from strategies.schema import FORMAT, SCHEMAS, Strategy
from strategies.values import BY_SPORT, word_for

FILE = Path(__file__).with_name("strategy.schema.json")
_DRAFT = "http://json-schema.org/draft-07/schema#"  # the one that every editor knows
_NULL = {"type": "null"}


def schema_text() -> str:
    """What FILE holds. The rules that join maps to transitions are beyond any schema."""
    definitions: dict[str, Any] = {}
    for strategy in SCHEMAS:
        definitions |= _definitions(strategy)
    sports = [strategy.limits.name for strategy in SCHEMAS]
    schema = {
        "$schema": _DRAFT,
        "title": "Sideline strategy",
        "type": "object",
        "required": ["format", "sport", "name"],
        "properties": {"format": {"const": FORMAT}, "sport": {"enum": sports}},
        "allOf": [
            {
                "if": {"required": ["sport"], "properties": {"sport": {"const": sport}}},
                "then": {"$ref": f"#/definitions/{sport}"},
            }
            for sport in sports
        ],
        "definitions": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"


def _definitions(strategy: type[Strategy]) -> dict[str, Any]:
    sport = strategy.limits.name
    template = f"#/definitions/{sport}.{{model}}"
    whole = strategy.model_json_schema(ref_template=template, schema_generator=_AsWritten)
    parts = {f"{sport}.{name}": part for name, part in whole.pop("$defs").items()}
    return dict(_for_sport({sport: whole, **parts}, sport))


def _for_sport(schema: Any, sport: str) -> Any:
    if isinstance(schema, list):
        return [_for_sport(item, sport) for item in schema]
    if not isinstance(schema, dict):
        return schema
    own = {key: _for_sport(value, sport) for key, value in schema.items() if key != BY_SPORT}
    return own | schema[BY_SPORT][sport] if BY_SPORT in schema else own


class _AsWritten(GenerateJsonSchema):
    """Describes the file that a coach writes, and not the objects that it becomes."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        """Without the class's name and docstring, which are for programmers."""
        described = super().model_schema(schema)
        return {key: it for key, it in described.items() if key not in ("title", "description")}

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """An optional key may be left empty."""
        described: JsonSchemaValue = {"anyOf": [self.generate_inner(schema["schema"]), _NULL]}
        if isinstance(default := schema.get("default"), IntEnum):
            described["default"] = word_for(default)
        elif isinstance(default, str | float | bool):
            described["default"] = default
        return described

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        described = {
            "type": "object",
            "propertyNames": self.generate_inner(schema["keys_schema"]),
            "additionalProperties": self.generate_inner(schema["values_schema"]),
        }
        self.update_with_validations(described, schema, self.ValidationsMapping.object)
        return described

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        """Draft 7 has no `prefixItems`, and a pair's two are alike."""
        described = super().tuple_schema(schema)
        if "prefixItems" in described:
            described["items"] = described.pop("prefixItems")[0]
        return described
