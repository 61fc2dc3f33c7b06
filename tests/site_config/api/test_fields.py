import pytest
from drf_spectacular.generators import SchemaGenerator
from rest_framework import serializers

from site_config.api import fields
from site_config.api.schema import Schema

CONVERTING = {
    serializers.BooleanField,
    serializers.CharField,
    serializers.ChoiceField,
    serializers.IntegerField,
    serializers.UUIDField,
}


def leaves(field, path):
    if isinstance(field, serializers.Serializer):
        for name, child in field.fields.items():
            yield from leaves(child, f"{path}.{name}")
    elif hasattr(field, "child"):
        yield from leaves(field.child, path)
    else:
        yield path, type(field)


def test_no_body_has_a_field_that_converts_a_wrong_type(db, monkeypatch):
    found, describe = {}, Schema.get_request_serializer

    def note(schema):
        body = describe(schema)
        found.update(leaves(body() if isinstance(body, type) else body, schema.path))
        return body

    monkeypatch.setattr(Schema, "get_request_serializer", note)
    SchemaGenerator().get_schema(public=True)

    assert found["/api/v1/minas/rounds/.stake"] is fields.Choice
    assert [path for path, kind in found.items() if kind in CONVERTING] == []


@pytest.mark.parametrize("sent", [7, True])
def test_an_id_is_text(sent):
    with pytest.raises(serializers.ValidationError):
        fields.Id().run_validation(sent)
