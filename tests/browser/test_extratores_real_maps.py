from pathlib import Path

from playwright.sync_api import expect

from extratores.models import Map, Plan
from extratores.services import imports
from tests.browser.checks import assert_usable
from tests.browser.network import intercept
from tests.extratores.formats.writer import sample_archive

# A child process starts for each import and each search.
JOB_MS = 20_000


def optimise(page, **counts):
    page.get_by_role("button", name="Otimizar").click()
    page.click("#optimiser-limits summary")
    for slug, count in counts.items():
        page.fill(f"#optimiser [name={slug}]", str(count))
    page.click("#optimiser-run")


def download(page, selector):
    with page.expect_download() as started:
        page.click(selector)
    return Path(started.value.path()).read_bytes()


def test_an_imported_map_is_optimised_saved_and_shared_with_a_guest(new_page, new_phone, player):
    page = new_page(player)
    page.goto("/extratores/maps/")
    upload = {"name": "shores.ufo", "mimeType": "", "buffer": sample_archive()}
    page.set_input_files("#map-files", upload)
    page.locator("#import-result a[href*='?map=']").first.click(timeout=JOB_MS)
    expect(page.locator("#aim-place")).to_contain_text("Aponte")

    optimise(page, armmex=3, armuwmex=1)
    expect(page.locator("#preview-income")).to_have_text("5,337 metal/s", timeout=JOB_MS)
    expect(page.get_by_text("Solução ótima comprovada")).to_be_visible()
    assert not Plan.objects.exists()
    assert_usable(page)
    page.get_by_role("button", name="Salvar como plano").click()
    expect(page.locator("#plan-income")).to_have_text("5,337")

    page.click("#plan-share")
    page.click("#share-create")
    expect(page.locator("#share-copy")).to_be_focused()
    link = page.input_value("#share-url")
    assert b"armuwmex" in download(page, "#export-csv")
    assert download(page, "#export-png").startswith(b"\x89PNG")
    assert_usable(page)

    guest = new_phone()
    guest.goto(link)
    expect(guest.locator("#plan-income")).to_have_text("5,337")
    expect(guest.locator("#placements li")).to_have_count(4)
    assert_usable(guest)

    page.click("#share-revoke")
    expect(page.locator("#share-create")).to_be_focused()
    assert guest.reload().status == 404
    expect(guest.get_by_role("heading", level=1)).to_have_text("Este link não funciona mais")
    assert_usable(guest)


def test_a_phone_builds_under_water_and_then_optimises_near_a_start(new_phone, player, tmp_path):
    archive = tmp_path / "shores.ufo"
    archive.write_bytes(sample_archive())
    imports.import_files([(archive.name, archive)], player=player, caller=None)
    page = new_phone(player)

    page.goto(f"/extratores/?map={Map.objects.get(name='Two Shores').pk}&x=6&y=20")
    expect(page.locator("#aim-refusal")).to_contain_text("Submarino ARM")
    expect(page.locator("#aim-act")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    page.get_by_role("button", name="Usar este tipo").click()
    expect(page.locator("#plan-income")).to_have_text("1,152")

    busy = {"code": "throttled", "detail": "Há buscas demais agora."}
    intercept(page, "**/optimise/", lambda route: route.fulfill(status=429, json=busy), times=1)
    optimise(page, armmex=1)
    expect(page.locator("#optimiser-problem")).to_have_text("Há buscas demais agora.")
    assert_usable(page)

    # The map's richest deposit, worth 2.016, lies outside this circle.
    page.select_option("#optimiser-start", "1")
    page.fill("#optimiser-radius", "10")
    page.click("#optimiser-run")
    expect(page.locator("#preview-income")).to_have_text("+1,152 metal/s", timeout=JOB_MS)
    expect(page.locator("#preview-save")).to_be_in_viewport(ratio=1)
    page.click("#preview-save")
    expect(page.locator("#plan-income")).to_have_text("2,304")
    page.click("#undo")
    expect(page.locator("#plan-income")).to_have_text("1,152")


def test_the_forms_defaults_keep_to_a_starts_worthwhile_spots_nearest_first(new_phone):
    page = new_phone()
    page.goto("/extratores/")
    expect(page.locator("#aim-place")).to_contain_text("Aponte")
    page.click("#optimiser-open")
    page.check("#optimiser-side [value=core]")
    page.select_option("#optimiser-start", "1")
    page.fill("#optimiser-horizon", "0")
    page.click("#optimiser-run")
    expect(page.locator("#optimiser-horizon-error")).to_contain_text("de 1 a 21600")
    assert_usable(page)

    page.fill("#optimiser-horizon", "600")
    page.click("#optimiser-run")
    expect(page.locator("#preview-count")).to_have_text("8 extratores", timeout=JOB_MS)
    page.click("#preview-save")
    expect(page.locator("#placements li")).to_have_count(8)

    placed = list(Plan.objects.get().placements.values_list("type__slug", "x", "y"))
    assert placed[:2] == [("cormex", 14, 19), ("cormex", 7, 7)]
    assert ("coruwmex", 64, 66) in placed

    page.click("#optimiser-open")
    page.click("#optimiser-run")
    expect(page.locator("#optimiser-problem")).to_contain_text("começar do zero", timeout=JOB_MS)


def test_a_proposal_is_framed_in_the_room_that_its_card_leaves(new_phone):
    page = new_phone(viewport={"width": 360, "height": 640})
    page.goto("/extratores/")
    expect(page.locator("#aim-place")).to_contain_text("Aponte")
    page.evaluate("""async () => {
        const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
        const { Camera } = await import(loaded.find((url) => url.includes("/viewer/camera.")));
        const { frame } = Camera.prototype;
        Camera.prototype.frame = function (area) {
            window.framedHeight = this.view.height;
            frame.call(this, area);
        };
    }""")
    page.click("#optimiser-open")
    page.select_option("#optimiser-start", "1")
    page.click("#optimiser-run")
    expect(page.locator("#preview")).to_be_visible(timeout=JOB_MS)

    height = page.locator("#map-surface").evaluate("surface => surface.clientHeight")
    assert page.evaluate("window.framedHeight") == height
