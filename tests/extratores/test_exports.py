import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from extratores import bounds
from extratores.formats import map_json
from tests.extratores.coast import COAST
from tests.extratores.samples import ROOT, deposit, map_body, refusal

BRAZILIAN = {"Accept-Language": "pt-BR"}
HEADER = b"x;y;width;height;metal\r\n"


@pytest.fixture
def own_map(api):
    return (
        f"{ROOT}maps/{api.post(f'{ROOT}maps/', map_body(deposits=[deposit(0, 0)])).json()['id']}/"
    )


def upload(client, map_url, *contents):
    files = [SimpleUploadedFile("a.csv", content) for content in contents]
    return client.post(f"{map_url}deposits/", {"file": files}, format="multipart")


def test_a_plan_s_csv_suits_the_reader_s_spreadsheet(api, start_plan):
    url = f"{start_plan(api, 1, name='Ação', controller='easy')}export/"

    brazilian, english = api.get(url, headers=BRAZILIAN), api.get(url)

    assert brazilian.content.startswith(b"\xef\xbb\xbfplano;mapa;")
    assert brazilian.content.decode().splitlines()[1:] == [
        "Ação;Lua;1;Extrator de Metal ARM;armmex;1;1;40;40;1017;0,5085;3;50;99"
    ]
    assert english.content.decode().splitlines()[1].endswith(",1017,0.5085,3,50,99")
    assert english["Content-Disposition"] == "attachment; filename*=utf-8''a%C3%A7%C3%A3o.csv"


@pytest.mark.parametrize(
    ("name", "cell", "file_name"),
    [
        ("=1+1", "'=1+1", "11"),
        ("@", "'@", "extratores"),
        ('a";\r\nb/../c', 'a";\r\nb/../c', "a-bc"),
    ],
)
def test_a_name_stays_text(api, start_plan, name, cell, file_name):
    answer = api.get(f"{start_plan(api, 1, name=name)}export/", headers=BRAZILIAN)

    _header, row = csv.reader(io.StringIO(answer.content.decode(), newline=""), delimiter=";")
    assert row[0] == cell
    assert answer["Content-Disposition"] == f'attachment; filename="{file_name}.csv"'


def test_an_exported_map_reads_back_the_same(make_api, coast):
    answer = make_api().get(f"{ROOT}maps/{coast.pk}/export/")

    assert map_json.load(answer.content) == COAST
    assert answer["Content-Disposition"] == 'attachment; filename="costa.json"'


def test_exported_deposits_replace_another_map_s(api, public_map, own_map):
    exported = api.get(f"{ROOT}maps/{public_map.pk}/deposits/", headers=BRAZILIAN).content

    assert exported.startswith(b"\xef\xbb\xbf" + HEADER + b"1;1;3;3;112\r\n")
    assert upload(api, own_map, exported).json()["deposits"] == map_body()["deposits"]


@pytest.mark.parametrize(
    "contents",
    [
        [],
        [b""],
        [b"\0\xff"],
        [HEADER + b"1;1;3;3;256"],
        [HEADER + b"19;1;3;3;9"],
        [HEADER] * 2,
        [HEADER] * 101,
    ],
    ids=["none", "empty", "binary", "too rich", "off the map", "two", "very many"],
)
def test_a_bad_upload_changes_nothing(api, own_map, contents):
    assert refusal(upload(api, own_map, *contents)) == (400, "invalid")
    assert api.get(own_map).json()["deposits"] == [deposit(0, 0)]


def test_an_upload_is_bounded_and_only_for_the_owner(api, make_api, public_map, own_map):
    assert refusal(upload(api, own_map, b" " * (bounds.DEPOSITS_FILE_BYTES + 1))) == (
        413,
        "too_large",
    )
    assert upload(api, f"{ROOT}maps/{public_map.pk}/", HEADER + b"1;1;3;3;9").status_code == 404
    assert upload(make_api(), own_map, HEADER).status_code == 401
