import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from site_config.accounts.owners import Owner
from sudoku.models import Challenge, Daily, DifficultyPreset, Entry, Puzzle
from sudoku.rules.generator import GradedPuzzle
from sudoku.services import daily, pool
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import button, cell, click_in, digit, start
from tests.sudoku.known import ANSWERS, GIVENS, SOLUTION, stock_pool

KEEP_WHAT_IS_SHARED = "navigator.share = async ({ text }) => { window.shared = text; }"


@pytest.fixture(autouse=True)
def _known_puzzles(gate, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool(2)


def tap_in(page, values):
    for number, value in values.items():
        cell(page, number).tap()
        page.locator(f'#keypad [data-digit="{value}"]').tap()


def names(page):
    return page.locator("#results bdi")


def test_a_host_a_player_and_a_guest_on_a_phone_race_and_take_a_rematch(
    new_page, new_phone, player, make_player
):
    host, rival = new_page(player), new_page(make_player("caio"))
    phone = new_phone(viewport={"width": 360, "height": 640})
    everyone = [host, rival, phone]
    host.goto("/sudoku/challenges/")
    host.get_by_label("Corrida ao vivo").check()
    button(host, "Criar o desafio").click()
    link = host.input_value("#link")
    expect(host.locator(".qr-code")).to_be_in_viewport(ratio=1)
    button(host, "Entrar na corrida").click()
    expect(names(host)).to_have_text(["jogadora"])
    rival.goto(link)
    button(rival, "Entrar na corrida").dblclick()
    phone.goto(link)
    phone.get_by_label("Seu nome").fill("Caio")
    button(phone, "Entrar na corrida").tap()
    expect(phone.locator("#join-error")).to_contain_text("é de uma conta")
    phone.get_by_label("Seu nome").fill("Bia")
    button(phone, "Entrar na corrida").tap()
    expect(names(host)).to_have_text(["jogadora", "caio", "Bia"])
    assert_usable(phone)

    button(host, "Dar a largada").click()
    expect(host.locator("#countdown")).to_be_visible()
    for page in everyone:
        expect(digit(page, 4)).to_have_text("4")
        expect(page.locator("#pause")).to_be_hidden()
        expect(page.locator("#auto-candidates")).to_be_hidden()
    click_in(rival, {1: 9, 2: 2})
    caio = phone.locator("#race-strip").get_by_label("Casas preenchidas por caio")
    expect(caio).to_have_attribute("value", "2")
    expect(caio).to_be_in_viewport()
    expect(phone.locator("#keypad")).to_be_in_viewport(ratio=1)
    assert_usable(phone)

    phone.context.set_offline(True)
    tap_in(phone, {1: 1, 2: 2})
    expect(phone.locator("#race-standing")).to_contain_text("Sem conexão")
    phone.context.set_offline(False)
    expect(host.locator("#results").get_by_label("por Bia")).to_have_attribute("value", "2")
    phone.reload()
    tap_in(phone, {3: 3, 41: 9, 81: 5})
    expect(phone.locator("#ranks")).to_contain_text("1º de 3")
    button(host, "Mostrar erros").click()
    click_in(host, ANSWERS)
    for page in everyone:
        expect(page.locator(".result-rank")).to_have_text(["1", "2", "–"])
        expect(names(page)).to_have_text(["Bia", "jogadora", "caio"])

    phone.get_by_role("link", name="Replay da partida de jogadora").tap()
    button(phone, "Assistir").tap()
    expect(phone.locator(".still-grid > *").last).to_have_text("5")
    assert_usable(phone)
    phone.get_by_role("link", name="Voltar ao desafio").tap()
    phone.get_by_role("link", name="Ver sua partida").tap()
    # The rank arrives after the page, and moves the link down.
    expect(phone.locator("#ranks")).to_contain_text("1º de 3")
    phone.get_by_role("link", name="Assistir ao replay").tap()
    expect(phone.locator(".replay bdi")).to_have_text("Bia")
    phone.get_by_role("link", name="Voltar ao desafio").tap()

    host.locator("#rematch").click()
    expect(names(host)).to_have_text(["jogadora"])
    phone.get_by_role("button", name="Aceitar a revanche").tap()
    expect(names(host)).to_have_text(["jogadora", "Bia"])
    rival.get_by_role("button", name="Aceitar", exact=True).click()
    expect(names(host)).to_have_text(["jogadora", "Bia", "caio"])
    button(host, "Dar a largada").click()
    for page in everyone:
        expect(digit(page, 4)).to_have_text("4")
        expect(digit(page, 2)).to_have_text("")
    assert (
        Entry.objects.filter(
            challenge=Challenge.objects.latest("created_at"), status="active"
        ).count()
        == 3
    )


def test_a_solved_game_becomes_a_link_that_a_stranger_plays_with_one_more_tap(
    new_page, new_phone, player
):
    host = start(new_page(player, permissions=["clipboard-read", "clipboard-write"]))
    click_in(host, ANSWERS)
    host.get_by_role("link", name="Desafiar alguém").click()
    button(host, "Criar o desafio").click()
    expect(host.locator(".result-rank")).to_have_text(["1"])
    button(host, "Compartilhar").click()
    expect(host.locator("#toasts")).to_contain_text("Copiado")
    link = host.evaluate("navigator.clipboard.readText()").split()[-1]

    stranger = new_phone()
    stranger.goto(link)
    button(stranger, "Jogar").tap()
    expect(digit(stranger, 4)).to_have_text("4")
    expect(names(host)).to_have_text(["jogadora", re.compile(r"Visitante \d{3}")])

    button(host, "Remover Visitante").click()
    host.locator("dialog .danger").click()
    expect(stranger.locator("#race-standing")).to_contain_text("tirou você da tabela")
    button(host, "Encerrar o desafio").click()
    host.locator("dialog .danger").click()
    expect(host.locator("#standing")).to_contain_text("já terminou")
    expect(host.get_by_role("link", name="Jogar outro sudoku")).to_be_visible()


def test_a_past_daily_offers_a_new_puzzle_since_the_archive_shows_its_solution(new_page, player):
    puzzle = Puzzle.of(GradedPuzzle(GIVENS, SOLUTION, 12))
    puzzle.save()
    yesterday = timezone.localdate() - timedelta(days=1)
    past = Daily.objects.create(
        date=yesterday, preset=DifficultyPreset.objects.first(), puzzle=puzzle
    )
    game = daily.replay(owner=Owner(player=player), daily=past)
    page = new_page(player)
    page.goto(f"/sudoku/?game={game.pk}")
    expect(digit(page, 4)).to_have_text("4")
    click_in(page, ANSWERS)
    expect(page.locator("#challenge-someone")).to_have_attribute(
        "href", re.compile(r"\?preset=facil$")
    )


def test_a_daily_is_shared_with_its_time_score_rank_and_streak(new_page, player):
    DifficultyPreset.objects.update(min_seconds=0)
    puzzle = Puzzle.of(GradedPuzzle(GIVENS, SOLUTION, 12))
    puzzle.save()
    Daily.objects.create(
        date=timezone.localdate(), preset=DifficultyPreset.objects.first(), puzzle=puzzle
    )
    page = new_page(player)
    page.add_init_script(KEEP_WHAT_IS_SHARED)
    page.goto("/sudoku/")
    page.click("#play-daily")
    click_in(page, ANSWERS)
    expect(page.locator("#ranks")).to_contain_text("1 dia seguido")

    button(page, "Compartilhar").click()

    title, result, *ranks, _dare, link = page.evaluate("window.shared").splitlines()
    assert title == f"Sudoku · {page.inner_text('#level')}"
    assert result == f"{page.inner_text('#time')} · {page.inner_text('#score')} pontos · sem dicas"
    assert [rank.split(": ")[1] for rank in ranks] == ["1º", "1º", "1 dia seguido"]
    assert link.endswith("/sudoku/?daily")
    expect(page.get_by_role("link", name="Desafiar alguém")).to_have_attribute(
        "href", re.compile(r"\?preset=facil$")
    )


def test_a_host_is_asked_before_starting_a_race_that_nobody_entered(new_page, player):
    host = new_page(player)
    host.goto("/sudoku/challenges/")
    host.get_by_label("Corrida ao vivo").check()
    button(host, "Criar o desafio").click()

    button(host, "Dar a largada").click()
    expect(host.get_by_role("dialog")).to_contain_text("Ninguém entrou ainda")
    assert Challenge.objects.get().starts_at is None

    button(host, "Começar mesmo assim").press("Enter")
    expect(host.locator("#start")).to_be_hidden()
