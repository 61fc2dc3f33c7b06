"""Every route outside the API and the admin, and an address at which it answers."""

from urllib.parse import urlsplit

from django.test import RequestFactory
from django.urls import URLResolver, get_resolver, reverse

from site_config.accounts.first_staff import setup_path
from site_config.accounts.resets import reset_link

GUESTS_PAGES = {
    "account_login",
    "account_reset_password",
    "account_reset_password_from_key",
    "account_setup",
    "account_signup",
    "clubs:invitation",
}
FORMS_WITHOUT_A_PAGE = {
    "account_leaderboards": {"shown": "no"},
    "account_revoke_token": {},
    "set_language": {"language": "en"},
}


def page_names():
    # The one without a name is the API's 404.
    return list(filter(None, _names_in(get_resolver().url_patterns)))


def _names_in(patterns, namespace=""):
    for each in patterns:
        if not isinstance(each, URLResolver):
            yield namespace + (each.name or "")
        elif each.namespace not in {"api", "admin"}:
            yield from _names_in(
                each.url_patterns, f"{each.namespace}:" if each.namespace else namespace
            )


def address_of(history, name):
    if name == "account_setup":
        return setup_path()
    if name == "account_reset_password_from_key":
        return urlsplit(reset_link(RequestFactory().get("/"), history.player)).path
    if name.startswith("clubs:") and name not in {"clubs:index", "clubs:code", "clubs:invitation"}:
        of_a_member = name in {"clubs:remove", "clubs:hand-over"}
        return reverse(name, args=[history.club, *([history.member] if of_a_member else [])])
    arguments = {
        "clubs:invitation": lambda: [history.invite],
        "profiles:profile": lambda: [history.username],
        "profiles:report": lambda: [history.rival],
        "account_revoke_token": lambda: [history.token],
        "extratores:editor": lambda: [history.map],
        "extratores:opening": lambda: [history.map],
        "extratores:report": lambda: [history.map],
        "extratores:shared-opening": lambda: [history.share],
        "extratores:shared": lambda: [history.share],
        "leaderboards:board": lambda: ["sudoku"],
        "minas:replay": lambda: [history.ended_round],
        "sudoku:challenge": lambda: [history.challenge],
        "sudoku:replay": lambda: [history.ended_game],
        "sudoku:review": lambda: [history.ended_game],
    }
    return reverse(name, args=arguments.get(name, list)())
