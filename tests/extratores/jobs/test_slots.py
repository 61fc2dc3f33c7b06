from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from extratores.jobs.process import Ending, Outcome
from extratores.models import JobSlot
from extratores.services import slots
from site_config.hosting.lanes import Lane
from site_config.refusals import Throttled
from tests.extratores.samples import ROOT, refusal


@pytest.fixture
def hold(db):
    with ExitStack() as stack:
        yield lambda *callers: [stack.enter_context(slots.held(name, 10)) for name in callers]


def test_jobs_leave_a_thread_for_games():
    assert Lane.SLOW.threads > slots.SLOTS


def test_a_full_site_refuses_with_a_time_to_retry(hold, guest_api, public_map):
    hold("ana", "bia", "caio")
    url = f"{ROOT}maps/{public_map.pk}/"

    for response in [
        guest_api.post(f"{url}optimise/", {"extractors": {"armmex": 1}}),
        guest_api.get(f"{url}report/"),
    ]:
        assert refusal(response) == (429, "throttled")
        assert response["Retry-After"] == "5"
        assert "busy with other maps" in response.json()["detail"]


def test_one_caller_cannot_hold_every_slot(hold):
    hold("ana", "ana")
    with pytest.raises(Throttled):
        hold("ana")
    hold("bia")

    assert sorted(JobSlot.objects.values_list("holder", flat=True)) == ["ana", "ana", "bia"]


def test_a_lapsed_lease_is_taken_over_and_its_old_holder_cannot_free_it(hold):
    with slots.held("ana", 10):
        JobSlot.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
        hold("bia", "caio", "davi")

    assert JobSlot.objects.count() == 3


def test_a_failed_job_frees_its_slot(db):
    with pytest.raises(ZeroDivisionError), slots.held("ana", 10):
        raise ZeroDivisionError

    assert not JobSlot.objects.exists()


@pytest.mark.parametrize(
    ("ending", "error"),
    [
        (Ending.CRASHED, RuntimeError),
        (Ending.OUT_OF_MEMORY, ValidationError),
        (Ending.OUT_OF_TIME, Throttled),
    ],
)
def test_a_job_that_ends_badly_gives_its_last_result_or_else_an_error(ending, error):
    assert slots.result_of(Outcome(ending, "so far")) == "so far"
    with pytest.raises(error):
        slots.result_of(Outcome(ending))


def test_a_job_that_had_the_processor_and_no_answer_is_not_worth_retrying():
    with pytest.raises(ValidationError, match="grande ou sinuoso demais"):
        slots.result_of(Outcome(Ending.OUT_OF_TIME, cpu_share=0.9))
    with pytest.raises(Throttled):
        slots.result_of(Outcome(Ending.OUT_OF_TIME, cpu_share=0.4))
