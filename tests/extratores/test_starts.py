import pytest

from tests.extratores.samples import ROOT, map_body, refusal

MAPS = f"{ROOT}maps/"


def start(number, x, y):
    return {"number": number, "x": x, "y": y}


STARTS = [start(1, 0, 0), start(2, 19, 9)]


@pytest.fixture
def url(api):
    return f"{MAPS}{api.post(MAPS, map_body(starts=STARTS)).json()['id']}/"


def test_starts_are_stored_replaced_and_left_alone(api, url):
    assert api.patch(url, {"name": "Outra"}).json()["starts"] == STARTS
    assert api.patch(url, {"starts": [start(7, 3, 4)]}).json()["starts"] == [start(7, 3, 4)]
    assert api.patch(url, {"starts": []}).json()["starts"] == []


def test_a_map_shrinks_only_if_its_starts_move_with_it(api, url):
    assert "width" in api.patch(url, {"width": 15}).json()["errors"]
    assert api.patch(url, {"width": 15, "starts": [start(2, 14, 9)]}).status_code == 200


def test_moving_a_start_outdates_the_etag(api, url):
    etag = api.get(url).headers["ETag"]
    moved = api.patch(url, {"starts": [start(1, 5, 5)]})

    assert api.patch(url, {"starts": []}, headers={"If-Match": etag}).status_code == 412
    assert moved.headers["ETag"] == api.get(url).headers["ETag"]


@pytest.mark.parametrize(
    ("starts", "words"),
    [
        ([start(1, 20, 0)], "at (20, 0), is not on a map of 20×10"),
        ([start(1, 0, 0), start(1, 5, 5)], "Two start positions have the number 1"),
        ([{"number": 1, "x": 0}], "required"),
        ([start(1, -1, 0)], "greater than or equal to 0"),
        ([start(True, 0, 0)], "integer"),
        ([None], "null"),
        ({}, "list"),
    ],
)
def test_bad_starts_are_named_and_change_nothing(api, url, starts, words):
    for answer in [api.patch(url, {"starts": starts}), api.post(MAPS, map_body(starts=starts))]:
        assert refusal(answer) == (400, "invalid")
        [(field, [message])] = answer.json()["errors"].items()
        assert field.startswith("starts")
        assert words in message
    assert api.get(url).json()["starts"] == STARTS
