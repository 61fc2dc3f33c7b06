import subprocess
import sys

import pytest

from minas.rules.draw import commitment_to, draw_layout
from minas.rules.layouts import valid_layouts


@pytest.mark.parametrize(
    ("server_seed", "client_seed", "commitment", "index", "layout"),
    [
        ("0" * 64, "abc", "60e05bd1b195af2f", 269, (7, 8, 10)),
        ("f" * 64, "sorte", "df0790f236013511", 720, (4, 8, 9, 12)),
        ("0123456789abcdef" * 4, "ação", "a8ae6e6ee929abea", 1559, (4, 6, 9, 12, 13)),
    ],
)
def test_two_seeds_fix_the_layout(server_seed, client_seed, commitment, index, layout):
    assert commitment_to(server_seed).startswith(commitment)
    assert draw_layout(server_seed, client_seed, len(layout)) == layout
    assert valid_layouts()[len(layout)][index] == layout


def test_loading_the_site_does_not_import_sympy():
    script = "import django, sys; django.setup(); import minas.urls; print('sympy' in sys.modules)"

    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
