import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection
from django.test import Client


@pytest.fixture
def client(db):
    return Client(headers={"Accept-Language": "en"})


@pytest.fixture(autouse=True)
def _no_hashing_in_a_transaction(monkeypatch):
    encode = MD5PasswordHasher.encode

    def checked(*args):
        assert all(block._from_testcase for block in connection.atomic_blocks)
        return encode(*args)

    monkeypatch.setattr(MD5PasswordHasher, "encode", checked)
