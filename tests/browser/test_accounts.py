import re

import pytest
from playwright.sync_api import expect

from site_config.accounts.first_staff import setup_path
from tests.browser.checks import assert_usable, open_menu
from tests.conftest import PASSWORD


def fill_new_account(page, username):
    page.get_by_label("Nome de usuário").fill(username)
    page.get_by_label("Senha", exact=True).fill(PASSWORD)
    page.get_by_label("Repita a senha").fill(PASSWORD)
    page.keyboard.press("Enter")


@pytest.mark.journey
def test_a_newcomer_signs_up_and_makes_and_revokes_a_token(new_phone, player):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/accounts/")
    page.get_by_role("link", name="Criar conta").click()
    fill_new_account(page, "JOGADORA")
    expect(page.get_by_text("Esse nome já está em uso")).to_be_visible()
    assert_usable(page)
    fill_new_account(page, "Conceição")
    expect(page.get_by_role("heading", name="Conceição")).to_be_visible()

    page.get_by_text("Novo token", exact=True).click()
    page.get_by_label("Nome do token").fill("<b>robô</b>")
    page.get_by_role("button", name="Criar token").click()
    page.get_by_role("button", name="Copiar o token").click()
    expect(page.get_by_text("Token copiado.")).to_be_visible()
    secret = page.evaluate("navigator.clipboard.readText()")
    bearer = {"Authorization": f"Bearer {secret}"}
    assert page.request.get("/api/v1/me/", headers=bearer).json()["username"] == "Conceição"
    assert_usable(page)

    page.reload()
    expect(page.get_by_text("<b>robô</b>")).to_have_count(1)
    expect(page.locator("#secret")).to_have_count(0)
    page.get_by_role("button", name="Revogar").click()
    expect(page.get_by_text("Token revogado.")).to_be_visible()
    assert page.request.get("/api/v1/me/", headers=bearer).status == 401

    page.get_by_role("button", name="Sair").click()
    open_menu(page)
    expect(page.get_by_role("banner").get_by_role("link", name="Entrar")).to_be_visible()


def test_the_first_staff_member_helps_a_player_back_in(page, new_phone, player):
    page.goto(setup_path())
    fill_new_account(page, "dona")
    expect(page).to_have_url(re.compile("/admin/$"))
    page.goto("/admin/accounts/player/")
    page.get_by_role("link", name="jogadora").click()
    page.get_by_role("link", name="Gerar link de redefinição").click()
    page.get_by_role("button", name="Gerar link de redefinição").click()

    phone = new_phone()
    phone.goto(page.get_by_label("Envie este link").input_value())
    for field in phone.get_by_label("Nova senha").all():
        field.fill("pião-e-bolinha-42")
    phone.keyboard.press("Enter")
    phone.wait_for_url(lambda url: "/reset/" not in url or "/done/" in url)
    open_menu(phone)
    expect(phone.get_by_role("banner").get_by_role("link", name="jogadora")).to_be_visible()
