from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection
from django.test import Client

from site_config.accounts import first_staff
from site_config.accounts.first_staff import setup_path
from site_config.accounts.models import Player
from tests.site_config.accounts.steps import sign_up_fields


def test_the_link_makes_a_superuser_and_never_comes_back(client):
    path = setup_path()
    assert setup_path() == path

    assert client.post(path, sign_up_fields("dona")).url == "/admin/"
    assert client.get("/admin/accounts/player/").status_code == 200

    Player.objects.all().delete()
    assert setup_path() is None
    assert client.post(path, sign_up_fields("outra")).status_code == 404


def test_a_refused_form_or_a_wrong_secret_does_not_spend_it(client, player):
    path = setup_path()

    assert "That name is taken" in client.post(path, sign_up_fields("JOGADORA")).text
    assert client.post("/accounts/setup/wrong/", sign_up_fields("dona")).status_code == 404
    assert setup_path() == path


def test_staff_made_another_way_spend_it(client, make_player):
    path = setup_path()
    make_player("dona", is_staff=True).delete()

    assert client.get(path).status_code == 404


def test_one_of_a_race_wins(transactional_db, monkeypatch):
    path, claim, all_checked = setup_path(), first_staff.claim, Barrier(4, timeout=30)

    def claim_together(**arguments):
        all_checked.wait()
        claim(**arguments)

    def submit(number):
        try:
            return Client().post(path, sign_up_fields(f"dona{number}")).status_code
        finally:
            connection.close()

    monkeypatch.setattr(first_staff, "claim", claim_together)
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(submit, range(4))) == [302, 404, 404, 404]
    assert Player.objects.count() == 1
