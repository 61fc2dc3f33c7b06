"""Update the Portuguese catalogues from the source, or check that they are whole. Needs gettext.

uv run .ci/translations.py [PACKAGE...]
uv run .ci/translations.py --check
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
# Each package has catalogues of its own, for its code and for these folders of templates/.
TEMPLATE_FOLDERS = {
    "site_config/accounts": ["account", "accounts", "allauth"],
    "site_config/clubs": ["clubs"],
    "site_config/profiles": ["profiles"],
    "minas": ["minas"],
    "sudoku": ["sudoku"],
    "extratores": ["extratores"],
}
SHELL = "site_config"
HEADER = {
    "Project-Id-Version": "Tabuleiro",
    "Language": "pt_BR",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    # Brazilians write "0 moedas", whatever the usual `n > 1` says.
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{\w+\}")


def copy_sources(package: str, target: Path) -> None:
    skipped = ["locale", "migrations", "__pycache__"]
    if package == SHELL:
        skipped += ["accounts", *(name for names in TEMPLATE_FOLDERS.values() for name in names)]
        folders = [ROOT / "templates"]
    else:
        folders = [ROOT / "templates" / name for name in TEMPLATE_FOLDERS[package]]
    for number, folder in enumerate([ROOT / package, *folders]):
        if folder.is_dir():
            shutil.copytree(folder, target / str(number), ignore=shutil.ignore_patterns(*skipped))


def fresh_catalogues(package: str) -> Iterator[tuple[Path, polib.POFile]]:
    """The texts in the source today, each with the translation that it already has."""
    environment = {key: value for key, value in os.environ.items() if "DJANGO" not in key}
    with tempfile.TemporaryDirectory() as scratch:
        copy_sources(package, Path(scratch))
        Path(scratch, "locale").mkdir()
        for domain in ["django", "djangojs"]:
            command = [sys.executable, "-m", "django", "makemessages", "--no-location", "-v0"]
            command += ["--locale=pt_BR", f"--domain={domain}"]
            subprocess.run(command, cwd=scratch, env=environment, check=True)
            relative = Path("locale/pt_BR/LC_MESSAGES", f"{domain}.po")
            if Path(scratch, relative).exists():
                path = ROOT / package / relative
                yield path, merged(polib.pofile(str(Path(scratch, relative))), path)


def merged(extracted: polib.POFile, path: Path) -> polib.POFile:
    stored = polib.pofile(str(path)) if path.exists() else []
    known = {(entry.msgid_with_context, entry.msgid_plural): entry for entry in stored}
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.metadata = HEADER
    for entry in sorted(extracted, key=lambda entry: entry.msgid_with_context):
        if old := known.get((entry.msgid_with_context, entry.msgid_plural)):
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
        catalogue.append(entry)
    return catalogue


def faults_in(catalogue: polib.POFile) -> Iterator[str]:
    for entry in catalogue:
        offered = set(PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
        texts = list(entry.msgstr_plural.values()) or [entry.msgstr]
        if not entry.translated():
            yield f"no translation of {entry.msgid!r}"
        elif set(PLACEHOLDER.findall(" ".join(texts))) != offered:
            yield f"other placeholders than in {entry.msgid!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", default=[SHELL, *TEMPLATE_FOLDERS])
    parser.add_argument("--check", action="store_true", help="report, and write nothing")
    options = parser.parse_args()
    faults = []
    # Django merges the catalogues, so two translations of one text would hide each other.
    translations = defaultdict(set)
    for package in options.packages:
        for path, catalogue in fresh_catalogues(package):
            name = path.relative_to(ROOT)
            if not options.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                catalogue.save(str(path))
            elif not path.exists() or len(polib.pofile(str(path))) != len(catalogue):
                faults.append(f"{name}: out of date")
            faults += [f"{name}: {fault}" for fault in faults_in(catalogue)]
            for entry in catalogue.translated_entries():
                text = entry.msgstr or entry.msgstr_plural[0]
                translations[path.stem, entry.msgid_with_context].add(text)
    faults += [
        f"{text!r} has several translations: {sorted(versions)}"
        for (_domain, text), versions in translations.items()
        if len(versions) > 1
    ]
    print("\n".join(faults) or "Every text is translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
