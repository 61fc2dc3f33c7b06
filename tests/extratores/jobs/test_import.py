import json
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from extratores.models import JobSlot, Map
from tests.extratores.formats.writer import sample_archive, sample_files
from tests.extratores.samples import ROOT, refusal

API = f"{ROOT}maps/import/"
ADMIN = "/admin/extratores/map/"
ARCHIVE = sample_archive(extra_features=[("Mystery<b>", 30, 30)])
PAST_THE_LIMIT = str(257 * 2**20)


def send(client, files, url=API, **options):
    uploads = [SimpleUploadedFile(name, content) for name, content in files.items()]
    return client.post(url, {"file": uploads}, format="multipart", **options)


def imported():
    return Map.objects.filter(name="Two Shores")


@pytest.fixture
def staff(make_api, make_player):
    return make_api(make_player("equipe", is_staff=True, is_superuser=True))


def test_an_archive_becomes_a_private_map_with_its_warnings(api, player):
    response = send(api, {"two.ufo": ARCHIVE})

    assert response.status_code == 201
    [map_], [warning] = response.json()["maps"], response.json()["warnings"]
    assert (map_["name"], map_["public"], map_["sea_level"]) == ("Two Shores", False, 40)
    assert sorted(deposit["metal"] for deposit in map_["deposits"]) == [112, 127, 127, 223]
    assert "Mystery<b>" in warning
    assert imported().get().owner == player


def test_a_browser_imports_with_its_csrf_token(make_api, player):
    browser = make_api(player, enforce_csrf_checks=True)
    browser.cookies["csrftoken"] = token = "a" * 32

    assert refusal(send(browser, {"two.ufo": ARCHIVE})) == (403, "csrf_failed")
    assert send(browser, {"two.ufo": ARCHIVE}, headers={"X-CSRFToken": token}).status_code == 201


def test_a_guest_imports_a_map_that_only_it_sees(guest_api, make_api):
    [map_] = send(guest_api, {"two.ufo": ARCHIVE}).json()["maps"]

    assert map_["public"] is False
    assert guest_api.get(f"{ROOT}maps/{map_['id']}/").status_code == 200
    assert make_api().get(f"{ROOT}maps/{map_['id']}/").status_code == 404


def test_a_guests_upload_is_smaller_and_needs_the_csrf_token(make_api):
    guest = make_api(enforce_csrf_checks=True)
    guest.get("/extratores/maps/")

    large = send(guest, {"two.ufo": ARCHIVE}, CONTENT_LENGTH=str(33 * 2**20))

    assert refusal(large) == (413, "too_large")
    assert "32 MB" in large.json()["detail"]
    assert refusal(send(guest, {"two.ufo": ARCHIVE})) == (403, "csrf_failed")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "required"),
        ({"two.ufo": ARCHIVE, "cut.ufo": ARCHIVE[:400]}, "cut.ufo"),
        ({"empty.ufo": b""}, "empty.ufo"),
        ({"a." + "x" * 250: b"?"}, "a.xxx"),
        ({f"{number}.ota": b"" for number in range(101)}, "at most 100 files"),
    ],
)
def test_bad_files_name_the_cause_and_store_nothing(api, files, words):
    response = send(api, files)

    assert refusal(response) == (400, "invalid")
    assert words in response.json()["errors"]["file"][0]
    assert not imported().exists()
    assert not JobSlot.objects.exists()


def test_a_declared_length_past_the_limit_is_refused_unread(api, staff):
    assert refusal(send(api, {"two.ufo": ARCHIVE}, CONTENT_LENGTH=PAST_THE_LIMIT)) == (
        413,
        "too_large",
    )
    page = send(staff, {"two.ufo": ARCHIVE}, f"{ADMIN}import/", CONTENT_LENGTH=PAST_THE_LIMIT)
    assert page.status_code == 413
    assert "at most 256 MB" in page.text


def test_reading_past_the_deadline_stores_nothing(api, monkeypatch):
    monkeypatch.setattr("extratores.services.imports.SECONDS", 0)

    assert "Reading took more than" in send(api, {"two.ufo": ARCHIVE}).json()["detail"]
    assert not imported().exists()


def test_staff_import_a_public_map_then_edit_and_delete_it(staff):
    assert f"{ADMIN}import/" in staff.get(ADMIN).text
    page = send(staff, {"two.ufo": ARCHIVE}, f"{ADMIN}import/", follow=True).text
    assert "Mystery&lt;b&gt;" in page
    map_ = imported().get(owner=None)
    relief, url = map_.relief, f"{ADMIN}{map_.pk}/"

    form = staff.get(f"{url}change/").text
    assert '<div class="readonly">40</div>' in form
    assert "1: (22, 10)<br>2: (40, 44)" in form

    edit = {"name": map_.name, "width": 64, "height": 64, "surface_metal": 9}
    edit["deposits"] = json.dumps([])
    assert "cannot be resized" in staff.post(f"{url}change/", edit | {"width": 9}, "multipart").text
    assert staff.post(f"{url}change/", edit, "multipart").status_code == 302
    map_ = imported().get()
    assert (map_.surface_metal, map_.relief, len(map_.starts)) == (9, relief, 2)

    assert staff.post(f"{url}delete/", {"post": "yes"}, "multipart").status_code == 302
    assert not imported().exists()


def test_the_admin_shows_why_a_file_was_refused(staff):
    assert "cut.ufo" in send(staff, {"cut.ufo": ARCHIVE[:400]}, f"{ADMIN}import/").text


def test_the_admin_import_needs_permission_and_a_csrf_token(api, make_api, make_player):
    viewer = make_player("leitor", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_map"))
    chief = make_player("chefe", is_staff=True, is_superuser=True)
    clients = [api, make_api(viewer), make_api(chief, enforce_csrf_checks=True)]

    answers = [send(client, {"two.ufo": ARCHIVE}, f"{ADMIN}import/") for client in clients]

    assert [answer.status_code for answer in answers] == [302, 403, 403]
    assert not imported().exists()


def test_the_command_pairs_loose_files_and_warns_on_standard_error(db, tmp_path, capsys):
    paths = []
    for name, content in sample_files().items():
        if name.startswith("maps/"):
            paths.append(tmp_path / Path(name).name)
            paths[-1].write_bytes(content)

    call_command("import_map", *paths)

    out, err = capsys.readouterr()
    assert out == f"{imported().get(owner=None).pk} Two Shores: 64x64 cells, 3 deposits\n"
    assert "OwnOre" in err


@pytest.mark.parametrize(
    ("name", "words"), [("gone.ufo", "No such file"), (".", "not a file"), ("cut.ufo", "cut.ufo")]
)
def test_the_command_names_a_bad_file(db, tmp_path, name, words):
    (tmp_path / "cut.ufo").write_bytes(ARCHIVE[:400])

    with pytest.raises(CommandError, match=words):
        call_command("import_map", tmp_path / name)
