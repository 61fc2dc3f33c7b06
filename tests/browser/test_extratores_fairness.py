"""Starts in the editor, teams in the report, and a guest's first visit."""

import re

import pytest
from playwright.sync_api import expect

from extratores.models import Map
from extratores.rules.relief import Start
from extratores.rules.terrain import Patch
from extratores.services import four_shores, maps
from tests.browser.checks import assert_usable
from tests.browser.test_extratores_maps import DROP, as_file, open_editor, pixel, save
from tests.browser.test_extratores_real_maps import JOB_MS
from tests.extratores.formats.writer import sample_archive


@pytest.fixture
def make_map(player):
    def make(**fields):
        return maps.create(
            player=player, name="Vale", width=40, height=40, surface_metal=3, **fields
        )

    return make


def starts_of(map_):
    map_.refresh_from_db()
    return sorted(map_.start_positions)


def test_the_gap_follows_the_starts_before_they_are_saved(new_page, player, make_map):
    map_ = make_map(deposits=[Patch(2, 2, 12, 12, 112), Patch(34, 34, 3, 3, 112)])
    page = open_editor(new_page(player), map_)
    page.click("#add-start")
    page.mouse.dblclick(*pixel(page, 16.5, 8.5))
    page.mouse.click(*pixel(page, 30.5, 34.5))

    expect(page.locator("#gap")).to_have_text("Injusto · diferença de 94%", timeout=JOB_MS)
    expect(page.locator("#gap-shares li")).to_contain_text(["16 locais", "1 local"])
    assert starts_of(map_) == []
    assert_usable(page)

    page.click("#add-start")
    page.mouse.move(*pixel(page, 30.5, 34.5))
    page.mouse.down()
    page.mouse.move(*pixel(page, 20.5, 30.5), steps=3)
    page.mouse.up()
    page.fill("#start-number", "1")
    save(page)
    assert starts_of(map_) == [Start(1, 20, 30), Start(2, 16, 8)]
    page.click("#remove")
    expect(page.locator("#gap")).to_be_hidden()


def test_an_edit_is_repeated_and_undone_as_one(new_page, player, make_map):
    map_ = make_map()
    page = open_editor(new_page(player), map_)
    page.select_option("#symmetry", "quarters")
    page.click("#add")
    page.mouse.click(*pixel(page, 6.5, 3.5))
    page.fill("#deposit-width", "4")
    page.click("#add-start")
    page.mouse.click(*pixel(page, 4.5, 12.5))
    page.press("#map-surface", "ArrowRight")
    page.press("#map-surface", "Delete")
    expect(page.locator("#deposit-title")).to_have_text("4 jazidas")
    page.click("#undo")
    save(page)

    turned = [(5, 2, 4, 3), (31, 35, 4, 3), (35, 5, 3, 4), (2, 31, 3, 4)]
    assert map_.patches() == [Patch(*box, 112) for box in turned]
    assert starts_of(map_) == [(1, 5, 12), (2, 34, 27), (3, 27, 5), (4, 12, 34)]


def test_twins_meet_on_the_mirror_and_part_again(new_page, player, make_map):
    map_ = make_map(deposits=[Patch(18, 5, 2, 2, 9), Patch(20, 5, 2, 2, 9), Patch(0, 0, 1, 1, 7)])
    page = open_editor(new_page(player), map_)
    page.select_option("#symmetry", "across")
    page.click("#next")
    page.press("#map-surface", "ArrowRight")
    expect(page.locator("#deposit-title")).to_have_text("Jazida 1 de 2")
    page.press("#map-surface", "Shift+ArrowRight")
    save(page)

    assert map_.patches() == [Patch(29, 5, 2, 2, 9), Patch(0, 0, 1, 1, 7), Patch(9, 5, 2, 2, 9)]


def test_two_tabs_keep_both_new_starts_and_ask_about_one_that_both_moved(
    new_page, player, make_map
):
    map_ = make_map(starts=[Start(1, 5, 5)])
    tabs = [open_editor(new_page(player), map_) for _ in range(2)]
    for page, x in zip(tabs, [10, 30], strict=True):
        page.click("#next")
        page.fill("#start-x", str(x))
        page.press("#map-surface", "s")
        page.fill("#start-x", str(x))
        page.fill("#start-y", "20")
    save(tabs[0])

    tabs[1].click("#save")
    tabs[1].locator("#problem button").first.click()

    expect(tabs[1].locator("#save-state")).to_have_text("Tudo salvo")
    assert starts_of(map_) == [(1, 30, 5), (2, 10, 20), (3, 30, 20)]


def test_the_report_judges_the_teams_in_play(new_phone):
    page = new_phone()
    example = Map.objects.get(name=four_shores.NAME)
    page.goto(f"/extratores/maps/{example.pk}/report/?teams=1,9")
    expect(page.locator("#teams-error")).to_contain_text("9")

    page.get_by_role("button", name="Todas, sem times").click()
    for number, team in enumerate("ABAB", 1):
        page.get_by_label(f"Time da posição {number}").select_option(team)
    rows = page.locator("#shares li")
    expect(rows).to_contain_text(
        ["Time 1+3 · 16 locais", "Time 2+4 · 14 locais", "Disputado · 1 local", "Inacessível · 4"],
        timeout=JOB_MS,
    )
    expect(page).to_have_url(re.compile(r"teams=1-3%2C2-4$"))
    assert "start=3&teams=1-3%2C2-4" in rows.first.locator("a").last.get_attribute("href")
    assert_usable(page)

    page.get_by_role("button", name="1 × 3").click()
    expect(page.locator("#verdict")).to_contain_text("Ninguém tem mais metal", timeout=JOB_MS)
    expect(page.locator(".seat input:checked")).to_have_count(2)
    page.fill("#horizon", "0")
    expect(page.locator("#horizon-error")).to_contain_text("de 1 a 21600")
    expect(rows.first).to_be_hidden()


def test_a_guest_imports_and_deletes_a_map(new_phone):
    page = new_phone()
    page.goto("/extratores/maps/")
    page.set_input_files("#map-files", as_file("shores.ufo", sample_archive()))
    expect(page.locator("#own h3")).to_have_text(["Two Shores"], timeout=JOB_MS)
    assert_usable(page)

    page.get_by_role("button", name="Excluir mapa").click()
    page.get_by_role("dialog").get_by_role("button", name="Excluir mapa").click()
    expect(page.locator("#own")).to_have_count(0)


def test_a_dropped_table_leads_to_the_editors_import(new_page, player, make_map):
    make_map()
    page = new_page(player)
    page.goto("/extratores/maps/")
    page.evaluate(DROP, ["jazidas.CSV", list(b"x,y,width,height,metal")])

    page.get_by_role("link", name="Abrir “Vale” no editor").click()

    expect(page.locator("#import-deposits")).to_be_focused()


def test_a_guest_reaches_an_opening_on_the_example_in_two_clicks(new_phone):
    page = new_phone()
    page.goto("/")

    page.get_by_role("link", name="Abrir o mapa").click()
    expect(page.locator("#map-opening")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    page.click("#map-opening")

    expect(page.locator("#steps li").first).to_be_visible(timeout=JOB_MS)
    assert str(Map.objects.get(name=four_shores.NAME).pk) in page.url
