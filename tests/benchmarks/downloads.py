"""The web worker's CPU and memory for large answers, beside the last release's.

The release's site is filled, and ours starts on a copy of its SQLite database. They take turns, and
each figure is the least of three. Both must give the same content. Memory is the worker's peak.
"""

import gzip
import json
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import requests

from tests.benchmarks import heavy_data, release
from tests.benchmarks.figures import Figure
from tests.benchmarks.heavy_data import API, scaled
from tests.benchmarks.play import cpu_seconds, web_workers
from tests.servers import PASSWORD, web_site

PASSES = 3
ROUNDS, PLANS = scaled(50_000), scaled(30)
SETTINGS = {"DATABASE_URL": "", "TABULEIRO_RATE_LIMITS": "off"}
CSV, EXPORT = "/minas/history/rounds.csv", f"{API}me/export/"
PLAN_LIST = f"{API}extratores/plans/"


def signed_in(site, username):
    """The header of a browser's session, which pages need."""
    with requests.Session() as session:
        session.trust_env = False
        session.get(f"{site.url}/accounts/login/")
        form = {"login": username, "password": PASSWORD}
        form["csrfmiddlewaretoken"] = session.cookies["csrftoken"]
        session.post(f"{site.url}/accounts/login/", form, allow_redirects=False)
        return {"Cookie": f"sessionid={session.cookies['sessionid']}"}


def fetch(site, path, headers, encoding="gzip"):
    """The body as it was sent."""
    with requests.Session() as session:
        session.trust_env = False
        headers = headers | {"Accept-Encoding": encoding}
        answer = session.get(site.url + path, headers=headers, stream=True, timeout=600)
        assert answer.status_code == 200, answer.text
        return answer.raw.read()


def cost(site, work, *arguments):
    """Seconds of CPU, the peak of memory in MB, and what the work returned."""
    [worker] = [Path(f"/proc/{pid}") for pid in web_workers(site)]
    (worker / "clear_refs").write_text("5")
    before = cpu_seconds(site)
    result = work(site, *arguments)
    peak = int((worker / "status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return cpu_seconds(site) - before, peak, result


def least_cpu(site_and_arguments, work):
    """For each site, the least of the passes, and the last result."""
    passes = [
        [cost(site, work, *rest) for site, *rest in site_and_arguments] for _ in range(PASSES)
    ]
    return [(min(each[0] for each in runs), runs[-1][2]) for runs in zip(*passes, strict=True)]


def analyse(site, text):
    return site.post(f"{API}sudoku/analyse/", {"puzzle": text}).status


def _content(path, body, encoding):
    body = gzip.decompress(body) if encoding == "gzip" else body
    if path == EXPORT:
        return [json.loads(body)["games"]["minas"][part] for part in ("rounds", "ledger")]
    return body if path == CSV else [plan["placements"] for plan in json.loads(body)["results"]]


def measure(folder):
    with ExitStack() as stack:
        theirs = stack.enter_context(release.running(folder / "release", "--workers=1", **SETTINGS))
        heavy_data.account_with_rounds(theirs, folder / "release", "ana", ROUNDS)
        heavy_data.account_with_plans(theirs, "bia", PLANS)
        (folder / "data").mkdir()
        with (
            heavy_data.database_of(folder / "release") as filled,
            closing(sqlite3.connect(folder / "data/tabuleiro.sqlite3")) as copy,
        ):
            filled.backup(copy)
        ours = stack.enter_context(web_site(folder, "--workers=1", **SETTINGS))
        yield from _memory(ours, folder)
        yield from _beside_the_release(ours, theirs)
        texts = [(ours, heavy_data.SHORT_LINES), (ours, heavy_data.VALID_PUZZLES)]
        (short, refused), (valid, accepted) = least_cpu(texts, analyse)
        assert (refused, accepted) == (400, 200)
        yield Figure(
            work="Analysing 500 kB of one-digit lines",
            ours=1000 * short,
            unit="ms of CPU",
            beside="a valid file",
            peer=1000 * valid,
            at_most=1,
        )


def _memory(site, folder):
    heavy_data.account_with_rounds(site, folder, "caio", 10 * ROUNDS)
    accounts = [signed_in(site, username) for username in ("ana", "caio")]
    for name, path in [("CSV", CSV), ("export", EXPORT)]:
        usual, tenfold = (cost(site, fetch, path, headers)[1] for headers in accounts)
        yield Figure(
            work=f"The {name} of {10 * ROUNDS:,} rounds",
            ours=tenfold,
            unit="MB",
            beside=f"of {ROUNDS:,}",
            peer=usual,
            at_most=1.2,
        )


def _beside_the_release(ours, theirs):
    for work, username, our_path, path, encoding, at_most in [
        (f"The CSV of {ROUNDS:,} rounds", "ana", CSV, CSV, "gzip", 0.25),
        ("That account's export", "ana", EXPORT, EXPORT, "gzip", 0.25),
        ("The same, not compressed", "ana", EXPORT, EXPORT, "identity", 0.25),
        (f"Listing {PLANS} full plans", "bia", PLAN_LIST, PLAN_LIST, "gzip", None),
        ("Their summaries", "bia", f"{PLAN_LIST}summaries/", PLAN_LIST, "gzip", None),
    ]:
        turns = [(ours, our_path), (theirs, path)]
        turns = [(site, asked, signed_in(site, username), encoding) for site, asked in turns]
        (our_cpu, our_body), (their_cpu, their_body) = least_cpu(turns, fetch)
        if our_path == path:
            is_same = _content(path, our_body, encoding) == _content(path, their_body, encoding)
            assert is_same, f"{work}: the content differs from the release's"
        yield Figure(
            work=f"{work}: {len(our_body) / 1e6:.1f} MB",
            ours=1000 * our_cpu,
            unit="ms of CPU",
            beside=f"release {release.RELEASE}",
            peer=1000 * their_cpu,
            at_most=at_most,
        )
