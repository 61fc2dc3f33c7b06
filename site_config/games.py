"""How a game joins the site. The shell knows the games only through this registry."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from enum import Enum
from typing import Any, NamedTuple, TypeAlias
from uuid import UUID

from django.conf import settings
from django.db.models import Model
from django_stubs_ext import StrOrPromise

# An `accounts.Player`. That app uses this registry, so its model cannot be imported here.
Player: TypeAlias = Any


@dataclass(frozen=True, kw_only=True)
class Result:
    """One ranked game. It counts for the day on which it started."""

    player_id: int
    # A whole number of the board's smallest unit: with three decimals, 1.281 is 1281.
    score: int
    started_at: datetime
    ended_at: datetime


class Reached(NamedTuple):
    """A best score, by the result that set it."""

    player_id: int
    score: int
    ended_at: datetime


class Ranking(Enum):
    SUM = "sum"
    BEST = "best"

    def combine(self, held: int, scored: int) -> int:
        return held + scored if self is Ranking.SUM else max(held, scored)


@dataclass(frozen=True, kw_only=True)
class Board:
    slug: str
    name: StrOrPromise
    description: StrOrPromise
    play_url: StrOrPromise
    ranking: Ranking
    # Every result that counts, in the order of ending: one player's, or everyone's for None.
    results: Callable[[int | None], Iterable[Result]]
    decimals: int = 0
    unit: str = ""
    # A board that is no longer played leaves the lists, and keeps its address.
    is_listed: bool = True
    # The leaderboards open on it.
    is_featured: bool = False
    # For a board that also shows times: the seconds that each of these standings' games took.
    times: Callable[[Sequence[Reached]], Mapping[Reached, int]] | None = None

    @property
    def number_format(self) -> str:
        """The argument for the `floatformat` filter, which keeps a Decimal exact."""
        return f"{self.decimals}g"

    def shown_score(self, score: int) -> Decimal:
        return Decimal(score).scaleb(-self.decimals)


@dataclass(frozen=True, kw_only=True)
class Challenge:
    """Something to play now, such as today's puzzle, as the home page words it."""

    title: str
    facts: Sequence[str]
    call_to_play: str
    url: str


@dataclass(frozen=True, kw_only=True)
class ClubEntry:
    """One player's attempt at a club's challenge."""

    player_id: int
    # All three are None unless it was solved in time for the challenge's table.
    rank: int | None
    score: int | None
    seconds: int | None


@dataclass(frozen=True, kw_only=True)
class ClubChallenge:
    title: str
    # Such as the difficulty.
    facts: Sequence[str]
    url: str
    created_at: datetime
    # It can still be entered. A lobby that waits counts as open.
    is_open: bool
    entries: Sequence[ClubEntry]


@dataclass(frozen=True, kw_only=True)
class StatusLine:
    """A line of the admin's first page."""

    text: str
    needs_attention: bool
    # The screen that deals with it.
    url: str = ""
    # As in `sudoku.change_game`. Without one, all staff see the line.
    permission: str = ""


@dataclass(frozen=True, kw_only=True)
class GameApp:
    """A game's share of the site.

    `slug` names its package and its address. `<slug>.urls` holds `urlpatterns`, with a page named
    `index`, and `api_urlpatterns`; `templates/<slug>/art.html` is its picture on the home page.
    """

    slug: str
    name: StrOrPromise
    tagline: StrOrPromise
    call_to_play: StrOrPromise
    # A `<nav class="subnav">` of its pages, which the menu holds on a small screen.
    nav_template: str = ""
    # The static PNG, 1200×630, that a chat shows for a link to its pages.
    preview_picture: str = ""
    # For the foot of every page.
    footnote: StrOrPromise = ""
    # For the privacy page: what the game keeps of a player, and who else can see it.
    stores: StrOrPromise = ""
    boards: Callable[[], Iterable[Board]] = tuple
    # The slug of the board that the home page shows, and the header opens from the game's pages.
    main_board: str = ""
    # Asked at each visit to the home page, with None for a guest, so it must make nothing.
    challenge: Callable[[Player | None], Challenge | None] = lambda player: None
    # Those that a player hosts, has entered or may enter through a club, for the home page.
    open_challenges: Callable[[Player], Iterable[Challenge]] = lambda player: ()
    # A club's challenges, made from the first instant and before the second, in a fixed number of
    # queries. The caller has checked that its user is a member.
    club_challenges: Callable[[UUID, datetime, datetime], Iterable[ClubChallenge]] = (
        lambda club_id, since, until: ()
    )
    # The URL name of the page that makes a challenge. A club's page opens it with `?club=<id>`.
    new_challenge_page: str = ""
    # Its share of a public profile, ready for JSON, and no more than the boards make public.
    # `templates/<slug>/public_profile.html` shows it as `share`, unless it is empty.
    profile: Callable[[Player], Mapping[str, object]] = lambda player: {}
    # The URL name of a page that stands in for `index` when there is no connection. Browsers keep
    # it, with the game's scripts and styles, so it is rendered by `web.offline.page_for_anyone`.
    offline_page: str = ""
    # What the account page links to: a label by URL name.
    player_pages: Mapping[str, StrOrPromise] = field(default_factory=dict)
    # Names of the routes whose requests take long. They get threads apart from play.
    slow_routes: Sequence[str] = ()
    # Names of the routes that take a larger body than the site's limit, and check it themselves.
    upload_routes: Sequence[str] = ()
    # Each loader runs once in a database's life, so staff may edit or delete what it made.
    defaults: Mapping[str, Callable[[], None]] = field(default_factory=dict)
    # The shipped group of editors may view, add, change and delete these in the admin.
    edited_models: Sequence[type[Model]] = ()
    # What waits for staff, or is in order, for the admin's first page.
    status_lines: Callable[[], Iterable[StatusLine]] = tuple
    # These two run inside the transaction that creates the player, or that signs the guest in.
    welcome_player: Callable[[Player], object] = lambda player: None
    adopt_guest: Callable[[UUID, Player], object] = lambda guest_id, player: None
    # What a guest is told, before signing up, will not come along.
    stays_with_guest: StrOrPromise = ""
    # All that the game holds of one player, ready for JSON, and with no secret of an open game.
    # A list that can be long should be a `lib.json_tables.Table`.
    export: Callable[[Player], Mapping[str, object]] = lambda player: {}
    # One line for each way in which the game's stored data disagrees with itself.
    audit: Callable[[], Iterable[str]] = tuple

    @property
    def index_url_name(self) -> str:
        return f"{self.slug}:index"


_registry: dict[str, GameApp] = {}


def register(game: GameApp) -> None:
    _registry[game.slug] = game


def installed() -> list[GameApp]:
    """Every game, on offer or not: for whatever looks after stored data."""
    return list(_registry.values())


def offered() -> list[GameApp]:
    """The games that the host has chosen: for whatever people see."""
    return [game for game in installed() if game.slug in settings.OFFERED_GAMES]


def takes_uploads(route_name: str) -> bool:
    return any(route_name in game.upload_routes for game in installed())


def description() -> str:
    return " ".join(f"{game.name}: {game.tagline}" for game in offered())
