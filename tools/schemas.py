"""Builds the files of `schemas/` from the pydantic models."""

import ast
import inspect
import json
from collections import ChainMap
from functools import cache
from itertools import pairwise
from textwrap import dedent

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from bridge.model.base import Incoming
from bridge.model.messages import MESSAGES
from bridge.wire import wire
from tools import importing_examples, installing_examples, odds_examples, trying_examples
from tools.examples import examples


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return _described(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        return _described(super().dataclass_schema(schema), schema["cls"])

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """pydantic's `patternProperties` would let through the very keys that its models reject."""
        result: JsonSchemaValue = {"type": "object"}
        result["additionalProperties"] = self.generate_inner(schema["values_schema"])
        if (keys := self.generate_inner(schema["keys_schema"])) != {"type": "string"}:
            result["propertyNames"] = keys
        self.update_with_validations(result, schema, self.ValidationsMapping.object)
        return result

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A nested model's default is its own fields' defaults, which stand with those fields."""
        result = super().default_schema(schema)
        empty = isinstance(result.get("default"), dict) or schema.get("default_factory") is dict
        return result | {"default": {}} if empty else result


def _described(schema: JsonSchemaValue, model: type) -> JsonSchemaValue:
    """Gives each property the docstring under its field's declaration."""
    aliases = {name: info.alias for name, info in getattr(model, "model_fields", {}).items()}
    for name, text in ChainMap(*map(_docstrings, model.__mro__)).items():
        if text and (key := aliases.get(name) or name) in schema["properties"]:
            schema["properties"][key].setdefault("description", text)
    return schema


@cache
def _docstrings(holder: type) -> dict[str, str]:
    if not holder.__module__.startswith("bridge."):
        return {}
    [definition] = ast.parse(dedent(inspect.getsource(holder))).body
    assert isinstance(definition, ast.ClassDef)
    found = {}
    for pair in pairwise([*definition.body, None]):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
            case ast.AnnAssign(target=ast.Name(id=name)), _:
                found[name] = ""
    return found


def schema_files() -> dict[str, str]:
    """The text of each file, by its path in the repository."""
    files = {}
    all_examples = examples()
    for topic in (odds_examples, trying_examples, importing_examples, installing_examples):
        all_examples |= topic.examples()
    for name, model in MESSAGES.items():
        mode: JsonSchemaMode = "validation" if issubclass(model, Incoming) else "serialization"
        schema = wire(model).model_json_schema(schema_generator=_Generator, mode=mode)
        definitions = schema.pop("$defs")
        whole = {
            "$schema": _Generator.schema_dialect,
            "title": schema.pop("title"),
            **schema,
            "$defs": definitions,
            "examples": all_examples[name],
        }
        files[f"schemas/{name}.json"] = json.dumps(whole, indent=1, ensure_ascii=False) + "\n"
    return files
