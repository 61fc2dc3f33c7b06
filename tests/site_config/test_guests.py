from datetime import timedelta

import time_machine
from django.utils import timezone

from minas.models import Round
from site_config.accounts.guests import forget_absent_guests

ROUNDS = "/api/v1/minas/rounds/"
START = {"stake": 20, "mines": 3}


def test_once_it_has_its_cookie_a_guest_must_send_the_csrf_token(make_api):
    guest = make_api(enforce_csrf_checks=True)
    abandon = f"{ROUNDS}{guest.post(ROUNDS, START).json()['id']}/abandon/"

    refused = guest.post(abandon)
    accepted = guest.post(abandon, headers={"X-CSRFToken": guest.cookies["csrftoken"].value})

    assert (refused.status_code, refused.json()["code"]) == (403, "csrf_failed")
    assert accepted.json()["status"] == "abandoned"


def test_a_guest_id_without_our_signature_is_a_new_guest(guest_api, make_api):
    guest_api.post(ROUNDS, START)
    other = make_api()
    other.cookies["guest"] = Round.objects.get().guest_id.hex

    assert other.get(ROUNDS).json()["results"] == []


def test_a_form_on_another_site_does_not_replace_the_cookie(guest_api):
    answer = guest_api.post(ROUNDS, START, headers={"Sec-Fetch-Site": "cross-site"})

    assert "guest" not in answer.cookies


def test_a_guest_is_forgotten_after_ninety_days_away_but_not_while_visiting(make_api):
    absent, regular = make_api(), make_api()
    absent.post(ROUNDS, START)
    kept = regular.post(ROUNDS, START).json()["id"]

    with time_machine.travel(timezone.now() + timedelta(days=60)) as clock:
        regular.get(ROUNDS)
        clock.shift(timedelta(days=33))
        forget_absent_guests()

    assert str(Round.objects.get().pk) == kept
