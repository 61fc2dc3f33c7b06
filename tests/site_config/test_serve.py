import os
import re
import signal
import socket
import time

import pytest

from tests.servers import copy_migrated_database, run_command, run_sql, running_site

POOLED = "SELECT id FROM sudoku_puzzle WHERE in_pool"
PAGES = [
    "/",
    "/minas/",
    "/sudoku/",
    "/extratores/",
    "/leaderboards/",
    "/accounts/login/",
    "/accounts/signup/",
    "/admin/",
    "/api/docs/",
]


def test_one_command_runs_the_whole_site(tmp_path):
    with running_site(tmp_path) as site:
        site.process.stdout.readline()
        setup_link = site.process.stdout.readline().split()[-1]
        pages = {path: site.get(path) for path in [*PAGES, setup_link.removeprefix(site.url)]}
        assets = {
            url for page in pages.values() for url in re.findall(r'/static/[^"#]+', page.text)
        }
        signed = site.sign_up("roteiro")
        round_ = site.post("/api/v1/minas/rounds/", {"stake": 20, "mines": 3}, **signed)

        assert {path: page.status for path, page in pages.items()} == dict.fromkeys(pages, 200)
        assert "Pular para o conteúdo" in pages["/"].text
        assert len(assets) > 10
        for url in assets:
            assert "immutable" in site.get(url).headers["Cache-Control"], url
        assert round_.json()["wallet"]["balance"] == 980

        # Only the background worker fills the pool.
        deadline = time.monotonic() + 120
        while not run_sql(tmp_path, POOLED) and time.monotonic() < deadline:
            time.sleep(0.2)
        assert run_sql(tmp_path, POOLED)
        assert site.get("/healthz").json() == {"status": "ok", "database": "ok", "worker": "ok"}
        assert site.errors.read_text() == ""


@pytest.mark.slow
def test_it_stops_cleanly_and_a_restart_keeps_accounts_and_staff_deletions(tmp_path):
    copy_migrated_database(tmp_path)
    with running_site(tmp_path) as site:
        signed = site.sign_up("roteiro")
        site.process.send_signal(signal.SIGTERM)
        assert_stopped_cleanly(site)
    key = (tmp_path / "data/secret_key").read_text()
    run_sql(tmp_path, "DELETE FROM extratores_extractortype WHERE slug = 'cormex'")

    with running_site(tmp_path) as site:
        assert site.get("/api/v1/me/", **signed).json()["username"] == "roteiro"
        assert len(site.get("/api/v1/extratores/types/").json()["results"]) == 5
        assert (tmp_path / "data/secret_key").read_text() == key
        # As Ctrl-C does, to every process at once.
        os.killpg(site.process.pid, signal.SIGINT)
        assert_stopped_cleanly(site)


def assert_stopped_cleanly(site):
    assert site.process.wait(60) == 0
    with pytest.raises(ProcessLookupError):
        os.killpg(site.process.pid, 0)
    assert site.errors.read_text() == ""


def test_a_busy_port_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as busy:
        result = run_command(tmp_path, "serve", f"--port={busy.getsockname()[1]}")

    assert result.returncode == 1
    assert re.fullmatch(r".*port \d+: Address already in use\.\n", result.stderr)


@pytest.mark.parametrize(
    ("argument", "variables", "cause"),
    [
        ("--port=99999", {}, "from 0 to 65535"),
        ("--port=0", {"TABULEIRO_URL": "example.org"}, "must look like https://example.org"),
        ("--port=0", {"DATABASE_URL": "mysql://localhost/site"}, "must begin with postgres://"),
        ("--port=0", {"TABULEIRO_DATA_DIR": "/dev/null/data"}, "as TABULEIRO_DATA_DIR"),
    ],
)
def test_a_wrong_option_gets_one_line(tmp_path, argument, variables, cause):
    result = run_command(tmp_path, "serve", argument, **variables)

    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    assert cause in line
