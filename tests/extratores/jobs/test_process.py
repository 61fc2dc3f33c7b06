import os
import select
import subprocess
import sys

import pytest

from extratores.jobs.process import Ending, Outcome, run
from tests.extratores.jobs import sample_jobs


def test_a_job_runs_in_a_small_process_of_low_priority_that_is_gone_afterwards():
    outcome = run(sample_jobs.describe_process, seconds=30)

    assert outcome.ending is Ending.FINISHED
    assert outcome.result["niceness"] >= 10
    assert (outcome.result["has_django"], outcome.result["has_numpy"]) == (False, False)
    with pytest.raises(ProcessLookupError):
        os.kill(outcome.result["pid"], 0)


def test_the_pipe_on_which_a_thread_waits_is_not_standard_input():
    """Or, on Windows, importing numpy would wait for that thread."""
    assert run(sample_jobs.describe_process, seconds=30).result["input_is_null"]


def test_a_job_killed_at_its_deadline_leaves_its_last_result():
    outcome = run(sample_jobs.overrun, "greedy", "better", seconds=3)

    assert outcome == Outcome(Ending.OUT_OF_TIME, "better")
    # It started an interpreter, and then slept.
    assert 0 < outcome.cpu_share < 0.5


def test_a_job_with_a_result_is_killed_once_its_time_to_improve_is_up():
    # Left alone, it would finish after a minute.
    outcome = run(sample_jobs.overrun, "greedy", seconds=120, improving_seconds=0.2)

    assert outcome == Outcome(Ending.OUT_OF_TIME, "greedy")


def test_the_deadline_holds_while_a_large_question_is_still_being_sent():
    assert run(sample_jobs.overrun, bytes(2**24), seconds=0) == Outcome(Ending.OUT_OF_TIME)


def test_a_crash_leaves_the_last_result():
    assert run(sample_jobs.crash, seconds=30) == Outcome(Ending.CRASHED, "first")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap")
def test_memory_is_capped():
    assert run(sample_jobs.hoard, seconds=30) == Outcome(Ending.OUT_OF_MEMORY)


def test_a_job_ends_when_its_parent_is_killed(tmp_path):
    os.mkfifo(fifo := tmp_path / "alive")
    script = (
        "import sys; from extratores.jobs.process import run; "
        "from tests.extratores.jobs.sample_jobs import hold_open; "
        "run(hold_open, sys.argv[1], seconds=60)"
    )
    with subprocess.Popen([sys.executable, "-c", script, fifo]) as parent, fifo.open() as pipe:
        assert pipe.readline() == "started\n"
        parent.kill()

        assert select.select([pipe], [], [], 20)[0]
        assert pipe.read() == ""


def test_the_site_loads_neither_numpy_nor_highs(tmp_path):
    script = "import sys, site_config.urls; print({'numpy', 'highspy'} & set(sys.modules))"
    command = [sys.executable, "-m", "site_config", "shell", "-v0", "-c", script]
    env = os.environ | {"TABULEIRO_DATA_DIR": str(tmp_path)}

    assert subprocess.check_output(command, env=env, text=True) == "set()\n"
