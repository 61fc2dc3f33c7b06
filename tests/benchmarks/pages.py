"""The games' pages in headless Chromium, through `serve`.

A load is all that a new guest's browser fetches until the network is idle, headers included. Frames
are counted from a key to the change that it shows. Panning drags the largest map allowed, with a
full plan on it, once in every frame and at each zoom from close to whole. The slowest zoom is
reported, beside the frames that the same browser gives an empty page.
"""

from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from extratores import bounds
from tests.benchmarks.archives import MAPS, hilly_archive, upload
from tests.benchmarks.figures import CannotMeasure, Figure
from tests.benchmarks.maps import quiet_site
from tests.browser.chromium import MISSING, find_chromium
from tests.browser.frames import INPUTS
from tests.browser.loading import MOST_KILOBYTES, READY, fetches_of, kilobytes, static_downloads
from tests.servers import run_sql

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 3},
}
OFFER_THE_EASIEST = "UPDATE sudoku_difficultypreset SET is_retired = FALSE WHERE slug = 'facil'"
ZOOMS = 10
PAN_MS = 1500
GROUND = "document.querySelector('#map-surface canvas').toDataURL()"
DRAG = """async ([surface, x, y, milliseconds]) => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const began = await nextFrame();
  for (let frames = 1; ; frames++) {
    const [clientX, clientY] = [x + 80 * Math.cos(frames / 9), y + 80 * Math.sin(frames / 9)];
    surface?.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
    const elapsed = (await nextFrame()) - began;
    if (elapsed >= milliseconds) return (1000 * frames) / elapsed;
  }
}"""


def measure(folder):
    if not (chromium := find_chromium()):
        raise CannotMeasure(MISSING)
    folder /= "site"
    with quiet_site(folder) as site, sync_playwright() as playwright:
        run_sql(folder, OFFER_THE_EASIEST)
        browser = playwright.chromium.launch(executable_path=chromium)

        def profile(**options):
            return browser.new_context(
                base_url=site.url, locale="pt-BR", service_workers="block", **options
            )

        yield from loads(profile)
        for name, frames_of in INPUTS.items():
            with profile() as context:
                frames = frames_of(context.new_page())
            yield Figure(work=f"{name}: until it shows", ours=frames, unit="frames", at_most=1)
        yield from panning(profile, site)


def loads(profile):
    for game in READY:
        with profile() as context:
            first, second = (fetches_of(context.new_page(), game) for _ in range(2))
        yield Figure(
            work=f"First load of {game.capitalize()}",
            ours=kilobytes(first),
            unit="kB",
            at_most=MOST_KILOBYTES,
        )
        yield Figure(
            work=f"Second load of {game.capitalize()}: static files fetched",
            ours=len(static_downloads(second)),
            unit="files",
            at_most=0,
        )


def panning(profile, site):
    headers = site.sign_up("ana")
    among_extractors = plan_largest_map(site, headers)
    for screen, options in SCREENS.items():
        with profile(**options) as context:
            page = context.new_page()
            unhindered = page.evaluate(DRAG, [None, 0, 0, PAN_MS])
            sign_in(page)
            page.goto(f"/extratores/{among_extractors}")
            page.wait_for_selector(".placement", state="attached")
            assert page.locator(".placement").count() == bounds.PLACEMENTS_PER_PLAN
            rates = [pan_and_zoom_out(page) for _ in range(ZOOMS)]
        yield Figure(
            work=f"Panning the largest map on a {screen}'s screen",
            ours=min(rates),
            unit="frames/s",
            beside="an empty page",
            peer=unhindered,
            at_least=0.95,
        )


def plan_largest_map(site, headers):
    """Returns the query that opens the planner close to one of the extractors."""
    answer = upload(site, headers, hilly_archive(bounds.MAP_SIDE, bounds.DEPOSITS))
    assert answer.status == 201, answer.text
    [map_] = answer.json()["maps"]
    wanted = {"extractors": {"armmex": bounds.PLACEMENTS_PER_PLAN}}
    best = site.post(f"{MAPS}{map_['id']}/optimise/", wanted, **headers)
    assert best.status == 200, best.text
    spots = [{key: one[key] for key in ("type", "x", "y")} for one in best.json()["placements"]]
    plan = {"map": map_["id"], "name": "Cheio", "placements": spots}
    answer = site.post("/api/v1/extratores/plans/", plan, **headers)
    assert answer.status == 201, answer.text
    return "?" + urlencode({"map": map_["id"]} | spots[len(spots) // 2])


def sign_in(page):
    page.goto("/accounts/login/")
    page.fill("[name=login]", "ana")
    page.fill("[name=password]", "dominó-e-peteca-77")
    page.keyboard.press("Enter")
    page.wait_for_selector(".account-name", state="attached")


def pan_and_zoom_out(page):
    surface = page.locator("#map-surface")
    surface.hover()
    box = surface.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    before = page.evaluate(GROUND)
    page.mouse.down()
    rate = page.evaluate(DRAG, [surface.element_handle(), x, y, PAN_MS])
    page.mouse.up()
    assert page.evaluate(GROUND) != before, "The map did not move"
    page.click("[data-zoom=out]")
    return rate
