from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from site_config.accounts.models import Player
from site_config.accounts.page_account import sign_in_required
from site_config.profiles import services
from site_config.profiles.addresses import profile_url
from site_config.profiles.forms import ReportForm
from site_config.refusals import Throttled


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = services.public_player(username)
    context = {
        "player": player,
        "standings": services.standings_of(player),
        "shares": services.shares_of(player),
    }
    return render(request, "profiles/profile.html", context)


@sign_in_required
def report(request: HttpRequest, username: str) -> HttpResponse:
    reporter, player = cast(Player, request.user), services.public_player(username)
    if player == reporter:
        return redirect(profile_url(player.username))
    posted = request.POST if request.method == "POST" else None
    form = ReportForm(posted, standings=services.standings_of(player))
    context = {"player": player, "form": form}
    if not form.is_valid():
        return render(request, "profiles/report.html", context)
    try:
        services.REPORTS.spend(f"player {reporter.pk}")
    except Throttled:
        form.add_error(None, _("You have sent as many reports as one day allows. Try tomorrow."))
        return render(request, "profiles/report.html", context, status=Throttled.status)
    note = form.cleaned_data["note"]
    services.report(reporter=reporter, player=player, standing=form.standing, note=note)
    messages.success(request, _("Thank you. The site’s staff will look into it."))
    return redirect(profile_url(player.username))
