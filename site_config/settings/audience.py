"""Whom the site is for: its games, who may sign up, and what its host tells them."""

import sys
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from site_config.lib.text import decode
from site_config.settings.application import GAME_APPS
from site_config.settings.deployment import variable

_games = variable("TABULEIRO_GAMES", ",".join(GAME_APPS))
OFFERED_GAMES = _games.lower().replace(",", " ").split()
if not OFFERED_GAMES or not set(OFFERED_GAMES) <= set(GAME_APPS):
    sys.exit(f"TABULEIRO_GAMES must list one or more of {','.join(GAME_APPS)}, not {_games!r}.")

SIGNUP = variable("TABULEIRO_SIGNUP", "open").strip().lower()
if SIGNUP not in ["open", "invite", "closed"]:
    sys.exit(f"TABULEIRO_SIGNUP must be open, invite or closed, not {SIGNUP!r}.")

CONTACT = variable("TABULEIRO_CONTACT").strip()
if CONTACT:
    try:
        validate_email(CONTACT)
    except ValidationError:
        sys.exit(f"TABULEIRO_CONTACT must be an address such as ana@example.org, not {CONTACT!r}.")

PRIVACY_TEXT = ""
if _privacy_file := variable("TABULEIRO_PRIVACY_FILE"):
    try:
        PRIVACY_TEXT = decode(Path(_privacy_file).expanduser().read_bytes()).strip()
    except OSError as _error:
        sys.exit(f"Cannot read {_privacy_file} as TABULEIRO_PRIVACY_FILE: {_error.strerror}.")
