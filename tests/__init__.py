import os
import sys

# Tests and benchmarks start dozens of processes, each of which would compile Django anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
