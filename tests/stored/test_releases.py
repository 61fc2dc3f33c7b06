"""What each release stored still opens whole. Never remake a release's folder to pass these."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.conftest import PASSWORD
from tests.servers import run_command, web_site
from tests.stored.make import USERNAME

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/answers.json"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def as_far_as(stored, today):
    """Today's answer, without the fields that were added since."""
    if isinstance(stored, dict):
        return {key: as_far_as(value, today[key]) for key, value in stored.items()}
    if isinstance(stored, list):
        return [as_far_as(*pair) for pair in zip(stored, today, strict=True)]
    return today


def assert_whole(release, folder, **variables):
    answers = json.loads((release / "answers.json").read_bytes())
    with web_site(folder, "--workers=1", **variables) as site:
        token = site.post("/api/v1/tokens/", {"username": USERNAME, "password": PASSWORD}).json()
        for route, stored in answers.items():
            today = site.get(f"/api/v1/{route}", Authorization=f"Bearer {token['token']}").json()
            if stored.get("status") == "active":
                # An open game's clock has run on.
                assert today["seconds"] >= stored.pop("seconds")
            assert as_far_as(stored, today) == stored, route
    audit = run_command(folder, "audit", **variables)
    assert audit.returncode == 0, audit.stdout + audit.stderr


def test_its_database_migrates(release, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/tabuleiro.sqlite3")) as database:
        database.executescript(gzip.decompress((release / "database.sql.gz").read_bytes()).decode())

    assert_whole(release, tmp_path, DATABASE_URL="")


def test_its_backup_restores(release, tmp_path):
    restored = run_command(tmp_path, "restore", str(release / "site.backup"))

    assert restored.returncode == 0, restored.stderr
    assert_whole(release, tmp_path)


def test_its_exported_map_imports(release, api):
    content = (release / "map.json").read_bytes()
    upload = {"file": SimpleUploadedFile("map.json", content)}

    [imported] = api.post("/api/v1/extratores/maps/import/", upload, format="multipart").json()[
        "maps"
    ]

    answers = json.loads((release / "answers.json").read_bytes()).values()
    [stored] = [answer for answer in answers if "deposits" in answer]
    assert as_far_as(stored, imported) == stored | {"id": imported["id"]}
