"""Reads the forms of a page, and sends them as a browser would."""

from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.apps import apps
from django.db import transaction

# Rows that any request may write, and that are nobody's work.
BOOKKEEPING = {"accounts.RateCounter", "sessions.Session", "site_config.FormSubmission"}


@dataclass
class Form:
    page: str
    action: str
    fields: dict

    def send(self, client, **typed):
        headers = {"Referer": f"http://testserver{self.page}"}
        return client.post(self.action, self.fields | typed, headers=headers)


def forms_on(client, address):
    """Those that post, with what the page filled in and their first button."""
    page = client.get(address, follow=True)
    here = page.redirect_chain[-1][0] if page.redirect_chain else address
    if "html" not in page.get("Content-Type", ""):
        return []
    return [
        Form(here, urljoin(here, form.get("action", "")), _fields_of(form))
        for form in BeautifulSoup(page.content, "html.parser").select("form[method=post i]")
    ]


def _fields_of(form):
    fields = {}
    for control in form.select(":is(input, textarea, select)[name]:not([disabled], [type=submit])"):
        if control.name == "select":
            chosen = control.select("option[selected]")
            if not chosen and not control.has_attr("multiple"):
                chosen = control.select("option")[:1]
            values = [option.get("value", "") for option in chosen]
        elif control.name == "textarea":
            values = [control.text.removeprefix("\n")]
        elif control.get("type") in ("checkbox", "radio"):
            values = [control.get("value", "on")] if control.has_attr("checked") else []
        else:
            values = [] if control.get("type") == "file" else [control.get("value", "")]
        fields.setdefault(control["name"], []).extend(values)
    button = form.select_one("button:not([type=button]), [type=submit]")
    if button and button.has_attr("name"):
        fields[button["name"]] = [button.get("value", "")]
    return fields


def stored_rows():
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values_list())
        for model in apps.get_models(include_auto_created=True)
        if model._meta.label not in BOOKKEEPING
    }


@contextmanager
def undone_afterwards(client):
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies = cookies
