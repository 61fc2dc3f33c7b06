import math

import pytest
from django.conf import settings
from playwright.sync_api import expect

from extratores.models import Map, Plan
from extratores.services import maps, openings
from tests.browser.checks import assert_fits, assert_usable, doubled_text
from tests.extratores.test_opening_rules import CHECK

# A child process starts for each search.
JOB_MS = 30_000


@pytest.fixture
def address(transactional_db, monkeypatch):
    # A busy machine must not decide whether there is a proof.
    monkeypatch.setattr(openings, "SEARCH_SECONDS", 25)
    monkeypatch.setattr(openings, "JOB_SECONDS", 28)
    return f"/extratores/maps/{maps.store_imported(None, [CHECK])[0].pk}/opening/"


def wait_for_results(page):
    """They are drawn above the buttons, which could move under a click."""
    for total in ["#own-metal", "#best-metal"]:
        expect(page.locator(total)).to_contain_text(",", timeout=JOB_MS)


def test_a_guest_changes_the_best_opening_by_touch_and_saves_it(new_phone, address):
    page = new_phone(viewport={"width": 360, "height": 640})
    page.goto(address)
    expect(page.locator("#best")).to_contain_text("Melhor possível 1.812,4", timeout=JOB_MS)
    times = page.locator(".step-time")
    expect(times).to_have_text(["0:13", "0:23", "0:34", "1:06", "1:46"])
    for part in ("#terms", "#map-viewer", "#steps", "#tools"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-series=energy] .band").first).to_be_attached()
    expect(page.locator("#summary")).to_contain_text("extrai 1.812,4 de metal")
    expect(page.locator("#summary")).not_to_contain_text(" 0 s")
    assert_usable(page)
    with doubled_text(page):
        assert_fits(page)

    times.last.tap()
    page.tap("#remove")
    # The last extractor made 0.513 a second for 194 seconds.
    expect(page.locator("#own")).to_contain_text("1.712,8 (99,5 a menos)")
    page.tap("#add-spot")
    page.tap("#spot-add")
    expect(page.locator("#own")).to_be_hidden()
    page.tap("#earlier")
    page.tap("#add-solar")
    expect(page.locator("#steps li").nth(4)).to_contain_text("Coletor solar")
    expect(page.locator("#own-note")).to_contain_text("a menos")

    page.dblclick("#save")
    expect(page.locator("#saved a")).to_be_in_viewport()
    page.get_by_role("link", name="Abrir no planejador").click()
    expect(page.locator("#plan-income")).to_have_text("6,822")
    assert [each.x for each in Plan.objects.get().placements.all()] == [20, 30, 24, 12, 4]


def test_an_opening_is_saved_again_after_its_plan_was_deleted(page, address):
    page.goto(f"{address}?steps=armmex.20.20")
    wait_for_results(page)
    page.click("#save")
    expect(page.locator("#saved a")).to_be_visible()
    Plan.objects.all().delete()

    with page.expect_response(lambda answer: answer.status == 201):
        page.click("#save")

    assert Plan.objects.count() == 1


def test_the_map_takes_the_arrows_but_not_the_browsers_back(page, address):
    is_taken = """(map, altKey) => !map.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, cancelable: true }))"""
    page.goto(address)
    surface = page.locator("#map-surface")
    page.wait_for_function(f"() => ({is_taken})(document.querySelector('#map-surface'), false)")

    assert not surface.evaluate(is_taken, True)


def test_errors_show_beside_their_step_or_field(page, address):
    page.goto(f"{address}?steps=armmex.20.20~armmoho.4.4")
    expect(page.locator("#steps li").nth(1)).to_contain_text("só constrói")
    page.locator("#steps button").nth(1).click()
    page.click("#remove")
    expect(page.locator("#own-metal")).to_have_text("578,6")
    expect(page.locator(".map-legend")).to_have_css("display", "none")

    page.goto(f"{address}?start=9")
    expect(page.locator("#start-error")).to_contain_text("não tem a posição inicial 9")
    page.goto(f"{address}?seconds=9999")
    expect(page.locator("#seconds-error")).to_contain_text("1800")
    assert_usable(page)


def test_a_link_shows_an_opening_on_a_private_map_to_a_guest(new_page, player, address):
    Map.objects.filter(name=CHECK.name).update(owner=player)
    page = new_page(player)
    page.goto(f"{address}?stores=300&steps=armmex.20.20")
    wait_for_results(page)
    page.click("#share")
    expect(page.locator("#share-dialog")).to_be_visible()

    guest = new_page()
    guest.goto(page.input_value("#share-url"))

    expect(guest.locator("#own-metal")).to_have_text("572,5")
    expect(guest.locator("#best-metal")).to_have_text("1.703,8", timeout=JOB_MS)
    expect(guest.locator("#save")).to_have_count(0)


def test_a_starts_pin_keeps_clear_of_the_steps_markers(page):
    markers = [{"x": 20, "y": y} for y in range(20, 200, 15)]
    page.goto("/extratores/rule/")

    head = page.evaluate(
        """async ([module, markers]) => {
            const { layOutPins } = await import(module);
            const camera = { view: { width: 340, height: 200 }, toScreen: (cell) => cell };
            return layOutPins([{ number: 1, x: 20, y: 185 }], camera, markers)[0].head;
        }""",
        [f"{settings.STATIC_URL}extratores/viewer/pins.js", markers],
    )

    assert min(math.dist(head.values(), marker.values()) for marker in markers) >= 22


def test_the_zoom_buttons_hide_no_step(new_page, address):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{address}?steps=armmex.80.8")
    expect(page.locator(".step-time").last).to_contain_text(":", timeout=JOB_MS)

    page.wait_for_function("""() => {
        const markers = document.querySelector("#map-surface canvas:last-child");
        const edge = document.querySelector(".map-zoom").offsetLeft;
        const isPainted = (x, width) =>
            markers.getContext("2d").getImageData(x, 0, width, markers.height).data.some(Boolean);
        return isPainted(edge - 30, 30) && !isPainted(edge, markers.width - edge);
    }""")
