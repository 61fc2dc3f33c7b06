"""The OpenAPI schema: the one that the code gives today, and the one kept in docs/."""

import json
from functools import cache
from pathlib import Path

import yaml
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer

ROOT = "/api/v1/"


@cache
def current():
    with translation.override("en"):
        return json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))


def kept():
    return yaml.safe_load((Path(__file__).parents[2] / "docs/openapi.yaml").read_bytes())


def operations(schema):
    """By route, such as `GET minas/rounds/{id}/`."""
    return {
        f"{method.upper()} {path.removeprefix(ROOT)}": operation
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    }
