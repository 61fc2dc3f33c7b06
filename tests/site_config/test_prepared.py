"""`Prepared` leans on Django's internals, so each result is held to the ORM's own."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.utils import timezone

from minas.models import Round
from minas.services import rounds
from site_config.accounts.owners import Owner
from site_config.prepared import Prepared, save_fields

WITH_WALLET = Round.objects.select_related("player__wallet")


def stored_fields(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


@pytest.fixture
def round_(player):
    return rounds.start(owner=Owner(player=player), stake=20, mines=3, client_seed="100%s 'ç'")


def test_it_reads_a_row_and_its_relations_as_the_orm_does(round_, django_assert_num_queries):
    expected = WITH_WALLET.get(pk=round_.pk)

    with django_assert_num_queries(1):
        found = Prepared(WITH_WALLET).get(pk=round_.pk, client_seed="100%s 'ç'")

        assert stored_fields(found) == stored_fields(expected)
        assert stored_fields(found.player) == stored_fields(expected.player)
        assert stored_fields(found.player.wallet) == stored_fields(expected.player.wallet)


def test_one_statement_serves_other_values(round_):
    guests = rounds.start(owner=Owner(guest_id=uuid4()), stake=10, mines=3)
    prepared = Prepared(WITH_WALLET)

    assert prepared.get(pk=round_.pk).stake == 20
    assert prepared.get(pk=guests.pk).stake == 10
    assert prepared.get(pk=guests.pk).player is None


def test_every_condition_must_hold(round_):
    assert Prepared(Round.objects.filter(stake=10)).first(pk=round_.pk) is None
    assert Prepared(WITH_WALLET).first(pk=round_.pk, player_id=round_.player_id + 1) is None
    with pytest.raises(Round.DoesNotExist):
        Prepared(WITH_WALLET).get(pk=uuid4())


def test_none_matches_no_row_rather_than_every_null(round_):
    assert Prepared(WITH_WALLET).first(pk=round_.pk, guest_id=None) is None


@pytest.mark.django_db(transaction=True)
def test_it_outlives_the_thread_that_first_ran_it(round_):
    prepared = Prepared(WITH_WALLET)

    def read_and_close():
        prepared.get(pk=round_.pk)
        connection.close()

    with ThreadPoolExecutor() as thread:
        thread.submit(read_and_close).result()

    assert prepared.get(pk=round_.pk).created_at == round_.created_at


@pytest.mark.django_db(transaction=True)
def test_a_lock_needs_a_transaction_on_every_run(round_):
    locked = Prepared(Round.objects.select_for_update())
    with transaction.atomic():
        locked.get(pk=round_.pk)

    with pytest.raises(transaction.TransactionManagementError):
        locked.get(pk=round_.pk)


def test_it_saves_only_the_named_fields_of_one_row(round_):
    other = rounds.start(owner=Owner(guest_id=uuid4()), stake=10, mines=3)
    round_.revealed, round_.status = [4, 2], Round.Status.ABANDONED
    round_.ended_at = timezone.now()
    expected = stored_fields(round_)
    round_.stake = 50

    save_fields(round_, "revealed", "status", "ended_at")

    assert stored_fields(Round.objects.get(pk=round_.pk)) == expected
    assert stored_fields(Round.objects.get(pk=other.pk)) == stored_fields(other)
