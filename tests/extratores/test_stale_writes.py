import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from extratores.models import Deposit
from tests.extratores.samples import ROOT, map_body


@pytest.fixture
def url(api):
    deposits = [{"x": 1, "y": 1, "width": 1, "height": 1, "metal": metal} for metal in range(30)]
    created = api.post(f"{ROOT}maps/", map_body() | {"deposits": deposits})
    return f"{ROOT}maps/{created.json()['id']}/"


@pytest.mark.parametrize("change", [{"name": "B"}, {"surface_metal": 9}, {"deposits": []}])
def test_a_stale_write_changes_nothing(api, url, change):
    stale = {"If-Match": api.get(url)["ETag"]}
    first = api.patch(url, change, headers=stale)
    table = SimpleUploadedFile("a.csv", b"x,y,width,height,metal\n1,1,1,1,1")

    for answer in [
        api.patch(url, {"name": "C"}, headers=stale),
        api.post(f"{url}deposits/", {"file": table}, "multipart", headers=stale),
    ]:
        assert (answer.status_code, answer.json()["code"]) == (412, "changed_meanwhile")
    now = api.get(url)
    assert (now.json(), now["ETag"]) == (first.json(), first["ETag"])


def test_the_etag_follows_a_write_from_outside_the_api(api, url):
    etag = api.get(url)["ETag"]
    Deposit.objects.filter(metal=7).update(metal=200)

    assert api.patch(url, {"name": "B"}, headers={"If-Match": etag}).status_code == 412


def test_the_etag_of_a_compressed_answer_matches(api, url):
    etag = api.get(url, headers={"Accept-Encoding": "gzip"})["ETag"]

    assert etag.startswith("W/")
    assert api.patch(url, {"name": "B"}, headers={"If-Match": etag}).status_code == 200


@pytest.mark.parametrize(
    ("header", "status"), [("*", 200), ('"old", {}', 200), ("unquoted", 412), ("", 412)]
)
def test_the_forms_of_if_match(api, url, header, status):
    headers = {"If-Match": header.format(api.get(url)["ETag"])}

    assert api.patch(url, {"name": "B"}, headers=headers).status_code == status
