"""The planner and the editor against other tabs, double taps, refused input and a lost sign-in."""

import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from extratores.models import Deposit, ExtractorType, Map, Placement, Plan
from extratores.rules.terrain import Patch
from extratores.services import maps
from tests.browser.checks import assert_usable
from tests.browser.network import intercept, lose_answer
from tests.browser.test_extratores import FIRST, SECOND, THIRD, expect_income, open_planner, pixel
from tests.browser.test_extratores_maps import as_file, open_editor, save
from tests.conftest import PASSWORD
from tests.extratores.formats.writer import sample_archive

FOUR = [Patch(5 * n, 2, 3, 3, 112) for n in range(4)]


@pytest.fixture
def own_map(player):
    return maps.create(
        player=player, name="Vale", width=70, height=40, surface_metal=3, deposits=FOUR
    )


def add_deposits(page, count):
    for _ in range(count):
        page.press("#map-surface", "Enter")


def set_first_metal(page, metal):
    page.click("#next")
    page.fill("#deposit-metal", str(metal))


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def sign_in_again(page):
    page.get_by_role("dialog", name="Sua sessão terminou.").get_by_label("Senha").fill(PASSWORD)
    page.keyboard.press("Enter")


def plant(page, *corners):
    for corner in corners:
        page.mouse.click(*pixel(page, corner))
    expect(page.locator("#placements li")).to_have_count(len(corners))


def test_two_editors_keep_each_others_deposits_through_undo_and_reload(new_page, player, own_map):
    one, other = (open_editor(new_page(player), own_map) for _ in range(2))
    add_deposits(one, 3)
    add_deposits(other, 1)
    save(one)
    save(other)
    assert len(own_map.patches()) == 8

    other.click("#undo")
    save(other)
    assert len(own_map.patches()) == 7
    other.press("#map-surface", "n")
    other.press("#map-surface", "Delete")
    add_deposits(one, 2)
    save(one)
    other.on("dialog", lambda dialog: dialog.accept())
    other.reload()
    expect(other.locator("#deposit-title")).to_have_text("8 jazidas")
    save(other)
    come_back_to(one)
    expect(one.locator("#deposit-title")).to_contain_text("de 8")


@pytest.mark.parametrize(("choice", "metal"), [("Manter a minha", 50), ("Manter a outra", 200)])
def test_a_clash_is_the_players_to_settle(new_phone, player, own_map, choice, metal):
    page = open_editor(new_phone(player), own_map)
    set_first_metal(page, 50)
    page.fill("#map-name", "Meu")
    theirs = [FOUR[0]._replace(metal=200), *FOUR[1:3]]
    maps.update(player=player, map_id=own_map.pk, deposits=theirs)

    page.click("#save")
    expect(page.get_by_role("button", name=choice)).to_be_in_viewport(ratio=1)
    expect(page.locator("#save-state")).to_have_text("Não salvo")
    assert own_map.patches() == theirs
    assert_usable(page)
    page.get_by_role("button", name=choice).click()

    expect(page.locator("#save-state")).to_have_text("Tudo salvo")
    assert own_map.patches() == [FOUR[0]._replace(metal=metal), *FOUR[1:3]]
    assert Map.objects.get(pk=own_map.pk).name == "Meu"


def test_a_save_whose_answer_was_lost_is_not_merged_with_itself(new_page, player, own_map):
    def lose_it_and_edit(route):
        lose_answer(route)
        Deposit.objects.filter(map=own_map, x=0).update(metal=9)

    page = open_editor(new_page(player), own_map)
    add_deposits(page, 1)
    intercept(page, f"**/api/**/{own_map.pk}/", lose_it_and_edit, times=1)

    save(page)

    assert [deposit.metal for deposit in own_map.patches()] == [9, 112, 112, 112, 112]
    expect(page.locator("#deposit-title")).to_contain_text("de 5")


def test_merging_keeps_every_change_and_the_order(page, settings):
    # Each letter is a deposit. Base, mine, theirs, the result and whether they clash.
    cases = [
        ["abc", "abcx", "abcyz", "abcyzx", False],
        ["abc", "Abc", "aBc", "ABc", False],
        ["abc", "bc", "abC", "bC", False],
        ["abc", "ac", "acx", "acx", False],
        ["abc", "axbc", "ab", "axb", False],
        ["aab", "ab", "aabx", "abx", False],
        ["abc", "cba", "abcx", "cxba", False],
        ["", "x", "y", "yx", False],
        ["abc", "aBc", "ac", "aBc", True],
        ["abc", "aBc", "aXcy", "aBcy", True],
    ]
    page.goto("/extratores/rule/")
    results = page.evaluate(
        """async ([module, cases]) => {
            const { merge } = await import(module);
            return cases.map((texts) => {
                const [base, mine, theirs] = texts.slice(0, 3).map((text) => ({
                    deposits: [...text].map((metal) => ({ metal })),
                }));
                const { version, hasClash } = merge(base, mine, theirs);
                return [version.deposits.map(({ metal }) => metal).join(""), hasClash];
            });
        }""",
        [f"{settings.STATIC_URL}extratores/editor/merge.js", cases],
    )

    assert results == [case[3:] for case in cases]


def test_no_part_of_a_refused_number_is_kept(new_page, player, own_map):
    page = open_editor(new_page(player), own_map)
    page.click("#next")
    for field, typed in [
        ("deposit-metal", "300"),
        ("deposit-x", "68"),
        ("map-surface-metal", "256"),
    ]:
        page.locator(f"#{field}").select_text()
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
        expect(page.locator("#field-error")).to_contain_text("Fica como estava")
        expect(page.locator("#save-state")).to_have_text("Tudo salvo")
    expect(page.locator("#undo")).to_be_disabled()

    page.locator("#deposit-metal").select_text()
    page.keyboard.type("200")
    save(page)
    assert own_map.patches() == [FOUR[0]._replace(metal=200), *FOUR[1:]]
    page.click("#undo")
    expect(page.locator("#deposit-metal")).to_have_value("112")


def test_a_draft_kept_by_the_first_release_comes_back(new_page, player, own_map):
    page = new_page(player)
    page.goto("/extratores/rule/")
    page.evaluate(f"sessionStorage['extratores.draft.{own_map.pk}'] = '{{\"surface_metal\":9}}'")
    page.goto(f"/extratores/maps/{own_map.pk}/edit/")
    expect(page.locator("#save-state")).to_have_text("Não salvo")

    save(page)

    assert Map.objects.get(pk=own_map.pk).surface_metal == 9


def test_the_planner_follows_the_map_and_undo_restores_what_was_there(page):
    def stored():
        return list(Placement.objects.values())

    plant(open_planner(page), FIRST, SECOND)
    Deposit.objects.filter(metal=112).update(metal=200)
    page.mouse.click(*pixel(page, THIRD))
    offers = page.locator("#placements .again")
    expect(offers).to_have_text(["Reposicionar para render 1,809"] * 2)
    expect(page.locator("#placements li").last.locator(".again")).to_have_count(0)
    before = stored()

    for button, income in [("Remover o extrator", "2,826"), ("Reposicionar", "4,635")]:
        page.get_by_role("button", name=button).first.dblclick(delay=150)
        expect_income(page, income)
        page.click("#undo")
        expect_income(page, "3,843")
        assert stored() == before

    ExtractorType.objects.filter(slug="armmex").update(rate="0.002")
    come_back_to(page)
    expect(offers).to_have_text(["Reposicionar para render 3,618"] * 3)


def test_a_double_tap_makes_one_plan_and_places_once(page):
    open_planner(page).dblclick("#plan-new", delay=150)
    page.mouse.move(*pixel(page, FIRST))
    page.press("#map-surface", "n")
    page.locator("#aim-act").focus()
    page.keyboard.press("Enter")
    expect_income(page, "1,017")
    assert Plan.objects.count() == 1

    page.reload()
    expect_income(page, "1,017")
    # Taps that the browser does not count as a double click.
    page.locator("#plan-new").evaluate("button => { button.click(); button.click(); }")
    expect_income(page, "0,000")
    page.select_option("#controller", "easy")
    expect(page.locator("#plan-factor")).to_be_visible()
    assert Plan.objects.count() == 2


def test_a_computers_plan_shows_one_figure_and_says_whose(new_page):
    page = open_planner(new_page())
    plant(page, FIRST)
    page.select_option("#controller", "easy")
    expect_income(page, "0,5085")
    expect(page.locator("#placements strong")).to_have_text("0,5085")
    page.mouse.move(*pixel(page, SECOND))
    expect(page.locator("#aim dd")).to_have_text(["0,5085", "1.017", "1:39"])
    expect(page.locator("#aim dt").first).to_have_text("Metal/s (×0,5)")

    spot = {"type": "armmex", "x": SECOND[0], "y": SECOND[1], "income": "1.017"}
    proposal = {"placements": [spot], "income": "1.017", "upper_bound": "1.017", "optimal": True}
    intercept(page, "**/optimise/", lambda route: route.fulfill(json=proposal))
    page.click("#optimiser-open")
    page.uncheck("#optimiser-keep")
    page.click("#optimiser-run")
    expect(page.locator("#preview-income")).to_have_text("0,5085 metal/s (×0,5)")
    page.click("#preview-save")
    expect(page.locator("#plan-choice option")).to_have_count(2)
    expect_income(page, "0,5085")

    page.click("#plan-share")
    page.click("#share-create")
    expect(page.locator("#share-url")).to_have_value(re.compile("shared"))
    page.goto(page.input_value("#share-url"))
    expect(page.locator("#placements strong")).to_have_text("0,5085")
    expect(page.locator("#plan-factor")).to_contain_text("0,5")


def test_the_charts_draw_a_shortage_as_often_as_it_happens(page):
    drawn_mean = """(chart) => {
      const heights = (path) => path.getAttribute("d").match(/ [\\d.]+/g).map(Number);
      const [zero, next] = [...chart.querySelectorAll(".grid")].map((line) => heights(line)[0]);
      const step = Number(chart.querySelectorAll("text")[1].textContent.replace(",", "."));
      const line = heights(chart.querySelector(".line"));
      return (step * (zero - line.reduce((a, b) => a + b) / line.length)) / (zero - next);
    }"""
    plant(open_planner(page), FIRST, SECOND)
    page.select_option("#type-choice", "armmoho")
    page.mouse.click(*pixel(page, THIRD))
    expect_income(page, "5,277")
    page.fill("#energy_income", "14")
    page.fill("#energy_stored", "0")

    for seconds, unpaid, lost in [(300, "140", "454,020"), (21600, "10.080", "32.689,440")]:
        page.fill("#seconds", str(seconds))
        page.get_by_role("button", name="Simular").click()
        expect(page.locator("#simulation-summary")).to_contain_text(
            f"{unpaid} segundos, o que custa {lost} de metal"
        )
        drawn = page.locator("[data-series=unpaid]").evaluate(drawn_mean)
        assert drawn == pytest.approx(140 / 300, abs=0.005)


def test_the_planner_keeps_its_plan_when_the_sign_in_ends(new_page, player):
    page = open_planner(new_page(player))
    plant(page, FIRST)
    Session.objects.all().delete()

    page.mouse.click(*pixel(page, SECOND))
    expect(page.locator("#account-dialog")).to_be_visible()
    expect_income(page, "1,017")
    sign_in_again(page)
    expect_income(page, "2,034")

    page.click("#plan-share")
    Session.objects.all().delete()
    page.click("#export-csv")
    with page.expect_download() as download:
        sign_in_again(page)
    assert download.value.path().read_text().count("1,017") == 2


def test_a_guests_planner_carries_on_after_a_sign_in_in_another_tab(page, player):
    plant(open_planner(page), FIRST)
    other = page.context.new_page()
    other.goto("/accounts/login/")
    other.fill("[name=login]", player.username)
    other.fill("[name=password]", PASSWORD)
    other.keyboard.press("Enter")
    expect(page.get_by_role("banner")).to_contain_text(player.username)

    page.mouse.click(*pixel(page, SECOND))

    expect_income(page, "2,034")
    assert Placement.objects.filter(plan__player=player).count() == 2


def test_a_draft_and_an_upload_outlive_the_sign_in(new_page, player, own_map):
    page = open_editor(new_page(player), own_map)
    add_deposits(page, 1)
    Session.objects.all().delete()
    page.click("#save")
    sign_in_again(page)
    expect(page.locator("#save-state")).to_have_text("Tudo salvo")
    assert len(own_map.patches()) == 5

    page.goto("/extratores/maps/")
    Session.objects.all().delete()
    page.set_input_files("#map-files", as_file("shores.ufo", sample_archive()))
    sign_in_again(page)
    expect(page.locator("#own .map-card")).to_have_count(2)
