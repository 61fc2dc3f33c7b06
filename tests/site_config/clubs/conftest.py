import pytest

from site_config.clubs import services


@pytest.fixture
def club(player):
    return services.create(player=player, name="Turma Secreta")


@pytest.fixture
def add_member(club, make_player):
    def add(username, **fields):
        member = make_player(username, **fields)
        services.join(player=member, invite=club.invite)
        return member

    return add


@pytest.fixture
def member_api(add_member, make_api):
    return make_api(add_member("colega"))


@pytest.fixture
def url(club):
    return f"/api/v1/clubs/{club.pk}/"
