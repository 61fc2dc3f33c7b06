"""Measure the branches that the tests take in the rules, the formats and the services.

uv run .ci/branch_coverage.py

It fails if any of the three is below `fail_under` in pyproject.toml. Coverage's own figure would
mix statements in, which flatters it.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# These drive a site that runs in other processes, where nothing is measured.
LEFT_OUT = [
    "tests/browser",
    "tests/faults",
    "tests/contract/test_fuzzing.py",
    "tests/site_config/test_backups.py",
    "tests/site_config/test_many_machines.py",
    "tests/site_config/test_serve.py",
    "tests/stored",
    "tests/test_docs.py",
]


def kind_of(path: str) -> str:
    return next((kind for kind in ("rules", "formats") if kind in Path(path).parts), "services")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "coverage.json")
        command = [sys.executable, "-m", "pytest", "--quiet", "--numprocesses=auto", "--cov"]
        command += ["--cov-report=term", f"--cov-report=json:{report}"]
        command += [f"--ignore={path}" for path in LEFT_OUT]
        if failure := subprocess.run([*command, *sys.argv[1:]], cwd=ROOT).returncode:
            sys.exit(failure)
        files = json.loads(report.read_text())["files"]
    taken, branches = Counter[str](), Counter[str]()
    for path, measured in files.items():
        taken[kind_of(path)] += measured["summary"]["covered_branches"]
        branches[kind_of(path)] += measured["summary"]["num_branches"]
    for kind, count in branches.items():
        print(f"{kind}: {taken[kind]} of {count} branches, {taken[kind] / count:.1%}")
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    least = settings["tool"]["coverage"]["report"]["fail_under"]
    if short := [kind for kind, count in branches.items() if 100 * taken[kind] < least * count]:
        sys.exit(f"Below {least}%: {', '.join(short)}")


if __name__ == "__main__":
    main()
