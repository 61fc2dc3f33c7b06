"""Measure the site beside its peers. docs/benchmarks.md has the method and the figures.

Prints a table and then the same figures as JSON. Exits with 1 if a target is missed or a group
cannot be measured.
"""

import argparse
import json
import os
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tests.benchmarks.figures import HEADINGS, CannotMeasure
from tests.benchmarks.groups import GROUPS, measure_group


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument(
        "groups", nargs="*", help=f"of {', '.join(GROUPS)}; default: all but postgres"
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the JSON here instead")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")

    figures, unmeasured = [], {}
    for group in options.groups or [name for name in GROUPS if name != "postgres"]:
        print(f"Measuring {group} ...", file=sys.stderr, flush=True)
        # A process for each, so that none inherits another's memory, caches or settings.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            try:
                figures += process.submit(measure_group, group).result()
            except CannotMeasure as cause:
                unmeasured[group] = str(cause)
                print(f"Cannot measure {group}: {cause}", file=sys.stderr)

    print_table([HEADINGS, *(figure.as_row() for figure in figures)])
    report = {
        "machine": machine(),
        "figures": [figure.as_json() for figure in figures],
        "unmeasured": unmeasured,
    }
    as_json = json.dumps(report, indent=2, ensure_ascii=False)
    if options.json:
        options.json.write_text(as_json + "\n", encoding="utf-8")
    else:
        print(f"\n{as_json}")
    return int(bool(unmeasured) or not all(figure.met for figure in figures))


def print_table(rows):
    """As Markdown, which reads well in a terminal too."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")


def machine():
    processors = Path("/proc/cpuinfo")
    lines = processors.read_text().splitlines() if processors.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return {
        "processor": names[0] if names else platform.machine(),
        "cores": os.cpu_count(),
        "system": platform.system(),
        "python": platform.python_version(),
        "database": "PostgreSQL" if os.environ.get("DATABASE_URL") else "SQLite",
    }


if __name__ == "__main__":
    sys.exit(main())
