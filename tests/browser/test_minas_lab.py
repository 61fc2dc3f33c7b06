from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.network import intercept


def search(page, target):
    page.get_by_label("Meta de multiplicador").fill(target)
    page.keyboard.press("Enter")


def pick(page, *cells):
    page.get_by_role("button", name="Limpar as casas").click()
    for cell in cells:
        page.get_by_role("button", name=f"Casa {cell}", exact=True).click()


def test_a_guest_finds_a_sequence_and_weighs_their_own(new_phone):
    page = new_phone()
    page.goto("/minas/lab/")
    advice, remark = page.locator("#advice"), page.locator("#remark")
    expect(page.get_by_text("Nenhuma estratégia supera 97%.")).to_be_visible()

    search(page, "1,1")
    expect(advice).to_contain_text("1,1× ou mais: abra 16. Chance: 84,38%.")
    search(page, "1.000")
    expect(advice).to_contain_text("Nenhuma sequência chega a 1.000×. O máximo é 323,010×")
    search(page, "muito")
    expect(advice).to_contain_text("Informe um multiplicador acima de zero")

    pick(page, 4)
    page.get_by_label("Rodadas", exact=True).fill("2")
    expect(page.locator("#ahead")).to_have_text("57,27%")
    expect(page.locator("#average")).to_have_text("−1,59")
    expect(page.locator("#chart rect")).to_have_count(3)
    expect(page.locator("#chart rect.other")).to_have_count(2)
    page.locator("#figures summary").click()
    expect(page.locator("#exact-ahead")).to_have_text("784/1369")
    assert_usable(page)

    page.get_by_role("radio", name="5", exact=True).check()
    pick(page, 1, 2, 3, 4, 5, 9, 12, 16)
    expect(remark).to_contain_text("a casa 16 pagaria acima do limite")
    expect(page.locator("#forecast")).to_be_hidden()
    pick(page, 1, 2, 3, 4, 5, 9, 11, 16, 7)
    expect(remark).to_contain_text("depois da casa 16, então estes números deixam de fora: 7.")
    link = page.locator("#autoplay").get_attribute("href")
    assert link.endswith("/minas/?mines=5&stake=20&cells=1,2,3,4,5,9,11,16")

    intercept(
        page, "**/lab/outcomes/*", lambda route: route.fulfill(status=429, body="busy"), times=1
    )
    pick(page, 1)
    page.locator("#retry").click()
    expect(page.locator("#chance")).to_have_text("64,95%")
