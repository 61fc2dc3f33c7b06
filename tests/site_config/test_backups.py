import gzip
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from minas.models import Round
from site_config.accounts.closing import closed_accounts, erase_closed
from site_config.accounts.models import Player
from site_config.accounts.services import close_account
from site_config.lib import deleting
from tests.minas.rigging import play
from tests.servers import ready_site, run_command


def succeed(folder, *arguments, **variables):
    folder.mkdir(exist_ok=True)
    result = run_command(folder, *map(str, arguments), **variables)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout


def rows_in(path):
    return sorted(gzip.decompress(path.read_bytes()).splitlines()[1:])


def keep_playing(site, signed, stop):
    while not stop.is_set():
        site.post("/api/v1/minas/wallet/restore/", **signed)
        started = site.post("/api/v1/minas/rounds/", {"stake": 10, "mines": 3}, **signed)
        assert started.status == 201
        url = f"/api/v1/minas/rounds/{started.json()['id']}/"
        assert site.post(f"{url}reveal/", {"cell": 4}, **signed).status == 200
        assert site.post(f"{url}cash-out/", **signed).status in (200, 409)
        stop.wait(0.02)


@pytest.mark.slow
def test_a_backup_taken_during_play_moves_to_sqlite_and_back_unchanged(tmp_path):
    first, second, third = (tmp_path / f"{n}.backup" for n in range(3))
    stop = Event()
    with ready_site(tmp_path, TABULEIRO_RATE_LIMITS="off") as site, ThreadPoolExecutor() as pool:
        signed = site.sign_up("jogadora")
        playing = pool.submit(keep_playing, site, signed, stop)
        try:
            assert succeed(tmp_path, "audit") == "No mismatches.\n"
            succeed(tmp_path, "backup", first)
        finally:
            stop.set()
        playing.result()
    on_sqlite, back = tmp_path / "sqlite", tmp_path / "back"

    succeed(on_sqlite, "restore", first, DATABASE_URL="")
    assert succeed(on_sqlite, "audit", DATABASE_URL="") == "No mismatches.\n"
    succeed(on_sqlite, "backup", second, DATABASE_URL="")
    succeed(back, "migrate")
    succeed(back, "restore", second)
    succeed(back, "backup", third)

    assert first.stat().st_mode & 0o777 == 0o600
    assert rows_in(first) == rows_in(second) == rows_in(third)
    assert (back / "data/secret_key").read_text() == (tmp_path / "data/secret_key").read_text()
    with closing(sqlite3.connect(on_sqlite / "data/tabuleiro.sqlite3")) as database:
        assert database.execute("SELECT 1 FROM minas_round").fetchone() == (1,)


@pytest.fixture
def backup(player, tmp_path):
    play(player)
    call_command("backup", tmp_path / "site.backup")
    return tmp_path / "site.backup"


def edited(old, new):
    return lambda packed: gzip.compress(gzip.decompress(packed).replace(old, new, 1))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda packed: packed[:-100], "is cut off"),
        (lambda packed: packed[:-8] + bytes(8), "is damaged"),
        (lambda packed: b"", "is not a Tabuleiro backup"),
        (edited(b'{"end":true}\n', b""), "is cut off"),
        (edited(b'"version":1', b'"version":2'), "made by a later release"),
        (edited(b"0001_initial", b"0999_future"), "made by a later release"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(backup, spoil, cause):
    backup.write_bytes(spoil(backup.read_bytes()))

    with pytest.raises(CommandError, match=cause):
        call_command("restore", backup, overwrite=True)

    assert Round.objects.count() == 1


def test_a_backup_replaces_only_another_backup(backup, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")

    call_command("backup", backup)
    with pytest.raises(CommandError, match="is not a backup"):
        call_command("backup", notes)

    assert notes.read_text() == "mine"


@pytest.mark.django_db(transaction=True)
def test_data_is_replaced_only_when_asked_and_only_by_a_file_that_loads(
    backup, make_player, tmp_path
):
    ended_at = Round.objects.get().ended_at
    make_player("depois")
    unfit = tmp_path / "unfit.backup"
    unfit.write_bytes(edited(b'"minas.wallet"', b'"minas.purse"')(backup.read_bytes()))

    with pytest.raises(CommandError, match="add --overwrite"):
        call_command("restore", backup)
    with pytest.raises(CommandError, match="this database refuses"):
        call_command("restore", unfit, overwrite=True)
    assert Player.objects.count() == 2

    call_command("restore", backup, overwrite=True)
    assert Round.objects.get().ended_at == ended_at
    play(make_player("nova"))
    assert sorted(Player.objects.values_list("username", flat=True)) == ["jogadora", "nova"]


@pytest.mark.django_db(transaction=True)
def test_a_backup_of_an_earlier_release_is_migrated_on(player, tmp_path):
    play(player)
    call_command("migrate", "minas", "0001", verbosity=0)
    call_command("backup", tmp_path / "old.backup")

    call_command("restore", tmp_path / "old.backup", overwrite=True)

    assert Round.objects.get().credited == 25
    assert "minas_statistics" in connection.introspection.table_names()


@pytest.mark.django_db(transaction=True)
def test_a_half_erased_account_is_restored_closed_and_its_erasing_goes_on(
    player, tmp_path, monkeypatch
):
    monkeypatch.setattr(deleting, "BATCH_ROWS", 1)
    for _ in range(3):
        play(player)
    close_account(player)
    deleting.delete_in_batches(closed_accounts(), seconds=0)
    call_command("backup", tmp_path / "site.backup")

    call_command("restore", tmp_path / "site.backup", overwrite=True)

    assert (Player.objects.count(), Round.objects.count()) == (0, 3)
    call_command("audit")
    erase_closed()
    assert (Player.with_closed.count(), Round.objects.count()) == (0, 0)
