"""The `tabuleiro` command, which is also `manage.py`."""

import gc
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_config.settings")
    if sys.argv[1:2] == ["serve"]:
        # Until the site is loaded: collecting meanwhile takes time and finds next to nothing.
        gc.disable()
    execute_from_command_line()
