"""What each release stored still opens whole. Never remake a release's folder to pass these."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.faults.clients import moves_to_solve
from tests.servers import PASSWORD, run_command, web_site
from tests.stored.make import USERNAME, Caller

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/answers.json"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def stored_file(release, name):
    return json.loads((release / name).read_bytes())


def as_far_as(stored, today):
    """Today's answer, without the fields that were added since, and with its clocks put back."""
    if isinstance(stored, list):
        return [as_far_as(*pair) for pair in zip(stored, today, strict=True)]
    if not isinstance(stored, dict):
        return today
    kept = {key: as_far_as(value, today[key]) for key, value in stored.items()}
    clocks = {"exported_at", "last_used_at"}
    if stored.get("status") == "active":
        clocks.add("seconds")
    elif stored.get("status") == "paused":
        clocks.add("paused_seconds")
    if stored.get("share_url"):
        # The server's port differs from run to run.
        assert urlsplit(today["share_url"]).path == urlsplit(stored["share_url"]).path
        kept["share_url"] = stored["share_url"]
    for clock in clocks & stored.keys():
        assert stored[clock] is None or today[clock] >= stored[clock]
        kept[clock] = stored[clock]
    return kept


def assert_answers(caller, answers):
    for route, stored in answers.items():
        assert as_far_as(stored, caller.read(route)) == stored, route


def finish_open_games(caller):
    [round_] = caller.read("minas/rounds/?status=active")["results"]
    if caller.post(f"minas/rounds/{round_['id']}/reveal/", {"cell": 4})["status"] == "active":
        assert caller.post(f"minas/rounds/{round_['id']}/cash-out/")["credited"] > 50
    newest = caller.read("sudoku/games/?status=active")["results"][0]
    route = f"sudoku/games/{newest['id']}/"
    moves = moves_to_solve(caller.read(route))
    assert caller.post(f"{route}moves/", {"moves": moves})["status"] == "solved"


def assert_whole(release, folder, **variables):
    # The first release's folder kept no tokens, cookies or keys.
    callers = {} if release.name == "0.1" else stored_file(release, "callers.json")
    with web_site(folder, "--workers=1", **variables) as site:
        for stored in callers.values():
            caller = Caller(site, stored["headers"])
            for sent in stored["keyed"]:
                assert caller.post(sent["route"], sent["body"], sent["key"]) == sent["answer"]
            assert_answers(caller, stored["answers"])
        token = site.post("/api/v1/tokens/", {"username": USERNAME, "password": PASSWORD}).json()
        player = Caller(site, {"Authorization": f"Bearer {token['token']}"})
        assert_answers(player, stored_file(release, "answers.json"))
        finish_open_games(player)
    audit = run_command(folder, "audit", **variables)
    assert audit.returncode == 0, audit.stdout + audit.stderr


def test_its_database_migrates(release, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/tabuleiro.sqlite3")) as database:
        database.executescript(gzip.decompress((release / "database.sql.gz").read_bytes()).decode())
    # The key that signed the stored cookies is in the backup's first line.
    with gzip.open(release / "site.backup") as backup:
        (tmp_path / "data/secret_key").write_text(json.loads(backup.readline())["secret_key"])

    assert_whole(release, tmp_path, DATABASE_URL="")


@pytest.mark.slow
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

    answers = stored_file(release, "answers.json").values()
    [stored] = [answer for answer in answers if "deposits" in answer]
    assert as_far_as(stored, imported) == stored | {"id": imported["id"]}
