"""A request that works, for each operation in the API's schema."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Any])

# What only an earlier answer can give, such as "<map id>".
PLACEHOLDER = re.compile(r"<(\w+) \w+>")


def example(**values: object) -> Callable[[Handler], Handler]:
    """Each value goes to the parameter of its name, or else in the body. A `file` is its text."""

    def note(handler: Handler) -> Handler:
        vars(handler)["schema_example"] = values
        return handler

    return note


def add_example(operation: dict[str, Any], values: Mapping[str, object]) -> None:
    body = dict(values)
    for parameter in operation.get("parameters", []):
        if parameter["name"] in body:
            parameter["example"] = body.pop(parameter["name"])
    for content in operation.get("requestBody", {}).get("content", {}).values():
        content["example"] = body
    notes = [operation.get("description", "")]
    if placeholder := PLACEHOLDER.search(str(values)):
        notes.append(f"In the example, put a real one in place of `{placeholder[0]}`.")
    if "file" in body:
        # A browser cannot fill a file's field in.
        notes.append(f"To try it, save this as a file:\n\n```\n{str(body['file']).strip()}\n```")
    if description := "\n\n".join(filter(None, notes)):
        operation["description"] = description
