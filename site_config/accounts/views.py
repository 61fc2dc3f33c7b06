"""The pages that allauth does not have, and our changes to those that it has."""

from typing import Any, cast
from uuid import UUID

from allauth.account import views as allauth
from allauth.account.utils import complete_signup
from django.contrib import messages
from django.contrib.auth import login, logout
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from site_config import games
from site_config.accounts import export, first_staff, forms, limits, services, sign_up, tokens
from site_config.accounts.models import Player, SetupLink
from site_config.accounts.page_account import account_of, sign_in_required
from site_config.accounts.resets import public_url
from site_config.refusals import Throttled


class SignUpView(allauth.SignupView):  # type: ignore[misc]
    form_class = forms.SignUpForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            # allauth sends whoever is signed in on their way.
            if not request.user.is_authenticated:
                sign_up.require_allowed(request)
        except sign_up.SignUpClosed as refusal:
            context = {"refusal": refusal}
            return render(request, "accounts/sign_up_closed.html", context, status=refusal.status)
        return super().dispatch(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        limits.count_sign_up(request)
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: forms.SignUpForm) -> Any:
        try:
            services.register(form.player)
        except ValidationError as error:
            form.add_error(None, error)
            return self.form_invalid(form)
        return complete_signup(self.request, form.player, "none", self.get_success_url())


@method_decorator(sign_in_required, name="dispatch")
class ChangePasswordView(allauth.PasswordChangeView):  # type: ignore[misc]
    form_class = forms.ChangePasswordForm
    success_url = reverse_lazy("account_home")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if isinstance(request.user, Player) and not request.user.has_usable_password():
            # allauth would lead to a page that sets one unchecked, which we do not offer.
            return redirect("account_reset_password")
        return super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@never_cache
@sign_in_required
def home(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    form = forms.TokenForm(_posted(request))
    secret = None
    if form.is_valid():
        try:
            _token, secret = tokens.issue_token(player=player, **form.cleaned_data)
            form = forms.TokenForm()
        except tokens.TokenAlreadyMade as refusal:
            messages.info(request, str(refusal))
            return redirect("account_home")
        except tokens.TooManyTokens as refusal:
            form.add_error(None, str(refusal))
    context = {
        "form": form,
        "secret": secret,
        "player_pages": [page for game in games.offered() for page in game.player_pages.items()],
        "tokens": tokens.live_tokens(player),
        "example_url": public_url(request, reverse("api:me")),
    }
    return render(request, "accounts/home.html", context)


@sensitive_post_parameters()
@never_cache
@ensure_csrf_cookie
def current_account(request: HttpRequest) -> HttpResponse:
    """Who is signed in now. A page whose sign-in has ended posts here, and so need not be left."""
    if request.method == "POST":
        form = forms.SignInForm(request.POST, request=request)
        try:
            if not form.is_valid():
                return JsonResponse({"error": next(iter(form.errors.values()))[0]}, status=400)
        except Throttled as refusal:
            return JsonResponse({"error": str(refusal)}, status=429, headers=refusal.headers)
        form.login(request)
    return JsonResponse({"account": account_of(request), "username": request.user.get_username()})


@require_POST
@sign_in_required
def set_listing(request: HttpRequest) -> HttpResponse:
    if (shown := request.POST.get("shown")) in ("yes", "no"):
        services.show_on_leaderboards(cast(Player, request.user), shown=shown == "yes")
    return redirect("account_home")


@sign_in_required
def declare_bot(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/bot.html")
    services.declare_bot(cast(Player, request.user))
    messages.success(request, _("This account is now a bot, and is ranked only among bots."))
    return redirect("account_home")


@never_cache
@sign_in_required
def download_data(request: HttpRequest) -> HttpResponseBase:
    export.EXPORTS.spend(request)
    return export.download(cast(Player, request.user))


@sensitive_post_parameters()
@sign_in_required
def close(request: HttpRequest) -> HttpResponse:
    form = forms.ConfirmedForm(_posted(request), request=request)
    if form.is_valid():
        try:
            services.close_account(cast(Player, request.user))
        except services.LastSuperuser as refusal:
            form.add_error(None, str(refusal))
        else:
            logout(request)
            messages.success(request, _("Your account is closed and its data is deleted."))
            return redirect("home")
    return render(request, "accounts/close.html", {"form": form})


@require_POST
@sign_in_required
def revoke_token(request: HttpRequest, token_id: UUID) -> HttpResponse:
    if tokens.revoke_token(player=cast(Player, request.user), token_id=token_id):
        messages.success(request, _("The token is revoked."))
    else:
        messages.info(request, _("That token had already been revoked, or had expired."))
    return redirect("account_home")


@sensitive_post_parameters()
@sign_in_required
def change_email(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    form = forms.EmailForm(_posted(request), request=request, initial={"email": player.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    player.email = form.cleaned_data["email"].lower()
    player.save(update_fields=["email"])
    saved = _("Your e-mail is saved.") if player.email else _("Your e-mail is removed.")
    messages.success(request, saved)
    return redirect("account_home")


@sensitive_post_parameters()
@never_cache
def set_up(request: HttpRequest, secret: str) -> HttpResponse:
    if not first_staff.is_open(secret):
        return _setup_closed(request)
    form = forms.SignUpForm(_posted(request))
    if form.is_valid():
        try:
            first_staff.claim(secret=secret, player=form.player)
        except SetupLink.DoesNotExist:
            return _setup_closed(request)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            login(request, form.player)
            return redirect("admin:index")
    return render(request, "accounts/setup.html", {"form": form})


def _setup_closed(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/setup_closed.html", status=404)
