"""A build hook that compiles the catalogues, so that nobody who installs the site needs gettext."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for package in self.build_config.packages:
            for catalogue in Path(self.root, package).rglob("*.po"):
                polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        # Not in an editable install: a copy there would hide the checkout's own site_config.
        if self.target_name == "wheel" and version == "standard":
            build_data["force_include"]["templates"] = "site_config/templates"
