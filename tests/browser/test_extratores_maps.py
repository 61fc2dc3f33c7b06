"""The list of maps, the editor and the report."""

import json
import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from extratores.models import Map
from extratores.rules.relief import Start
from extratores.rules.terrain import Patch
from extratores.services import maps
from tests.browser.checks import assert_legible, assert_usable, use_wide_font
from tests.browser.network import intercept, lose_answer
from tests.browser.test_extratores_real_maps import JOB_MS
from tests.extratores.formats.writer import sample_archive

MARKUP = "<b>Two & Shores"
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def own_map(player):
    deposits = [Patch(10, 10, 3, 3, 112)]
    return maps.create(
        player=player, name=MARKUP, width=40, height=40, surface_metal=3, deposits=deposits
    )


def as_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def pixel(page, x, y):
    """Of a point on a 40×40 map that is wholly in view."""
    box = page.locator("#map-surface").bounding_box()
    scale = 0.97 * min(box["width"], box["height"]) / 40
    return (
        box["x"] + box["width"] / 2 + (x - 20) * scale,
        box["y"] + box["height"] / 2 + (y - 20) * scale,
    )


def open_editor(page, map_):
    page.goto(f"/extratores/maps/{map_.pk}/edit/")
    expect(page.locator("#save-state")).to_have_text("Tudo salvo")
    return page


def save(page):
    page.click("#save")
    expect(page.locator("#save-state")).to_have_text("Tudo salvo")


@pytest.mark.journey
def test_a_player_imports_copies_deletes_and_creates_maps(new_phone, player, tmp_path):
    guest = new_phone()
    guest.goto("/extratores/maps/")
    guest.get_by_role("button", name="Copiar").first.click()
    expect(guest.locator("#toasts")).to_contain_text("você precisa de uma conta")
    guest.evaluate(DROP, ["jazidas.csv", list(b"x,y,width,height,metal")])
    expect(guest.locator("#import-result")).to_contain_text("entra no editor de um mapa")
    assert_usable(guest)

    page = new_phone(player)
    page.goto("/extratores/maps/")
    result, names = page.locator("#import-result"), page.locator("#own h3")
    with (tmp_path / "huge.ufo").open("wb") as huge:
        huge.truncate(256 * 2**20 + 1)
    page.set_input_files("#map-files", tmp_path / "huge.ufo")
    expect(result).to_contain_text("São 257 MB, e cada importação aceita até 256 MB.")
    archive = sample_archive(MARKUP, extra_features=[("Mystery", 30, 30)])
    page.set_input_files("#map-files", as_file("cut.ufo", archive[:60]))
    expect(result).to_contain_text("cut.ufo")
    page.evaluate(DROP, ["shores.ufo", list(archive)])
    expect(result.get_by_role("link")).to_have_text(MARKUP)
    expect(result.locator(".warning")).to_contain_text(re.compile("mystery", re.IGNORECASE))
    expect(names).to_have_text([MARKUP])
    assert_usable(page)

    page.locator("#own").get_by_role("button", name="Copiar").click()
    expect(names).to_have_text([f"{MARKUP} (cópia)", MARKUP])
    page.get_by_role("button", name="Excluir mapa").last.click()
    page.get_by_role("dialog").get_by_role("button", name="Excluir mapa").click()
    expect(names).to_have_text([f"{MARKUP} (cópia)"])

    page.click("#new-map")
    page.fill("#new-name", "Vazio")
    assert_usable(page)
    page.keyboard.press("Enter")
    expect(page.locator("#map-name")).to_have_value("Vazio")
    for number in range(11):
        maps.create(
            player=player, name=str(number), width=8, height=8, surface_metal=0, deposits=[]
        )
    page.goto("/extratores/maps/")
    page.get_by_role("link", name="Próxima página").click()
    expect(names).to_have_text([f"{MARKUP} (cópia)"])


def test_edits_by_mouse_and_keys_outlive_a_failed_save_and_a_reload(new_page, player, own_map):
    page = open_editor(new_page(player), own_map)
    for start, end in [((11.5, 11.5), (21.5, 6.5)), ((23.3, 8.3), (25.3, 9.3))]:
        page.mouse.move(*pixel(page, *start))
        page.mouse.down()
        page.mouse.move(*pixel(page, *end), steps=3)
        page.mouse.up()
    page.fill("#deposit-metal", "300")
    expect(page.locator("#field-error")).to_have_text("Metal: use um número inteiro de 0 a 255.")
    page.fill("#deposit-metal", "200")
    page.focus("#map-surface")
    keys = "Enter Shift+ArrowDown Alt+ArrowLeft Delete Control+z Control+z Control+y"
    for key in keys.split():
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_have_text("Refeito.")
    page.fill("#map-surface-metal", "9")
    expect(page.locator("#save-state")).to_have_text("Não salvo")

    intercept(page, "**/api/**", lambda route: route.fulfill(status=429, json={"detail": "Calma."}))
    page.keyboard.press("Control+s")
    expect(page.locator("#problem")).to_contain_text("continuam aqui. Calma.")
    assert_usable(page)
    page.unroute("**/api/**")
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    page.reload()
    expect(page.locator("#save-state")).to_have_text("Não salvo")
    assert warnings == ["beforeunload"]

    page.click("#files summary")
    with page.expect_download() as download:
        page.get_by_role("link", name="Exportar o mapa").click()
    assert json.loads(download.value.path().read_text())["surface_metal"] == 9
    edited = [Patch(20, 5, 5, 4, 200), Patch(18, 28, 4, 4, 200)]
    assert own_map.patches() == edited

    table = b"x;y;width;height;metal\n1;2;3;4;5\n"
    page.set_input_files("#deposits-file", as_file("deposits.csv", table))
    expect(page.locator("#deposit-title")).to_have_text("1 jazida")
    assert own_map.patches() == [Patch(1, 2, 3, 4, 5)]
    page.click("#undo")
    save(page)
    assert own_map.patches() == edited


def test_a_finger_moves_and_adds_deposits_on_ones_own_map_only(new_phone, player, own_map):
    page = open_editor(new_phone(player), own_map)
    page.touchscreen.tap(*pixel(page, 11.5, 11.5))
    touch = page.context.new_cdp_session(page)
    for kind, cells in [("Start", [11.5]), ("Move", [15]), ("Move", [31.5]), ("End", [])]:
        points = [dict(zip("xy", pixel(page, cell, 11.5), strict=True)) for cell in cells]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator("#deposit-x")).to_have_value("30")
    expect(page.locator("#deposit-metal")).to_be_in_viewport(ratio=1)
    page.click("#add")
    page.touchscreen.tap(*pixel(page, 5.5, 20.5))
    save(page)
    assert own_map.patches() == [Patch(30, 10, 3, 3, 112), Patch(4, 19, 3, 3, 112)]
    assert_usable(page)
    use_wide_font(page)
    assert_legible(page)
    public = Map.objects.filter(owner=None).first()
    assert page.goto(f"/extratores/maps/{public.pk}/edit/").status == 404


def test_the_report_waits_its_turn_ranks_the_spots_and_judges_the_starts(new_phone, player):
    deposits = [Patch(5, 5, 3, 3, 223), *(Patch(8 * n, 40, 3, 3, 112) for n in range(1, 22))]
    map_ = maps.create(
        player=player,
        name=MARKUP,
        width=200,
        height=200,
        surface_metal=3,
        deposits=deposits,
        starts=[Start(1, 6, 2), Start(2, 6, 44)],
    )
    page = new_phone(player)
    busy = {"status": 429, "json": {"detail": "Busy."}, "headers": {"Retry-After": "1"}}
    intercept(page, "**/api/**/fairness/*", lambda route: route.fulfill(**busy), times=1)
    page.goto(f"/extratores/maps/{map_.pk}/report/")
    expect(page.locator("#waiting")).to_contain_text("O site está ocupado")
    expect(page.locator("#verdict")).to_have_text(
        "Injusto. Posição 1 tem 91% menos metal do que Posição 2.", timeout=JOB_MS
    )
    expect(page.locator("h1")).to_have_text(f"Relatório: {MARKUP}")
    expect(page.locator("#shares strong")).to_have_text(["2,016/s", "21,357/s"])
    best = page.locator("#spots tbody tr").first
    expect(best.locator("td")).to_contain_text(["2,016", "Posição 1"])
    assert f"?map={map_.pk}&x=5&y=5" in best.get_by_role("link").get_attribute("href")
    page.click("#upgrades summary")
    best = page.locator("#upgrades tbody tr").first
    expect(best.locator("td")).to_contain_text(["2,016", "6,240", "5:58"], timeout=JOB_MS)
    expect(best).to_contain_text("1 coletor solar")
    assert_usable(page)
    use_wide_font(page)
    assert_legible(page)
    page.click("#spots [data-turn=forward]")
    expect(page.locator("#spots tbody a")).to_have_count(2)

    maps.update(player=player, map_id=map_.pk, deposits=[])
    page.reload()
    expect(page.locator("#no-spots")).to_be_visible(timeout=JOB_MS)
    expect(page.locator("#verdict")).to_contain_text("Justo.")
    assert new_phone().goto(page.url).status == 404


def test_a_failed_report_shows_its_cause_and_waits_anew_when_asked(new_phone, player, own_map):
    page = new_phone(player)
    # In real time: a clock wound forward would also time out a request on its way.
    busy = {"status": 429, "json": {"detail": "Ocupado."}, "headers": {"Retry-After": "1"}}
    intercept(page, "**/api/**/fairness/*", lambda route: route.fulfill(**busy))
    page.goto(f"/extratores/maps/{own_map.pk}/report/")
    text, retry = page.locator("#waiting-text"), page.locator("#retry")

    expect(text).to_have_text("Ocupado.", timeout=JOB_MS)
    expect(retry).to_be_focused()
    expect(retry).to_be_in_viewport()
    assert_usable(page)
    retry.click()
    expect(text).to_contain_text("O site está ocupado")
    expect(page.locator("h1")).to_be_focused()


def test_a_cancelled_upload_gives_the_centred_picker_back(new_phone, player):
    page = new_phone(player)
    intercept(page, "**/maps/import/", lambda route: None)
    page.goto("/extratores/maps/")
    with page.expect_file_chooser() as chooser:
        page.click("#choose-files")
    chooser.value.set_files(as_file("shores.ufo", sample_archive()))
    expect(page.locator("#upload-state")).to_contain_text("0%")
    assert_usable(page)

    page.click("#upload-cancel")

    expect(page.locator("#upload")).to_be_hidden()
    expect(page.locator("#import-result")).to_be_empty()
    box = page.locator("#import-choice .button").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(180, abs=2)


def test_asking_again_after_a_lost_answer_makes_no_second_map(new_page, player):
    page = new_page(player)
    page.goto("/extratores/maps/")
    copy = page.locator("#public [data-act=copy]").first
    intercept(page, "**/copy/", lose_answer, times=4)
    copy.click()
    expect(page.locator("#toasts")).to_contain_text("Sem conexão", timeout=15_000)

    copy.click()

    expect(page.locator("#own .map-card")).to_have_count(1)
    assert Map.objects.filter(owner=player).count() == 1


def test_a_card_still_works_after_its_copy_could_not_be_listed(new_page, player):
    page = new_page(player)
    page.goto("/extratores/maps/")
    copy = page.locator("#public [data-act=copy]").first
    intercept(page, "**/extratores/maps/", lambda route: route.abort(), times=1)
    copy.click()
    expect(page.locator("#toasts button").first).to_be_visible()

    copy.click()

    expect(page.locator("#own .map-card")).to_have_count(2)


def test_undo_in_the_sign_in_dialog_leaves_the_draft_alone(new_page, player, own_map):
    page = open_editor(new_page(player), own_map)
    page.fill("#map-surface-metal", "9")
    Session.objects.all().delete()
    page.click("#save")

    page.get_by_role("dialog").get_by_label("Senha").press("Control+z")

    expect(page.locator("#map-surface-metal")).to_have_value("9")
