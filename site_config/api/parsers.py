import json
from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

MAX_DEPTH = 20
_CONTAINERS = {dict, list}


class ObjectParser(JSONParser):
    """Reads a JSON object of bounded depth, and says in the caller's language what is wrong."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        too_deep = _("The JSON is nested more than %(depth)d levels deep.") % {"depth": MAX_DEPTH}
        try:
            content = stream.read()
            data = json.loads(content)
        except json.JSONDecodeError as error:
            message = _("The body is not valid JSON: see line %(line)d, column %(column)d.")
            raise ParseError(message % {"line": error.lineno, "column": error.colno}) from error
        except UnicodeDecodeError as error:
            raise ParseError(_("The body is not valid UTF-8.")) from error
        except ValueError as error:
            raise ParseError(_("A number in the body has too many digits.")) from error
        except RecursionError as error:
            raise ParseError(too_deep) from error
        if not isinstance(data, dict):
            raise ParseError(_("The body must be a JSON object."))
        # With so few brackets, a long list need not be walked.
        if content.count(b"[") + content.count(b"{") > MAX_DEPTH and _is_too_deep(data):
            raise ParseError(too_deep)
        return data


def _is_too_deep(data: dict[str, Any]) -> bool:
    level: list[Any] = [data]
    for _depth in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) in _CONTAINERS
        ]
        if not level:
            return False
    return True
