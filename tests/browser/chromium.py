import os
import shutil

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
MISSING = "Chromium is not on PATH; install it, or set TABULEIRO_CHROMIUM to its path"


def find_chromium():
    names = [os.environ.get("TABULEIRO_CHROMIUM", ""), *BROWSERS]
    return next(filter(None, map(shutil.which, names)), None)
