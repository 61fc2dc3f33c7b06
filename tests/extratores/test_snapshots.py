import pytest

from extratores import bounds
from extratores.models import Map


def snapshot_of(api, url, index):
    """A placement's address and its snapshot."""
    address = f"{url}placements/{api.get(url).json()['placements'][index]['id']}/"
    return address, api.get(f"{address}snapshot/").json()


def place(api, url, x):
    return api.post(f"{url}placements/", {"type": "armmex", "x": x, "y": 1}).json()


def test_a_removed_placement_comes_back_as_it_was_and_once(api, start_plan, public_map):
    url = start_plan(api, 1, 6)
    before = api.get(url).json()
    address, snapshot = snapshot_of(api, url, 0)
    public_map.deposits.all().delete()
    api.delete(address)

    for _ in range(2):
        assert api.post(f"{url}placements/restore/", snapshot).json() == before["placements"][0]
        assert api.get(url).json() == before


def test_placing_again_is_undone_in_one_step(api, start_plan, public_map):
    url = start_plan(api, 1, 6)
    before = api.get(url).json()
    address, snapshot = snapshot_of(api, url, 0)
    public_map.deposits.update(metal=200)
    successor = api.post(f"{address}place-again/").json()

    assert api.post(f"{url}placements/restore/", snapshot).json()["code"] == "overlap"
    api.post(f"{url}placements/restore/", snapshot | {"replacing": successor["id"]})

    assert api.get(url).json() == before


def test_it_takes_its_turn_back_from_later_placements(api, start_plan):
    url = start_plan(api, 0)
    address, snapshot = snapshot_of(api, url, 0)
    api.delete(address)
    place(api, url, 3)
    place(api, url, 6)

    api.post(f"{url}placements/restore/", snapshot)

    assert [one["x"] for one in api.get(url).json()["placements"]] == [0, 3, 6]


@pytest.mark.parametrize("fault", ["altered", "other plan", "shrunk", "full"])
def test_a_refused_snapshot_changes_nothing(api, start_plan, public_map, monkeypatch, fault):
    url = start_plan(api, 1, 6)
    address, body = snapshot_of(api, url, 1)
    api.delete(address)
    if fault == "altered":
        body["snapshot"] = f"A{body['snapshot']}"
    elif fault == "other plan":
        url = start_plan(api, 1)
    elif fault == "shrunk":
        Map.objects.filter(pk=public_map.pk).update(width=7)
    else:
        monkeypatch.setattr(bounds, "PLACEMENTS_PER_PLAN", 0)
    before = api.get(url).json()

    body["replacing"] = before["placements"][0]["id"]
    answer = api.post(f"{url}placements/restore/", body)

    assert answer.json()["code"] == ("limit_reached" if fault == "full" else "invalid")
    assert api.get(url).json() == before
