from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client

from tests.conftest import PASSWORD
from tests.site_config.accounts.steps import sign_up_fields

DOORS = ["/accounts/login/", "/admin/login/", "/api/v1/tokens/"]


@pytest.fixture(autouse=True)
def _start_of_a_window(time_machine):
    time_machine.move_to(datetime(2030, 1, 1, tzinfo=UTC), tick=False)


def attempt(password, name="jogadora", door="/api/v1/tokens/", address="192.0.2.1"):
    options = {"content_type": "application/json"} if "api" in door else {}
    fields = {"login": name, "username": name, "password": password}
    return Client(REMOTE_ADDR=address).post(door, fields, **options)


@pytest.mark.parametrize("door", DOORS)
def test_ten_misses_at_any_doors_close_them_all_for_a_while(player, door, time_machine):
    for number in range(10):
        assert attempt("errada", "JOGADORA", DOORS[number % 3]).status_code != 429

    refused = attempt(PASSWORD, door=door)

    assert (refused.status_code, refused["Retry-After"]) == (429, "300")
    assert "Tente de novo em 300 segundos" in refused.text
    time_machine.shift(300)
    assert attempt(PASSWORD).status_code == 201


def test_one_address_cannot_lock_a_player_out_elsewhere(player):
    for _ in range(35):
        attempt("errada")

    assert attempt(PASSWORD, address="192.0.2.2").status_code == 201


def test_a_name_is_guarded_across_addresses(player):
    statuses = [attempt("errada", address=f"192.0.2.{n}").status_code for n in range(31)]

    assert statuses == [401] * 30 + [429]


def test_an_address_is_guarded_across_names(db):
    assert [attempt("errada", f"n{n}").status_code for n in range(201)] == [401] * 200 + [429]


def test_signing_in_well_is_not_counted(player):
    assert {attempt(PASSWORD).status_code for _ in range(35)} == {201}


def test_parallel_guesses_do_not_beat_the_limit(transactional_db, player):
    def guess(_):
        try:
            return attempt("errada").status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(guess, range(24))) == [401] * 10 + [429] * 14


def test_a_signed_in_browser_cannot_guess_freely_either(client, player):
    client.force_login(player)
    for _ in range(10):
        client.post("/accounts/email/", {"oldpassword": "errada"})

    assert client.post("/accounts/password/change/", {"oldpassword": "x"}).status_code == 429


def test_sign_ups_stop_after_a_few_classrooms(client, guest_api):
    bodies = [{"username": f"aluno{n}", "password": PASSWORD} for n in range(120)]

    assert {guest_api.post("/api/v1/accounts/", body).status_code for body in bodies} == {201}
    assert client.post("/accounts/signup/", sign_up_fields("outro")).status_code == 429


def test_a_mailbox_cannot_be_flooded(client):
    answers = [client.post("/accounts/password/reset/", {"email": "a@example.com"}) for _ in "1234"]

    assert [answer.status_code for answer in answers] == [302, 302, 302, 429]


def test_limits_can_be_turned_off(player, settings):
    settings.RATE_LIMITS_ON = False

    assert {attempt("errada").status_code for _ in range(12)} == {401}
