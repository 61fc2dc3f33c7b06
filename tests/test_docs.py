import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_api_example_runs(live_server, transactional_db):
    script = re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]

    result = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"SITE": live_server.url},
        capture_output=True,
        text=True,
    )

    assert result.stderr == ""
    minas, sudoku, extratores, _board = result.stdout.splitlines()
    assert minas in [
        "cashed_out {'balance': 1005, 'remainder': '89/140'}",
        "lost {'balance': 980, 'remainder': '0'}",
    ]
    assert sudoku.endswith("for 100 points")
    assert extratores.endswith("metal a second")


@pytest.mark.parametrize("document", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_that_exist(document):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", document.read_text())

    assert [target for target in targets if not (document.parent / target).exists()] == []


def test_the_readme_lists_every_page_of_the_manual():
    readme = PAGES[0].read_text()

    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
