"""Firefox and WebKit as Debian ships them. Playwright drives only its own builds of the two."""

import os
import shutil
from contextlib import contextmanager

import pytest
from pyvirtualdisplay import Display
from selenium import webdriver

WINDOW = (1280, 900)


def find(program, package):
    if not (path := shutil.which(program)):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{program} is not on PATH; install {package}")
    return path


def environment(home):
    """Keeps the browser's caches and settings out of the user's own folders."""
    inherited = {name: value for name, value in os.environ.items() if "XDG_" not in name}
    return inherited | {"HOME": str(home)}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox", "firefox-esr")
    options.add_argument("--headless")
    # Only localhost resolves, so Firefox cannot call its makers for updates and lists.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    driver = find("geckodriver", "geckodriver")
    service = webdriver.FirefoxService(driver, env=environment(home))
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit(home):
    driver = find("WebKitWebDriver", "webkit2gtk-driver")
    find("Xvfb", "xvfb")
    # WebKitGTK has no headless mode.
    with Display(size=WINDOW, manage_global_env=False) as screen:
        variables = {
            "DISPLAY": screen.new_display_var,
            "GDK_BACKEND": "x11",
            # Without a graphics card, compositing is emulated, and slow.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(driver, env=environment(home) | variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


@contextmanager
def launch(name, home):
    with pytest.MonkeyPatch.context() as patch:
        # Given a driver's path, Selenium does not run its manager, which downloads drivers and
        # reports usage. These hold it back if that ever changes.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with {"firefox": firefox, "webkit": webkit}[name](home) as browser:
            browser.set_window_size(*WINDOW)
            yield browser
