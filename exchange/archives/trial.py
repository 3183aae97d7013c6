"""Tries the rows and pages of a campaign just imported, before anyone is given it."""

from collections import Counter, defaultdict, deque
from contextlib import suppress
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.urls import Resolver404, resolve, reverse

from campaigns.accounts.models import Person
from campaigns.core.models import Campaign
from campaigns.members.models.members import Member
from campaigns.proposals.kinds import PROPOSAL_KINDS
from campaigns.proposals.models import Proposal, Remark
from campaigns.world.models import Page
from campaigns.world.outline import in_order, require_room
from characters.sheets.models import Sheet
from characters.sheets.queries.sheets import InPlay
from exchange.envelope import load_value, newer, reading

PAGES_OF_A_KIND = 8
MOST_PLAYERS = 6


def try_pages(gm: Member, person: Person) -> None:
    """Opens the campaign's pages, since only a page shows whether the columns fit together.

    The person takes the GM's seat and then each player's in turn, and all that is rolled back.
    """
    seats = Member.objects.filter(campaign=gm.campaign)
    players = seats.filter(removed=False).exclude(pk=gm.pk).order_by("pk")[:MOST_PLAYERS]
    home = reverse("home", args=[gm.campaign.key])
    for seat in (gm, *players):
        with transaction.atomic():
            seats.update(person=None)
            seats.filter(pk=seat.pk).update(person=person)
            _walk(person, home, PAGES_OF_A_KIND if seat == gm else 1)
            transaction.set_rollback(True)


def _walk(person: Person, home: str, most: int) -> None:
    waiting, seen, opened = deque([home]), {home}, Counter[str]()
    while waiting:
        url = waiting.popleft()
        request = _request(person, url)
        if not (match := request.resolver_match) or opened[match.route] == most:
            continue
        opened[match.route] += 1
        with reading(request.path.removeprefix(home) or "/"):
            response = match.func(request, **match.kwargs)
        links = _Links()
        if "html" in response.get("Content-Type", ""):
            links.feed(response.text)
        for link in (*links.found, response.get("Location", "")):
            if (whole := urljoin(url, link)).startswith(home) and whole not in seen:
                seen.add(whole)
                waiting.append(whole)


def _request(person: Person, url: str) -> HttpRequest:
    parts = urlsplit(url)
    request = HttpRequest()
    request.method, request.path, request.GET = "GET", parts.path, QueryDict(parts.query)
    request.META = {"SERVER_NAME": "localhost", "SERVER_PORT": "80"}
    request.user = person
    with suppress(Resolver404):
        request.resolver_match = resolve(parts.path)
    return request


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        link = given.get("hx-get") or (given.get("href") if tag == "a" else None)
        if link and link.startswith(("/c/", "?")) and "download" not in given:
            self.found.append(link.partition("#")[0])


def try_rows(campaign: Campaign) -> None:
    """Raises if a row is unreadable or out of place although its columns passed their checks."""
    _try_outlines(campaign)
    for row in Sheet.objects.filter(campaign=campaign).iterator():
        InPlay.of(row, campaign.house_rules)
    proposals = Proposal.objects.filter(campaign=campaign)
    versions = (
        proposals.values_list("kind", "stored"),
        proposals.values_list("kind", "draft"),
        Remark.objects.filter(campaign=campaign).values_list("proposal__kind", "stored"),
    )
    for kind, stored in (version for rows in versions for version in rows.iterator()):
        if kind not in PROPOSAL_KINDS:
            raise newer()
        if stored is not None:
            load_value(PROPOSAL_KINDS[kind].codec, stored)


def _try_outlines(campaign: Campaign) -> None:
    pages = Page.objects.filter(campaign=campaign).only("kind", "parent", "adventure", "position")
    inside: defaultdict[int | None, list[Page]] = defaultdict(list)
    for page in pages:
        inside[page.adventure_id].append(page)
    for top in inside.pop(None, ()):
        if top.is_adventure and (own := inside.pop(top.pk, None)):
            depths = [depth for _, depth in in_order(own, top.pk)]
            if len(depths) < len(own):
                raise ValueError("a page lies outside its adventure")
            require_room(len(depths), max(depths))
    if inside:
        raise ValueError("a page belongs to what is no adventure")
