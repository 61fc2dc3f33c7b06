import subprocess
import sys

from tests.extratores.formats.writer import sample_archive

SCRIPT = """
import pathlib, sys
from decimal import Decimal
from extratores.jobs import process, tasks
from extratores.rules.optimiser import Problem, Wanted
from extratores.rules.relief import SiteLimits

def run(*job):
    return process.run(*job, seconds=60).result

[ground] = run(tasks.read, [("a.ufo", pathlib.Path(sys.argv[1]))]).maps
mex = Wanted("mex", 3, Decimal("0.001"), 1, SiteLimits(None, None, None), 50, 3)
assert run(tasks.optimise, Problem(map=ground, wanted=[mex])).placements
assert run(tasks.survey, ground, mex, mex, None).spots
print(sorted({"numpy", "highspy"} & set(sys.modules)))
"""


def test_unpickling_a_jobs_result_loads_no_heavy_library(tmp_path):
    path = tmp_path / "a.ufo"
    path.write_bytes(sample_archive())

    assert subprocess.check_output([sys.executable, "-c", SCRIPT, path], text=True) == "[]\n"
