"""Every change to a club. Each locks the acting player first, and then the club."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import Player
from site_config.accounts.owners import lock_player
from site_config.clubs import codes, limits
from site_config.clubs.models import Club, Membership, MembershipQuerySet
from site_config.refusals import Refusal

logger = logging.getLogger(__name__)

# Control characters, and the marks that would turn the text after a name around.
_UNWANTED = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class NotOwner(Refusal):
    status = 403
    code = "permission_denied"
    detail = _("Only the club’s owner can do that.")


class ClubFull(Refusal):
    code = "club_full"
    detail = _("This club is full. Its owner can make room, or start another.")


class TooManyClubs(Refusal):
    code = "limit_reached"
    detail = _("You are in as many clubs as a player can be. Leave one first.")


def tidy_name(name: str) -> str:
    tidy = " ".join(_UNWANTED.sub(" ", unicodedata.normalize("NFC", name)).split())
    if not any(unicodedata.category(each)[0] in "LNPS" for each in tidy):
        raise ValidationError({"name": _("Give the club a name.")})
    # Normalising can lengthen a text.
    Club(name=tidy).clean_fields()
    return tidy


def visit(user: object, club_id: UUID) -> Club:
    """A member's club, which the visit keeps from expiring. Others get `Club.DoesNotExist`."""
    club = Club.objects.visible_to(user).get(pk=club_id)
    if club.last_seen < timezone.localdate():
        Club.objects.filter(pk=club_id).update(last_seen=timezone.localdate())
    return club


def invited_to(invite: str) -> Club | None:
    return Club.objects.filter(invite=codes.code_in(invite)).first()


def is_full(club: Club) -> bool:
    return club.memberships.count() >= limits.MAX_MEMBERS


@transaction.atomic
def create(*, player: Player, name: str) -> Club:
    lock_player(player.pk)
    _require_room(player)
    club = Club.objects.create(name=tidy_name(name))
    club.memberships.create(player=player, is_owner=True)
    return club


@transaction.atomic
def join(*, player: Player, invite: str) -> Club:
    """Joining again changes nothing. A wrong or replaced code is `Club.DoesNotExist`."""
    lock_player(player.pk)
    club = Club.objects.select_for_update(no_key=True).get(invite=codes.code_in(invite))
    if not club.memberships.filter(player=player).exists():
        _require_room(player)
        if is_full(club):
            raise ClubFull
        club.memberships.create(player=player)
        club.last_seen = timezone.localdate()
        club.save(update_fields=["last_seen"])
    return club


@transaction.atomic
def change(
    *, player: Player, club_id: UUID, name: str | None = None, owner: str | None = None
) -> Club:
    """Rename the club, or hand it over to the member of that username, or both."""
    club = _lock_own(player, club_id)
    if name is not None:
        club.name = tidy_name(name)
        club.save(update_fields=["name"])
    if owner is not None:
        heir = _members_named(club, owner).filter(player__is_active=True).first()
        if heir is None:
            raise ValidationError({"owner": _("The club has no member of that name.")})
        appoint(heir)
    return club


@transaction.atomic
def appoint(member: Membership) -> None:
    """Make a member the owner, on the authority of the owner or of staff."""
    club = Club.objects.select_for_update(no_key=True).get(pk=member.club_id)
    heir = club.memberships.get(pk=member.pk)
    club.memberships.filter(is_owner=True).update(is_owner=False)
    club.memberships.filter(pk=heir.pk).update(is_owner=True)


@transaction.atomic
def replace_invitation(*, player: Player, club_id: UUID) -> Club:
    club = _lock_own(player, club_id)
    club.invite = codes.new_code()
    club.save(update_fields=["invite"])
    return club


@transaction.atomic
def remove(*, player: Player, club_id: UUID, username: str) -> None:
    """The owner removes anyone, and a member themselves."""
    club, acting = _lock(player, club_id)
    member = _members_named(club, username).get()
    if member != acting and not acting.is_owner:
        raise NotOwner
    member.delete()
    if member.is_owner:
        _pass_on(club)


@transaction.atomic
def delete(*, player: Player, club_id: UUID) -> None:
    _lock_own(player, club_id).delete()
    logger.info("Club %s was deleted by its owner", club_id)


@transaction.atomic
def leave_all(player_id: int) -> None:
    """As an account closes, with its player locked."""
    theirs = Membership.objects.filter(player=player_id)
    clubs = Club.objects.filter(pk__in=theirs.values("club")).order_by("pk")
    locked = {club.pk: club for club in clubs.select_for_update(no_key=True)}
    if not locked:
        return
    owned = list(theirs.filter(is_owner=True).values_list("club", flat=True))
    theirs.delete()
    for club_id in owned:
        _pass_on(locked[club_id])


def successor(club: Club) -> Membership | None:
    """The longest-standing member. A banned one takes over only when there is nobody else."""
    others = club.memberships.filter(is_owner=False).select_related("player")
    return others.order_by("-player__is_active", "joined_at", "pk").first()


def forget_unvisited_clubs() -> None:
    last_day = timezone.localdate() - timedelta(days=limits.UNVISITED_DAYS)
    Club.objects.filter(last_seen__lt=last_day).delete()


def mismatches() -> Iterator[str]:
    for club_id in Club.objects.exclude(memberships__is_owner=True).values_list("pk", flat=True):
        yield f"club {club_id} has no owner"
    sized = Club.objects.annotate(size=Count("memberships"))
    for club_id, size in sized.filter(size__gt=limits.MAX_MEMBERS).values_list("pk", "size"):
        yield f"club {club_id} has {size} members, over the limit of {limits.MAX_MEMBERS}"


def _pass_on(club: Club) -> None:
    if heir := successor(club):
        club.memberships.filter(pk=heir.pk).update(is_owner=True)
    else:
        club.delete()


def _members_named(club: Club, username: str) -> MembershipQuerySet:
    return Membership.objects.filter(club=club, player__in=Player.objects.named(username))


def _require_room(player: Player) -> None:
    if player.memberships.count() >= limits.MAX_CLUBS_PER_PLAYER:
        raise TooManyClubs


def _lock(player: Player, club_id: UUID) -> tuple[Club, Membership]:
    lock_player(player.pk)
    club = Club.objects.select_for_update(no_key=True).get(pk=club_id)
    # Read after the lock, since whoever held it may have removed this player.
    return club, club.memberships.get(player=player)


def _lock_own(player: Player, club_id: UUID) -> Club:
    club, acting = _lock(player, club_id)
    if not acting.is_owner:
        raise NotOwner
    return club
