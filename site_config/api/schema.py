"""Adds to the OpenAPI schema what all routes share: the token and the error document."""

import inspect
import re
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers

from site_config.api.examples import add_example
from site_config.api.problems import CONTENT_TYPE

COLUMN_MAXIMA = {2**15 - 1, 2**31 - 1, 2**63 - 1}
ERRORS = {"4XX": "Refused: `code` says why.", "503": "The database is out of reach."}


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "site_config.api.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class ProblemSerializer(serializers.Serializer[Any]):
    """An error, as in RFC 9457. A refused request has changed nothing."""

    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable, for programs.")
    detail = serializers.CharField(help_text="In the caller's language, for people.")
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()),
        required=False,
        help_text="With the code `invalid`: the messages by field.",
    )


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            problem = self.resolve_serializer(ProblemSerializer(), "response")
            for status, description in ERRORS.items():
                operation["responses"][status] = {
                    "description": description,
                    "content": {CONTENT_TYPE: {"schema": problem.ref}},
                }
            if (values := getattr(self._handler(), "schema_example", None)) is not None:
                add_example(operation, values)
        return operation

    def get_summary(self) -> str:
        """The first sentence of the handler's docstring."""
        return " ".join(self._docstring()[0].split()).removesuffix(".")

    def get_description(self) -> str:  # type: ignore[override]
        return "".join(self._docstring()[1:])

    def _docstring(self) -> list[str]:
        # A handler from one of DRF's mixins has none, so its view speaks for it.
        text = self._handler().__doc__ or type(self.view).__doc__ or ""
        return re.split(r"(?<=\.)\s+", inspect.cleandoc(text), maxsplit=1)

    def get_override_parameters(self) -> list[Any]:
        return list(getattr(self._handler(), "schema_parameters", []))

    def get_request_serializer(self) -> Any:
        return getattr(self._handler(), "schema_body", None) or super().get_request_serializer()

    def _handler(self) -> object:
        """The view's method, on which `idempotent` notes its header and its body."""
        return getattr(self.view, getattr(self.view, "action", self.method.lower()))


def drop_column_maxima(result: dict[str, Any], **context: object) -> dict[str, Any]:
    """A postprocessing hook. A column's width depends on the database, and the schema must not."""
    for name, component in result["components"]["schemas"].items():
        for field in component.get("properties", {}).values():
            if not name.endswith("Request") and field.get("maximum") in COLUMN_MAXIMA:
                del field["maximum"]
                field.pop("format", None)
    return result
