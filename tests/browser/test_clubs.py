import csv
from collections import Counter

from playwright.sync_api import expect

from site_config.clubs.models import Club
from sudoku.models import Game
from sudoku.services import pool
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import button, click_in, digit
from tests.conftest import PASSWORD
from tests.sudoku.known import ANSWERS, stock_pool


def link(page, name):
    return page.get_by_role("link", name=name)


def play(page, *, with_hint=False):
    button(page, "Jogar").click()
    expect(digit(page, 4)).to_have_text("4")
    if with_hint:
        button(page, "Mostrar erros").click()
    click_in(page, ANSWERS)
    expect(page.locator("#score")).to_be_visible()


def downloaded(page, name):
    with page.expect_download() as download:
        link(page, name).click()
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    return list(csv.DictReader(lines, delimiter=";"))


def test_a_club_is_made_joined_through_sign_up_and_its_table_agrees_with_a_recount(
    new_page, player, settings, monkeypatch
):
    settings.SIGNUP = "invite"
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool(2)
    teacher = new_page(player, permissions=["clipboard-read", "clipboard-write"])
    teacher.goto("/")
    link(teacher, "Criar ou entrar em um clube").click()
    teacher.get_by_label("Nome do clube").fill("7º B")
    button(teacher, "Criar o clube").dblclick()
    expect(teacher.locator(".qr-code")).to_be_visible()
    button(teacher, "Enviar o link").click()
    expect(teacher.locator("#toasts")).to_contain_text("copiado")
    club = Club.objects.get().get_absolute_url()

    pupil = new_page(viewport={"width": 360, "height": 640})
    pupil.goto(teacher.evaluate("navigator.clipboard.readText()"))
    button(pupil, "Criar conta e entrar no clube").click()
    pupil.fill("[name=username]", "João")
    pupil.fill("[name=password1]", PASSWORD)
    pupil.fill("[name=password2]", PASSWORD)
    button(pupil, "Criar").click()
    expect(pupil.locator("h1")).to_have_text("7º B")

    for title in ("=Segunda", "Terça"):
        teacher.goto(club)
        link(teacher, "Novo desafio de Sudoku").click()
        teacher.get_by_label("Título").fill(title)
        button(teacher, "Criar o desafio").click()
        expect(teacher.locator("#link")).to_be_attached()
        pupil.goto("/")
        pupil.locator("#open-challenges").get_by_text(title).click()
        play(pupil, with_hint=title == "Terça")
    play(teacher)

    games = list(Game.objects.values_list("challenge__title", "player__username", "score"))
    recount = Counter()
    for _title, name, score in games:
        recount[name] += score
    assert len(games) == 3
    expected = [(name, str(total)) for name, total in recount.most_common()]
    for page in (pupil, teacher):
        page.goto(club)
        rows = [row.split() for row in page.locator("#table tbody tr").all_inner_texts()]
        assert [(row[1], row[2].replace(".", "")) for row in rows] == expected
        assert [(row[0], row[-1]) for row in rows] == [("1", "2/2"), ("2", "1/2")]
    assert_usable(pupil)
    table = downloaded(teacher, "Tabela (CSV)")
    assert [(row["jogador"], row["pontos"]) for row in table] == expected
    results = downloaded(teacher, "Todos os resultados (CSV)")
    assert {(row["desafio"], row["jogador"], int(row["pontos"])) for row in results} == {
        (title.replace("=", "'="), name, score) for title, name, score in games
    }
