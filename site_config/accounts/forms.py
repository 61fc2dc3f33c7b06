from typing import Any
from uuid import uuid4

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from site_config.accounts import limits, resets, services
from site_config.accounts.models import Player, Token

WRONG_CREDENTIALS = _("Wrong username or password, or the account is banned.")
WRONG_PASSWORD = _("That is not your current password.")
PASSWORD_HELP = _("At least 8 characters. Not only digits, a common password or your name.")
EMAIL_HELP = _("Used only to reset your password. Other players never see it.")
# Phones would otherwise capitalise and correct a name.
NAME_INPUT = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}


def _password_field(label: Any, autocomplete: str, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, widget=widget, help_text=help_text)


def _optional_email_field(help_text: Any) -> forms.EmailField:
    return forms.EmailField(
        label=_("E-mail (optional)"),
        required=False,
        max_length=254,
        help_text=help_text,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class PageForm(forms.Form):
    """Labels say what a field is for, so allauth's placeholders would only repeat them."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.label_suffix = ""
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)
        if "password1" in self.fields:
            self.fields["password1"].help_text = PASSWORD_HELP


class SignInForm(PageForm, allauth.LoginForm):  # type: ignore[misc]
    password = _password_field(_("Password"), "current-password")
    remember = forms.BooleanField(label=_("Keep me signed in on this device"), required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["login"].widget.attrs.update(NAME_INPUT)


class SignUpForm(PageForm):
    """Once valid, `player` is ready to be saved."""

    username = forms.CharField(
        label=_("Username"),
        help_text=Player._meta.get_field("username").help_text,
        widget=forms.TextInput(NAME_INPUT),
    )
    password1 = _password_field(_("Password"), "new-password")
    password2 = _password_field(_("Password (again)"), "new-password")
    email = _optional_email_field(EMAIL_HELP)

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if given["password1"] != given["password2"]:
            self.add_error("password2", _("The two passwords differ."))
        try:
            self.player = services.draft_player(
                username=given["username"], password=given["password1"], email=given["email"]
            )
        except ValidationError as error:
            for field, errors in error.error_dict.items():
                self.add_error(
                    "password1" if field == "password" else field, ValidationError(errors)
                )


class ConfirmedForm(PageForm):
    """Asks for the current password, under the same limits as signing in."""

    oldpassword = _password_field(_("Current password"), "current-password")

    def __init__(self, *args: Any, request: HttpRequest, **options: Any) -> None:
        super().__init__(*args, **options)
        self.request = request

    def clean_oldpassword(self) -> str:
        password: str = self.cleaned_data["oldpassword"]
        username = self.request.user.get_username()
        if not authenticate(self.request, username=username, password=password):
            raise ValidationError(WRONG_PASSWORD)
        return password


class ChangePasswordForm(ConfirmedForm, allauth.ChangePasswordForm):  # type: ignore[misc]
    field_order = ["oldpassword"]


class EmailForm(ConfirmedForm):
    email = _optional_email_field(_("Leave it empty to remove your address."))
    field_order = ["email"]


class RequestResetForm(PageForm):
    email = forms.EmailField(label=_("E-mail"), widget=forms.EmailInput({"autocomplete": "email"}))

    def save(self, request: HttpRequest) -> None:
        email = self.cleaned_data["email"].lower()
        limits.count_reset_mail(request, email)
        resets.mail_reset_links(request, email)


class NewPasswordForm(PageForm, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class TokenForm(PageForm):
    name = forms.CharField(
        label=_("Token name"),
        max_length=Token._meta.get_field("name").max_length,
        help_text=_("Something that tells you later what uses it."),
    )
    read_only = forms.BooleanField(
        label=_("Read-only: it cannot play or change anything"), required=False
    )
    form_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)
