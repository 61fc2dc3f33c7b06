from sudoku.limits import GRADINGS, IMPORTS, SHEETS
from tests.sudoku.known import GAMES, GIVENS, refusal, stock_pool


def use_all_but_one(limit, player, rf):
    request = rf.post("/")
    request.user = player
    for _ in range(limit.per_player - 1):
        limit.spend(request)


def test_analyses_and_imports_share_one_allowance(clock, api, stranger_api, player, rf):
    use_all_but_one(GRADINGS, player, rf)
    body = {"puzzle": GIVENS}

    assert api.post("/api/v1/sudoku/analyse/", body).status_code == 200
    assert refusal(api.post("/api/v1/sudoku/analyse/", body)) == (429, "throttled")
    assert refusal(api.post(GAMES, body)) == (429, "throttled")
    assert stranger_api.post(GAMES, body).status_code == 201
    clock.shift(600)
    assert api.post(GAMES, body).status_code == 201


def test_the_import_page_keeps_the_text_when_it_says_to_wait(clock, client, player, rf):
    use_all_but_one(IMPORTS, player, rf)
    client.force_login(player)

    last, refused = (
        client.post("/sudoku/import/", {"puzzle": GIVENS}, follow=True) for _ in range(2)
    )

    assert (last.status_code, refused.status_code) == (200, 429)
    assert f"{GIVENS}</textarea>" in refused.text
    assert f"{refused['Retry-After']} segundos" in refused.text


def test_sheets_are_limited(clock, client, player, rf):
    use_all_but_one(SHEETS, player, rf)
    client.force_login(player)
    stock_pool(2)
    wanted = {"preset": "facil", "count": 1}

    last, refused = (client.post("/sudoku/print/", wanted, follow=True) for _ in range(2))

    assert (last.status_code, refused.status_code) == (200, 429)
    assert f"{refused['Retry-After']} segundos" in refused.text
    assert 'value="1" selected' in refused.text
