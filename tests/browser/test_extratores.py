import random

import pytest
from playwright.sync_api import expect

from extratores.models import ExtractorType, Map, Placement, Plan
from extratores.rules.terrain import Patch
from extratores.services import maps, placements
from tests.browser.checks import assert_fits, assert_usable, doubled_text
from tests.browser.network import intercept, lose_answer
from tests.browser.touch import flick
from tests.conftest import PASSWORD

# The lunar example is 64×56 cells, with deposits of 112 at these corners.
FIRST, SECOND, THIRD = (6, 7), (14, 4), (5, 16)
# How often a page sends a request before it asks the player.
TRIES = 4


def craters():
    return Map.objects.get(name="Crateras Gêmeas (exemplo)")


def open_planner(page):
    page.goto(f"/extratores/?map={craters().pk}")
    expect(page.locator("#aim-place")).to_contain_text("Aponte")
    return page


def pixel(page, corner):
    """The middle of a 3×3 footprint, while the whole example is in view."""
    box = page.locator("#map-surface").bounding_box()
    scale = 0.97 * min(box["width"] / 64, box["height"] / 56)
    return (
        box["x"] + box["width"] / 2 + (corner[0] + 1.5 - 32) * scale,
        box["y"] + box["height"] / 2 + (corner[1] + 1.5 - 28) * scale,
    )


def expect_income(page, text):
    expect(page.locator("#plan-income")).to_have_text(text)


@pytest.mark.journey
def test_a_guest_plans_simulates_and_keeps_the_plan_on_signing_in(page, player):
    open_planner(page).mouse.move(*pixel(page, (7, 7)))
    expect(page.locator("#aim-income")).to_have_text("0,690")
    expect(page.locator("#aim-place")).to_have_text("Quadrado (7; 7) · no jogo (112; 112)")
    for corner in [FIRST, SECOND, THIRD]:
        page.mouse.click(*pixel(page, corner))
    expect_income(page, "3,051")

    for field, value in [("seconds", "3"), ("energy_income", "7"), ("energy_stored", "0")]:
        page.fill(f"#{field}", value)
    page.get_by_role("button", name="Simular").click()
    expect(page.locator("#simulation-summary")).to_contain_text("7,119 de metal em 0:03")
    page.select_option("#controller", "easy")
    expect(page.locator("#simulation-summary")).to_contain_text("3,5595")
    expect(page.locator("[data-series=unpaid] svg")).to_be_visible()
    page.fill("#energy_income", "9")
    page.get_by_role("button", name="Simular").click()
    expect(page.locator("[data-series=unpaid]")).to_be_hidden()
    assert_usable(page)

    page.get_by_role("link", name="Entre para levar").click()
    page.fill("[name=login]", player.username)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect_income(page, "1,5255")
    assert Placement.objects.filter(plan__player=player).count() == 3


def test_the_keyboard_does_everything(new_page, player):
    page = open_planner(new_page(player))
    page.focus("#map-surface")
    for keys, income in [
        (["n", "ArrowRight", "Enter"], "0,690"),
        (["Delete"], "0,000"),
        (["Control+z"], "0,690"),
        (["n", "Enter"], "1,707"),
        (["Control+z"], "0,690"),
    ]:
        for key in keys:
            page.keyboard.press(key)
        expect_income(page, income)

    page.get_by_role("button", name="Renomear plano").press("Enter")
    assert_usable(page)
    page.keyboard.type("<b>Rush</b>\n")
    expect(page.locator("#plan-choice")).to_have_text("<b>Rush</b>")
    page.get_by_role("button", name="Excluir plano").press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Excluir plano").press("Enter")
    expect_income(page, "0,000")
    expect(page.locator("#plan-delete")).to_be_focused()


def test_a_tap_aims_at_the_deposit_beside_it_and_a_button_places(new_phone):
    page = open_planner(new_phone())

    page.touchscreen.tap(*pixel(page, (7, 8)))

    expect(page.locator("#aim-income")).to_have_text("1,017")
    expect(page.locator("#aim-act")).to_be_in_viewport(ratio=1)
    assert not Placement.objects.exists()
    page.tap("#aim-act")
    expect_income(page, "1,017")
    assert_usable(page)
    page.get_by_role("button", name="Simular").click()
    expect(page.locator("#simulation-charts svg").first).to_be_visible()
    with doubled_text(page):
        assert_fits(page)
    page.goto("/extratores/rule/")
    units = page.locator("#units").bounding_box()
    assert units["x"] + units["width"] < 360


def test_dragging_and_zooming_move_the_map_and_place_nothing(page):
    start, end = pixel(open_planner(page), FIRST), pixel(page, (30, 30))

    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()
    page.mouse.wheel(0, -400)
    page.mouse.move(end[0] + 26, end[1])

    expect(page.locator("#aim-place")).to_contain_text("(7; 7)")
    assert not Placement.objects.exists()


def test_a_pinch_zooms_about_the_fingers(new_phone):
    page = open_planner(new_phone())
    x, y = pixel(page, (30, 26))
    four_cells = pixel(page, (34, 26))[0] - x
    screen = page.context.new_cdp_session(page)

    for kind, gap in [("touchStart", 20), ("touchMove", 50), ("touchMove", 80), ("touchEnd", 0)]:
        fingers = [{"x": x - gap, "y": y}, {"x": x + gap, "y": y}] if gap else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.touchscreen.tap(x + four_cells, y)

    expect(page.locator("#aim-place")).to_contain_text("(31; 26)")


def test_a_tap_counts_right_after_a_flick_of_the_map(new_phone):
    page = open_planner(new_phone())
    x, y = pixel(page, (30, 26))

    flick(page, {"x": x, "y": y}, {"x": x + 90, "y": y})
    page.locator("#optimiser-open").tap()

    expect(page.locator("#optimiser")).to_be_visible()


@pytest.mark.parametrize(("motion", "spins"), [("no-preference", True), ("reduce", False)])
def test_dishes_spin_unless_motion_is_reduced(new_page, motion, spins):
    page = open_planner(new_page(reduced_motion=motion))
    page.mouse.click(*pixel(page, FIRST))
    expect_income(page, "1,017")

    frames = set()
    for _ in range(3):
        page.evaluate("new Promise(done => setTimeout(() => requestAnimationFrame(done), 70))")
        frames.add(page.locator("canvas").last.evaluate("canvas => canvas.toDataURL()"))

    assert (len(frames) > 1) == spins


def test_what_is_tried_again_after_a_lost_answer_is_done_once_and_can_be_undone(page):
    def fail_and_retry(pattern, act):
        intercept(page, pattern, lose_answer, times=TRIES)
        act()
        page.get_by_role("button", name="Tentar de novo").click()

    open_planner(page).mouse.click(*pixel(page, FIRST))
    expect_income(page, "1,017")

    fail_and_retry("**/placements/", lambda: page.mouse.click(*pixel(page, SECOND)))
    expect_income(page, "2,034")
    page.click("#undo")
    expect_income(page, "1,017")
    assert list(Placement.objects.values_list("x", "y")) == [FIRST]

    fail_and_retry("**/plans/", lambda: page.click("#plan-new"))
    expect_income(page, "0,000")
    expect(page.locator("#toasts")).to_be_empty()
    assert sorted(Plan.objects.values_list("name", flat=True)) == ["Plano 1", "Plano 2"]


def test_a_proposal_whose_answer_was_lost_is_stored_once_even_after_another_plan(page):
    spot = {"type": "armmex", "x": FIRST[0], "y": FIRST[1], "income": "1.017"}
    proposal = {"placements": [spot], "income": "1.017", "upper_bound": "1.017", "optimal": True}
    intercept(open_planner(page), "**/optimise/", lambda route: route.fulfill(json=proposal))
    page.click("#optimiser-open")
    page.click("#optimiser-run")
    intercept(page, "**/plans/", lose_answer, times=TRIES)
    page.click("#preview-save")
    retry = page.get_by_role("button", name="Tentar de novo")
    expect(retry).to_be_visible(timeout=15_000)
    page.click("#optimiser-close")
    with page.expect_response("**/plans/"):
        page.click("#plan-new")

    retry.click()

    expect_income(page, "1,017")
    assert (Plan.objects.count(), Placement.objects.count()) == (2, 1)


def test_an_edit_in_the_admin_reaches_only_new_placements(new_page, make_player):
    page = open_planner(new_page(make_player("equipe", is_staff=True, is_superuser=True)))
    page.mouse.click(*pixel(page, FIRST))
    expect_income(page, "1,017")

    page.goto(f"/admin/extratores/map/{craters().pk}/change/")
    page.fill("#id_surface_metal", "9")
    page.get_by_label("Jazida 1: Metal").fill("1.000")
    assert '"metal":1000' in page.input_value("#id_deposits")
    page.get_by_label("Jazida 1: Metal").fill("199")
    page.mouse.click(*pixel(page, (30, 40)))
    expect(page.get_by_label("Jazida 19: x")).to_have_value("30")
    expect(page.get_by_label("Jazida 19: Metal")).to_have_value("199")
    page.click("[name=_save]")
    expect(page.locator(".messagelist .success")).to_be_visible()

    expect_income(open_planner(page), "1,017")
    page.mouse.click(*pixel(page, (31, 40)))
    expect_income(page, "2,247")
    assert_usable(page)
    page.get_by_role("button", name="Reposicionar para render 1,800").click()
    expect_income(page, "3,030")
    expect(page.locator("#plan-stale")).to_be_hidden()


def test_the_browsers_sum_is_the_servers(page, settings):
    draw = random.Random(7).randrange
    map_ = Map(name="Sorteado", width=24, height=18, surface_metal=40)
    maps.store(
        map_, [Patch(draw(18), draw(12), draw(1, 8), draw(1, 8), draw(256)) for _ in range(30)]
    )
    spots = [(x, y) for x in range(20) for y in range(14)]
    moho = ExtractorType.objects.get(slug="armmoho")

    page.goto("/extratores/rule/")
    sums = page.evaluate(
        """async ([module, id, spots]) => {
            const { Terrain } = await import(module);
            const answer = await fetch(`/api/v1/extratores/maps/${id}/`);
            const terrain = new Terrain(await answer.json());
            return spots.map(([x, y]) => terrain.sum({ x, y, size: 5 }));
        }""",
        [f"{settings.STATIC_URL}extratores/terrain.js", str(map_.pk), [*map(list, spots)]],
    )

    assert sums == [placements.quote(map_=map_, type_=moho, x=x, y=y).sum for x, y in spots]


def test_a_plan_may_hold_a_type_that_is_newer_than_the_page(page):
    open_planner(page).mouse.click(*pixel(page, FIRST))
    expect_income(page, "1,017")
    ExtractorType.objects.filter(slug="armmex").update(slug="modmex", name="Extrator do mod")

    page.select_option("#controller", "easy")

    expect_income(page, "0,5085")
    page.mouse.move(*pixel(page, FIRST))
    expect(page.locator("#aim-place")).to_contain_text("Extrator do mod")


def test_a_deposits_number_stands_out_on_every_metal_value(page, settings):
    page.goto("/extratores/rule/")
    least_contrast = page.evaluate(
        """async (module) => {
            const { heatBitmap, inkOn } = await import(module);
            const metal = Uint8Array.from({ length: 256 }, (_, value) => value);
            const pen = heatBitmap({ width: 256, height: 1, metal }).getContext("2d");
            const linear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
            const light = (x) => {
                const { data } = pen.getImageData(x, 0, 1, 1);
                const [r, g, b] = [...data].map((v) => linear(v / 255));
                return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
            };
            return Math.min(...[...metal].map((value) => {
                const ground = light(value);
                pen.fillStyle = inkOn(value);
                pen.fillRect(value, 0, 1, 1);
                return Math.max(ground / light(value), light(value) / ground);
            }));
        }""",
        f"{settings.STATIC_URL}extratores/viewer/heat.js",
    )

    assert least_contrast >= 4.5


def test_an_unproven_proposal_states_its_bound_and_an_empty_answer_clears_it(new_phone):
    page = open_planner(new_phone())
    spot = {"type": "armmex", "x": 6, "y": 7, "income": "1.017"}
    answers = [
        {"placements": [spot], "income": "1.017", "upper_bound": "2.034", "optimal": False},
        {"placements": [], "income": "0.000", "upper_bound": "2.034", "optimal": False},
        {"placements": [], "income": "0.000", "upper_bound": "0.000", "optimal": True},
    ]
    intercept(page, "**/optimise/", lambda route: route.fulfill(json=answers.pop(0)))
    page.click("#optimiser-open")
    page.click("#optimiser-limits summary")
    page.fill("#optimiser [name=armmex]", "1000")
    page.fill("#optimiser [name=armmoho]", "1")
    page.click("#optimiser-run")
    error = page.locator("#optimiser-counts-error")
    expect(error).to_have_text("Peça de 1 a 1.000 extratores ao todo.")
    page.fill("#optimiser [name=armmex]", "2")

    page.click("#optimiser-run")
    expect(page.locator("#preview-bound")).to_have_text(
        "O tempo acabou. Pode haver uma disposição melhor, de até 2,034 metal/s."
    )
    expect(page.locator("#preview-optimal")).to_be_hidden()
    expect(page.locator("#preview-save")).to_be_in_viewport(ratio=1)

    page.click("#optimiser-run")
    expect(page.locator("#optimiser-problem")).to_contain_text("tempo")
    expect(page.locator("#preview")).to_be_hidden()
    page.click("#optimiser-run")
    expect(page.locator("#optimiser-problem")).to_contain_text("Nenhum local livre ali paga")


def test_a_placement_that_fails_leaves_no_mark_on_the_map(new_page):
    page = open_planner(new_page(reduced_motion="reduce"))
    painted = """async () => {
      await new Promise(requestAnimationFrame);
      return document.querySelector("#map-surface canvas:last-child").toDataURL();
    }"""
    page.mouse.move(*pixel(page, FIRST))
    before = page.evaluate(painted)
    held = []
    intercept(page, "**/plans/", lambda route: held.append(route))
    with page.expect_request("**/plans/"):
        page.mouse.click(*pixel(page, FIRST))
    assert page.evaluate(painted) != before
    while not held:
        page.wait_for_timeout(20)
    held[0].fulfill(status=409, json={"code": "limit_reached", "detail": "Sem espaço."})
    expect(page.locator("#toasts")).to_contain_text("Sem espaço.")
    assert page.evaluate(painted) == before
