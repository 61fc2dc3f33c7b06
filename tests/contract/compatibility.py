"""Finds the changes between two schemas that would break a client written for the older."""

from dataclasses import dataclass

from tests.contract.schemas import operations

LOWER_BOUNDS = ("minimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")
RULES = ("pattern", "multipleOf", "uniqueItems", "exclusiveMinimum", "exclusiveMaximum")


def breaking_changes(old, new):
    requests, responses = Comparison(old, new, True), Comparison(old, new, False)
    routes, found = operations(new), []
    for route, before in operations(old).items():
        if (after := routes.get(route)) is None:
            found.append(f"{route}: removed")
            continue
        found += requests.values(_parameters(before), _parameters(after), f"{route} parameters")
        body, new_body = before.get("requestBody", {}), after.get("requestBody", {})
        if new_body.get("required") and not body.get("required"):
            found.append(f"{route} body: newly required")
        found += requests.contents(body, new_body, f"{route} body")
        for status, answer in before["responses"].items():
            if status in after["responses"]:
                found += responses.contents(answer, after["responses"][status], f"{route} {status}")
            else:
                found.append(f"{route} {status}: removed")
    return found


def _parameters(operation):
    named = {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _flat(value, schema):
    """Without the references, and the wrappers that are put round them."""
    value = dict(value)
    if reference := value.pop("$ref", None):
        return _flat(schema["components"]["schemas"][reference.rpartition("/")[2]], schema)
    for part in value.pop("allOf", []):
        value = _flat(part, schema) | value
    return value


@dataclass
class Comparison:
    old: dict
    new: dict
    is_request: bool

    def contents(self, before, after, place):
        for media_type, content in before.get("content", {}).items():
            if media_type in after.get("content", {}):
                new_value = after["content"][media_type]["schema"]
                yield from self.values(content["schema"], new_value, place)
            else:
                yield f"{place}: {media_type} removed"

    def values(self, before, after, place):
        before, after = _flat(before, self.old), _flat(after, self.new)
        if any(before.get(key) != after.get(key) for key in ("type", "format")):
            yield f"{place}: type changed"
            return
        for choice in before.get("enum", []):
            if choice not in after.get("enum", [choice]):
                yield f"{place}: choice {choice} removed"
        compare = _narrowings if self.is_request else _broken_promises
        yield from (f"{place}{change}" for change in compare(before, after))
        for name, field in before.get("properties", {}).items():
            if name in after.get("properties", {}):
                yield from self.values(field, after["properties"][name], f"{place}.{name}")
            else:
                yield f"{place}.{name}: removed"
        for key in ("items", "additionalProperties"):
            if isinstance(before.get(key), dict):
                yield from self.values(before[key], after.get(key) or {}, f"{place}[]")
        for key in ("oneOf", "anyOf"):
            for form in before.get(key, []):
                if all(any(self.values(form, other, place)) for other in after.get(key, [])):
                    yield f"{place}: one of its forms changed"


def _narrowings(before, after):
    for name in after.get("required", []):
        if name not in before.get("required", []):
            yield f".{name}: newly required"
    for key, value in after.items():
        if (
            (key in LOWER_BOUNDS and (key not in before or value > before[key]))
            or (key in UPPER_BOUNDS and (key not in before or value < before[key]))
            or (key in RULES and value != before.get(key))
            or (key == "enum" and key not in before)
        ):
            yield f": narrowed by {key}"
    if before.get("nullable") and not after.get("nullable"):
        yield ": no longer takes null"


def _broken_promises(before, after):
    for name in before.get("required", []):
        if name in after.get("properties", {}) and name not in after.get("required", []):
            yield f".{name}: no longer promised"
    if after.get("nullable") and not before.get("nullable"):
        yield ": may now be null"
