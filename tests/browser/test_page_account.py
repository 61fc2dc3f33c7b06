from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from minas.models import Round
from site_config.accounts.models import Token
from tests.browser.checks import assert_usable
from tests.conftest import PASSWORD


def test_a_form_outlives_its_sign_in(new_phone, player):
    page = new_phone(player, viewport={"width": 360, "height": 640})
    page.goto("/accounts/")
    page.get_by_text("Novo token", exact=True).click()
    page.get_by_label("Nome do token").fill("robô")
    Session.objects.all().delete()

    page.get_by_role("button", name="Criar token").dblclick()

    dialog = page.get_by_role("dialog", name="Sua sessão terminou.")
    expect(dialog).to_be_in_viewport(ratio=1)
    page.keyboard.press("5")
    expect(dialog.get_by_label("Senha")).to_have_value("")
    dialog.get_by_label("Senha").fill("errada")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("senha")
    assert_usable(page)
    dialog.get_by_role("button", name="Agora não").click()
    banner = page.get_by_role("alert")
    expect(banner).to_be_in_viewport(ratio=1)
    banner.get_by_role("button", name="Entrar").click()
    dialog.get_by_label("Senha").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("#secret")).to_be_visible()
    assert [token.name for token in Token.objects.all()] == ["robô"]


def test_a_page_notices_another_tabs_sign_in_and_spends_none_of_its_coins(
    new_page, player, make_player
):
    make_player("outra")
    page = new_page(player)
    page.goto("/minas/")
    tab = page.context.new_page()
    Session.objects.all().delete()
    tab.goto("/accounts/login/")
    tab.get_by_label("Nome de usuário").fill("outra")
    tab.get_by_label("Senha", exact=True).fill(PASSWORD)
    tab.keyboard.press("Enter")

    dialog = page.get_by_role("dialog", name="Você entrou como outra em outra aba.")
    dialog.get_by_role("button", name="Agora não").click()
    page.get_by_role("button", name="Jogar").first.click()
    page.get_by_role("alert").get_by_role("button", name="Entrar").click()
    assert not Round.objects.exists()
    dialog.get_by_label("Senha").fill(PASSWORD)
    with page.expect_response(lambda answer: answer.status == 201):
        page.keyboard.press("Enter")
    assert [each.player for each in Round.objects.all()] == [player]
