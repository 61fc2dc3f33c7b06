"""The admin's first page says what needs a person."""

import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import Group
from django.utils import timezone

from site_config.models import Heartbeat
from site_config.profiles.models import Report
from sudoku.models import DifficultyPreset, Game, Puzzle
from sudoku.services import pool
from tests.contract.history import History


@pytest.fixture
def boss(client, make_player):
    client.force_login(make_player("chefe", is_staff=True, is_superuser=True))
    return client


def overview(client):
    page = client.get("/admin/", headers={"Accept-Language": "en"})
    return BeautifulSoup(page.content, "html.parser").select_one("#overview")


def alerts(client):
    return " ".join(line.text for line in overview(client).select(".needs-attention"))


def test_a_held_score_comes_first_and_links_to_its_review(boss, player, make_api, make_player):
    History(player, make_api, make_player).lengthen(1)
    Heartbeat.objects.create(at=timezone.now())
    Report.objects.all().delete()
    Game.objects.filter(ranking="held").update(ranking="ranked")
    assert "score" not in alerts(boss)
    game = Game.objects.filter(ranking="ranked").first()
    Game.objects.filter(pk=game.pk).update(ranking="held")

    link = overview(boss).li.a

    assert link.text == "1 held Sudoku score awaits review."
    assert list(boss.get(link["href"]).context["cl"].result_list) == [game]


def test_a_low_pool_is_named_until_it_is_filled(boss):
    Heartbeat.objects.create(at=timezone.now())
    easy = DifficultyPreset.objects.first()
    DifficultyPreset.objects.exclude(pk=easy.pk).update(is_retired=True)
    Puzzle.objects.update(in_pool=False)
    puzzle = pool.find_example(easy.difficulty)

    def add_copy():
        puzzle.pk = None
        pool.add(puzzle)

    for _ in range(9):
        add_copy()
    assert "slow to start: Easy (9)." in alerts(boss)
    add_copy()
    assert overview(boss).h2.text == "Nothing needs attention"


def test_a_silent_worker_is_reported(boss):
    assert "worker is not running" in alerts(boss)
    Heartbeat.objects.create(at=timezone.now())
    assert "worker" not in alerts(boss)
    Heartbeat.objects.update(at=timezone.now() - Heartbeat.LATE_AFTER)
    assert "worker is not running" in alerts(boss)


def test_staff_see_only_the_lines_that_they_can_act_on(client, make_player):
    editor = make_player("editora", is_staff=True)
    editor.groups.set(Group.objects.all())
    client.force_login(editor)

    text = overview(client).text

    assert ("puzzles" in text, "score" in text) == (True, False)
