"""Run the quick tier, and measure the branches that it takes in the rules, formats and services.

uv run .ci/branch_coverage.py

It fails if any of the three is below `fail_under` in pyproject.toml. Coverage's own figure would
mix statements in, which flatters it. Measuring costs little from Python 3.14 on.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def kind_of(path: str) -> str:
    return next((kind for kind in ("rules", "formats") if kind in Path(path).parts), "services")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "coverage.json")
        command = [sys.executable, "manage.py", "test", "--quiet", "--cov"]
        command += ["--cov-report=term", f"--cov-report=json:{report}"]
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
