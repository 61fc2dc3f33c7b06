from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from minas.models import Round
from site_config.api.idempotency import forget_old_keys
from sudoku.models import DifficultyPreset

ROUNDS = "/api/v1/minas/rounds/"


def start(client, key, stake=20):
    return client.post(ROUNDS, {"stake": stake, "mines": 3}, headers={"Idempotency-Key": key})


@pytest.mark.parametrize("caller", ["api", "guest_api"])
def test_a_retry_gets_the_first_answer_and_does_no_work(request, caller):
    client = request.getfixturevalue(caller)

    first, again = start(client, "k"), start(client, "k")

    assert (first.status_code, again.status_code) == (201, 201)
    assert again.content == first.content
    assert Round.objects.count() == 1


def test_the_same_key_with_another_request_is_a_mismatch(api):
    start(api, "k")

    answer = start(api, "k", stake=50)

    assert (answer.status_code, answer.json()["code"]) == (422, "idempotency_mismatch")


def test_a_key_belongs_to_its_caller(api, stranger_api):
    assert start(api, "k").json()["id"] != start(stranger_api, "k").json()["id"]


def test_a_refusal_is_not_stored(api):
    active = start(api, "first").json()
    assert start(api, "second").status_code == 409
    api.post(f"{ROUNDS}{active['id']}/abandon/")

    assert start(api, "second").status_code == 201


@pytest.mark.parametrize("key", ["", "x" * 256, "ação"])
def test_a_malformed_key_is_invalid(api, key):
    assert list(start(api, key).json()["errors"]) == ["Idempotency-Key"]
    assert not Round.objects.exists()


@pytest.mark.parametrize(("hours", "status"), [(24, 201), (26, 409)])
def test_a_key_is_kept_for_a_day(api, hours, status):
    start(api, "k")

    with time_machine.travel(timezone.now() + timedelta(hours=hours)):
        forget_old_keys()
        assert start(api, "k").status_code == status


def test_twins_that_arrive_together_do_the_work_once(transactional_db, make_api, player):
    def send(client):
        try:
            return start(client, "k")
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(send, [make_api(player) for _ in range(8)]))

    assert {(answer.status_code, answer.content) for answer in answers} == {
        (201, answers[0].content)
    }
    assert answers[0].json()["wallet"]["balance"] == 980


def test_a_bad_body_is_refused_before_any_transaction(api):
    with CaptureQueriesContext(connection) as queries:
        assert start(api, "k", stake=7).status_code == 400

    assert [query["sql"] for query in queries if "SAVEPOINT" in query["sql"]] == []


def test_a_retry_gets_its_answer_though_its_body_would_now_be_refused(api):
    def begin():
        return api.post("/api/v1/sudoku/games/", {"preset": "facil"}, HTTP_IDEMPOTENCY_KEY="k")

    first = begin()
    DifficultyPreset.objects.update(is_retired=True)

    assert (first.status_code, begin().content) == (201, first.content)
