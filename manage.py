#!/usr/bin/env python3
"""Django's commands, plus `test`. With a bare Python, it first installs the project in .venv."""

import os
import shutil
import subprocess
import sys
from importlib import metadata, util
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent


def main() -> None:
    is_test = sys.argv[1:2] == ["test"]
    if not is_installed() or (is_test and not util.find_spec("pytest")):
        exec_process(install(with_checks=is_test), str(ROOT / "manage.py"), *sys.argv[1:])
    if is_test:
        os.chdir(ROOT)
        exec_process(sys.executable, "-m", "pytest", *pytest_arguments(sys.argv[2:]))

    from site_config import cli

    cli.main()


def pytest_arguments(given: list[str]) -> list[str]:
    """The quick tier unless `--all` is given, on every core. The rest goes to pytest."""
    tier = [] if "--all" in given else ["-m", "not slow"]
    rest = [argument for argument in given if argument != "--all"]
    return ["--numprocesses=auto", "--dist=worksteal", *tier, *rest]


def is_installed() -> bool:
    return any(metadata.distributions(name="tabuleiro"))


def install(*, with_checks: bool) -> str:
    """Bring .venv up to date, and return its Python."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tabuleiro needs Python 3.11 or newer.")
    environment = ROOT / ".venv"
    command = [find_uv(), "sync", "--quiet", "--inexact", "--project", str(ROOT)]
    if not environment.exists():
        print("Installing Tabuleiro's dependencies in .venv ...", file=sys.stderr)
        command += ["--python", sys.executable]
        if sys.dont_write_bytecode and not with_checks:
            # Or else every start, and every job's process, would compile them anew.
            command.append("--compile-bytecode")
    if not with_checks:
        command.append("--no-dev")
    if os.environ.get("DATABASE_URL") or os.environ.get("REDIS_URL"):
        command.append("--extra=servers")
    run(command, UV_PROJECT_ENVIRONMENT=str(environment))
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def find_uv() -> str:
    # In a folder of its own: many systems do not let pip install into their Python.
    folder = ROOT / ".uv"
    search = os.pathsep.join([os.environ.get("PATH", ""), str(folder / "bin")])
    if not shutil.which("uv", path=search):
        print("Installing uv in .uv ...", file=sys.stderr)
        run([sys.executable, "-m", "pip", "install", "--quiet", "--target", str(folder), "uv"])
    return shutil.which("uv", path=search) or sys.exit(f"pip left no uv in {folder}.")


def run(command: list[str], **variables: str) -> None:
    # Standard output is kept for the results of the command that follows.
    if subprocess.run(command, env=os.environ | variables, stdout=sys.stderr).returncode:
        sys.exit(f"This failed: {' '.join(command)}")


def exec_process(*command: str) -> NoReturn:
    """Replace this process, so that signals reach the real one. Windows can only wait for it."""
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
