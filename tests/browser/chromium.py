import os
import shutil

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
MISSING = "Chromium is not on PATH; install it, or set TABULEIRO_CHROMIUM to its path"
# Chromium heeds only the last such list, so this repeats what the tests need of Playwright's.
_UNWANTED_FEATURES = [
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    # Each window would start three more processes, for an address bar that nobody sees.
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
]
LIGHT = ["--disable-gpu", f"--disable-features={','.join(_UNWANTED_FEATURES)}"]


def find_chromium():
    names = [os.environ.get("TABULEIRO_CHROMIUM", ""), *BROWSERS]
    return next(filter(None, map(shutil.which, names)), None)
