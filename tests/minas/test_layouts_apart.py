import subprocess
import sys

import pytest

from minas.rules.layouts import computed_layouts
from minas.services import layouts

SCRIPT = """
import django, sys
django.setup()
from minas.rules.layouts import valid_layouts
import site_config.urls
print(len(valid_layouts()[3]), sorted({"sympy", "confusable_homoglyphs"} & set(sys.modules)))
"""


def test_the_site_has_its_layouts_without_keeping_sympy():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True) == "333 []\n"


@pytest.mark.parametrize("python", [sys.executable, "/no/such/python"])
def test_the_layouts_are_the_same_whether_or_not_a_child_can_start(monkeypatch, python):
    monkeypatch.setattr(sys, "executable", python)

    assert layouts._from_child.__wrapped__() == computed_layouts()
