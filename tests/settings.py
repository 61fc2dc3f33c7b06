"""The real settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["TABULEIRO_DATA_DIR"] = tempfile.mkdtemp(prefix="tabuleiro-tests-")
atexit.register(shutil.rmtree, os.environ["TABULEIRO_DATA_DIR"], ignore_errors=True)
os.environ["TABULEIRO_LOG"] = "warning"
# Playwright's event loop runs in the tests' thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from site_config.settings import *  # noqa: F403
from site_config.settings import DATA_DIR, DATABASES

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # In a file, so that the live server's threads each have a connection, as in production.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    # No test cuts the power. The real servers of tests/servers.py keep the real setting.
    DATABASES["default"]["OPTIONS"]["init_command"] += "PRAGMA synchronous=OFF;"
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Saves listing every static file for each test's client.
WHITENOISE_AUTOREFRESH = True
