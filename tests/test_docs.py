import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import environment, ready_site

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def json_values(text):
    """curl ends no answer with a newline, so they come back to back."""
    while text:
        value, end = json.JSONDecoder().raw_decode(text)
        yield value
        text = text[end:]


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_examples_run(tmp_path):
    [islet] = examples("extratores-files.md", "json")
    [deposits] = examples("extratores-files.md", "csv")
    [refusal] = examples("api.md", "json")
    (tmp_path / "islet.json").write_text(islet)
    (tmp_path / "deposits.csv").write_text(deposits)

    with ready_site(tmp_path, "--workers=1") as site:

        def run(*command, script, **variables):
            done = subprocess.run(
                [*command, "\n".join(script).replace("http://127.0.0.1:8000", site.url)],
                cwd=tmp_path,
                env=environment(tmp_path, no_proxy="127.0.0.1", **variables),
                capture_output=True,
                text=True,
                timeout=120,
            )
            assert (done.returncode, done.stderr) == (0, "")
            return done.stdout

        shell = run("sh", "-ec", script=[*examples("api.md", "sh"), 'printf \\"$TOKEN\\"'])
        account, me, imported, refused, token = json_values(shell)
        printed = run(sys.executable, "-c", script=examples("api.md", "python"), TOKEN=token)
        route = (
            f"http://127.0.0.1:8000/api/v1/extratores/maps/{imported['maps'][0]['id']}/deposits/"
        )
        upload = f"curl -sf {route} -H 'Authorization: Bearer {token}' -F file=@deposits.csv"
        replaced = json.loads(run("sh", "-ec", script=[upload]))

    assert account["username"] == me["username"] == "meu-robo"
    assert imported["maps"][0]["deposits"] == replaced["deposits"] == json.loads(islet)["deposits"]
    assert refused == json.loads(refusal)
    minas, sudoku, extratores, board = printed.splitlines()
    assert (minas, board) in [
        ("cashed_out {'balance': 1005, 'remainder': '89/140'}", "1 meu-robo 5"),
        ("lost {'balance': 980, 'remainder': '0'}", "1 meu-robo -20"),
    ]
    assert sudoku == "solved 0"
    assert extratores == "4.068 metal a second"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_shows_a_picture_that_exists():
    [picture] = re.findall(r'<img src="([^"]+)"', PAGES[0].read_text())

    assert (ROOT / picture).exists()


def test_the_readme_lists_every_page_of_the_manual():
    readme = PAGES[0].read_text()

    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
