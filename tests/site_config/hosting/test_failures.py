"""A host hears of what goes wrong, in words."""

import logging
import os
import signal
import subprocess
from pathlib import Path

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone

from extratores import requests
from site_config.models import Heartbeat
from site_config.web import request_log
from tests.servers import (
    COMMAND,
    copy_migrated_database,
    environment,
    ready_site,
    run_command,
    wait_for,
)


@pytest.mark.slow
def test_a_dead_worker_is_reported_and_restarted(tmp_path):
    with ready_site(tmp_path, "--workers=1", worker=True) as site:

        def wait_until(state):
            wait_for(lambda: site.get("/healthz").json()["worker"] == state)

        wait_until("ok")
        [first] = site.background_workers()
        os.kill(first, signal.SIGKILL)

        wait_until("down")
        assert site.get("/healthz").status == 200
        wait_until("ok")
        assert site.background_workers() != [first]
        assert "The background worker ended (status -9)" in site.errors.read_text()


def test_a_silent_worker_is_down(client, db):
    Heartbeat.objects.create(at=timezone.now())
    assert client.get("/healthz").json()["worker"] == "ok"

    with time_machine.travel(timezone.now() + Heartbeat.LATE_AFTER):
        assert client.get("/healthz").json()["worker"] == "down"


def test_the_log_sums_requests_up_and_leaves_secrets_out(client, db, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG, "site_config")
    client.get("/accounts/setup/segredo/?next=segredo")
    monkeypatch.setattr(request_log, "SUMMARY_SECONDS", 0)
    client.get("/a%0Ab")

    first, second, summary = caplog.messages
    assert first.startswith("GET /accounts/setup/<secret>/ 404 ")
    assert second.startswith("GET /a\\nb 404 ")
    assert summary.startswith("2 requests in 0 s (2 of 404)")


@pytest.mark.parametrize(
    ("path", "logged"),
    [
        ("/accounts/setup/segredo", "GET /accounts/... 301 "),
        ("/api/v1/extratores/shared-plans/segredo", "GET /api/... 404 "),
    ],
)
def test_the_log_leaves_out_the_secret_of_a_link_that_fits_no_route(
    client, db, caplog, path, logged
):
    caplog.set_level(logging.DEBUG, "site_config")
    client.get(path)

    [line] = caplog.messages
    assert line.startswith(logged)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="fills an SQLite file")
def test_a_full_database_is_called_a_full_disk(transactional_db, make_api):
    api = make_api(raise_request_exception=False)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
    answers = (
        api.post("/api/v1/minas/rounds/", {"stake": 10, "mines": 3}, HTTP_COOKIE="")
        for _ in range(500)
    )
    try:
        refused = next(answer for answer in answers if answer.status_code != 201)
    finally:
        connection.close()

    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert "disk is full" in refused.json()["detail"]


def test_an_upload_that_fills_the_disk_leaves_no_file(
    make_api, player, monkeypatch, settings, tmp_path
):
    settings.FILE_UPLOAD_TEMP_DIR = tmp_path
    new_file = requests._DiskUploadHandler.new_file

    def on_a_full_disk(handler, *args, **kwargs):
        new_file(handler, *args, **kwargs)
        with Path("/dev/full").open("wb") as full:
            os.dup2(full.fileno(), handler.file.fileno())

    monkeypatch.setattr(requests._DiskUploadHandler, "new_file", on_a_full_disk)
    upload = {"file": SimpleUploadedFile("mapa.ufo", bytes(100))}

    api = make_api(player, raise_request_exception=False)
    answer = api.post("/api/v1/extratores/maps/import/", upload, format="multipart")

    assert (answer.status_code, list(tmp_path.iterdir())) == (503, [])
    assert "disk is full" in answer.json()["detail"]


def test_a_read_only_data_folder_gets_one_line(tmp_path):
    (tmp_path / "data").mkdir(mode=0o500)
    # Root writes anywhere, unless it gives that power up.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    variables = environment(tmp_path, DATABASE_URL="", TABULEIRO_SECRET_KEY="chave")

    result = subprocess.run(
        [*as_user, *COMMAND, "serve", "--port=0"],
        env=variables,
        capture_output=True,
        text=True,
        timeout=60,
    )

    [line] = result.stderr.splitlines()
    assert "the TABULEIRO_DATA_DIR: Permission denied" in line


def test_a_backup_names_the_database_that_it_read(tmp_path):
    copy_migrated_database(tmp_path)

    result = run_command(tmp_path, "backup", "site.backup")

    name = "site_" if connection.vendor == "postgresql" else tmp_path / "data/tabuleiro.sqlite3"
    assert f"the {connection.display_name} database {name}" in result.stdout
