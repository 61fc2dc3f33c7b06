"""A name for the static files that changes whenever one of them does."""

import hashlib
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path


def fingerprint(*, folders: Iterable[Path], packages: Iterable[str]) -> str:
    """Hash our own files by their contents, and those of other packages by their versions."""
    digest = hashlib.sha256(" ".join(map(version, packages)).encode())
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]
