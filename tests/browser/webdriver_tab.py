"""A tab under WebDriver: waiting, script errors, and the pixels that are really on screen."""

import io

from django.http import HttpResponse
from PIL import Image
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

WATCHER_PATH = "/watch-for-faults.js"
# WebKit's driver has no log to read, so each page keeps its own, which outlasts the page.
WATCHER = """{
  const note = (fault) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`; };
  const unloaded = ({ src, href }) => `could not load ${src ?? href}`;
  addEventListener("error", (event) => note(event.message ?? unloaded(event.target)), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`blocked ${event.blockedURI}`));
  console.error = (...parts) => note(parts.join(" "));
}"""
NOT_YET = [
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
]


def watched(application):
    """The site in Portuguese, with WATCHER as the first script of every page."""

    def serve(environ, start_response):
        if environ["PATH_INFO"] == WATCHER_PATH:
            start_response("200 OK", [("Content-Type", "text/javascript")])
            return [WATCHER.encode()]
        environ |= {"HTTP_ACCEPT_ENCODING": "identity", "HTTP_ACCEPT_LANGUAGE": "pt-BR"}
        head = []
        response = application(environ, lambda *arguments: head.extend(arguments))
        status, headers = head
        if isinstance(response, HttpResponse) and "html" in response.get("Content-Type", ""):
            tag = f'<head><script src="{WATCHER_PATH}"></script>'
            response.content = response.content.replace(b"<head>", tag.encode(), 1)
            headers = [header for header in headers if header[0] != "Content-Length"]
            headers.append(("Content-Length", str(len(response.content))))
        start_response(status, headers)
        return response

    return serve


class Tab:
    def __init__(self, browser, site):
        self.browser = browser
        self.site = site

    def goto(self, path):
        self.browser.get(self.site + path)

    def has_loaded(self, path):
        """`goto` waits for this by itself, but a form's submission does not."""
        state = self.browser.execute_script("return [location.pathname, document.readyState]")
        return state == [path, "complete"]

    def wait(self, condition, failure):
        waiting = WebDriverWait(self.browser, 30, poll_frequency=0.1, ignored_exceptions=NOT_YET)
        return waiting.until(lambda _: condition(), failure)

    def find(self, selector):
        def shown():
            element = self.browser.find_element(By.CSS_SELECTOR, selector)
            return element.is_displayed() and element.is_enabled() and element

        return self.wait(shown, f"{selector} is missing, hidden or disabled")

    def click(self, selector):
        self.wait(lambda: self.find(selector).click() or True, f"{selector} takes no click")

    def point_at(self, x, y):
        mouse = ActionChains(self.browser, duration=0)
        mouse.w3c_actions.pointer_action.move_to_location(x, y)
        return mouse

    def expect_text(self, selector, text):
        self.wait(lambda: text in self.find(selector).text, f"{selector} does not say {text!r}")

    def boxes(self, selector):
        """Left, top, width and height of each match, in the window's pixels."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .map((element) => element.getBoundingClientRect())
            .map(({ x, y, width, height }) => [x, y, width, height])"""
        return self.browser.execute_script(script, selector)

    def screenshot(self):
        return Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")

    def take_faults(self):
        script = "const { faults } = sessionStorage; delete sessionStorage.faults; return faults"
        return (self.browser.execute_script(script) or "").splitlines()


def contrast(picture, one, other):
    """How far apart the colours at two points are, from 0 to 255."""
    colours = [picture.getpixel((int(x), int(y))) for x, y in (one, other)]
    return max(abs(a - b) for a, b in zip(*colours, strict=True))
