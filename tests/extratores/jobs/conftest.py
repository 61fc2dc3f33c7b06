from pathlib import Path

import pytest

from extratores.services import reports


@pytest.fixture(autouse=True)
def _children_find_sample_jobs(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))


@pytest.fixture(autouse=True)
def _no_remembered_reports():
    reports.recent.clear()
