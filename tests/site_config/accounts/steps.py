from tests.conftest import PASSWORD

NEW_PASSWORD = "pião-e-bolinha-42"


def sign_up_fields(username, **others):
    return {"username": username, "password1": PASSWORD, "password2": PASSWORD, **others}


def choose_password(client, link):
    """Follow a reset link, and say whether it let us set NEW_PASSWORD."""
    page = client.get(link, follow=True)
    if page.context.get("token_fail"):
        return False
    fields = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    return client.post(page.request["PATH_INFO"], fields).status_code == 302
