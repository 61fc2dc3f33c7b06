from typing import Any

from django.db import migrations

from sudoku.rules import likeness


def fill(apps: Any, schema_editor: Any) -> None:
    puzzles = apps.get_model("sudoku", "Puzzle").objects.using(schema_editor.connection.alias)
    while batch := list(puzzles.filter(fingerprint="")[:500]):
        for puzzle in batch:
            puzzle.fingerprint = likeness.fingerprint(puzzle.solution)
            puzzle.anchor = next(likeness.anchors(puzzle.givens), None)
        puzzles.bulk_update(batch, ["fingerprint", "anchor"])


class Migration(migrations.Migration):
    dependencies = [("sudoku", "0005_timelines_and_fingerprints")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
