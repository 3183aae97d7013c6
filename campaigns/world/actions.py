"""Writing the world, and revealing it."""

from collections.abc import Sequence
from typing import Any, Literal

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action, aside
from campaigns.core.prose import save_prose
from campaigns.members.models.members import Member
from campaigns.pictures.storage import Picture, discard_picture, keep_picture
from campaigns.rules.arguments import Prechecked, Seen
from campaigns.rules.names import Key, Name, OptionalName, Text, fold
from campaigns.rules.refusals import Refusal, Stale
from campaigns.stage.backdrops.choices import Backdrop
from campaigns.world.arranging import PageMove, move_within_outline
from campaigns.world.journal import PageRevealed, QuestChanged
from campaigns.world.models import Illustration, Page, PageKind, QuestOutcome, Reward
from campaigns.world.outline import in_order, require_free_name, require_room

MAX_PICTURES = 12
FORMER_NAMES = 10


@aside("campaigns.write_page")
def write_page(
    act: Act,
    kind: PageKind,
    name: Name,
    text: Text = "",
    secret: Text = "",
    reward: Reward = 0,
    parent: Key | None = None,
) -> Key:
    """Creates a page, which is hidden until it is revealed."""
    act.require_gm()
    above = act.get(Page, parent) if parent else None
    if above and kind == PageKind.ADVENTURE:
        raise Refusal(gettext_noop("An adventure cannot lie inside another."), field="kind")
    place = _place_in(act, above) if above else {}
    require_free_name(act, name, above.scope if above else None)
    written = {"text": text, "secret": secret, "reward": reward}
    return act.create(Page, kind=kind, name=name, **written, **place).key


@aside("campaigns.rewrite_page")
def rewrite_page(
    act: Act, key: Key, part: Literal["text", "secret"], text: Text, seen: Seen
) -> None:
    save_prose(act, _page(act, key), part, text, seen)


@aside("campaigns.describe_page")
def describe_page(
    act: Act,
    key: Key,
    name: Name | None = None,
    kind: PageKind | None = None,
    reward: Reward | None = None,
    backdrop: Backdrop | Literal[""] | None = None,
) -> None:
    """Changes only the details that are given. Links that use the old name go on working."""
    page = _page(act, key)
    if kind and (kind == PageKind.ADVENTURE) != page.is_adventure:
        raise Refusal(
            gettext_noop("An adventure cannot become another kind of page, nor the other way."),
            field="kind",
        )
    if name and name != page.name:
        require_free_name(act, name, page.adventure_id, but=page)
        former = [one for one in (page.name, *page.former_names) if fold(one) != fold(name)]
        act.change(page, name=name, former_names=former[:FORMER_NAMES])
    act.change(page, kind=kind or page.kind, reward=page.reward if reward is None else reward)
    if backdrop is not None:
        act.change(page, backdrop=backdrop)


@aside("campaigns.move_page")
def move_page(act: Act, key: Key, move: PageMove, after: Key | None = None) -> None:
    page = _page(act, key)
    move_within_outline(act, page, move, act.get(Page, after) if after else None)


@aside("campaigns.reveal_page")
def reveal_page(act: Act, key: Key, readers: Sequence[Key] | None = None) -> None:
    """Shows a page to everyone or, given `readers`, to just those. An empty list hides it."""
    page = _page(act, key)
    members = [act.get(Member, member) for member in readers or ()]
    new = [member for member in members if member.key not in page.readers]
    kind = PageKind(page.kind)
    if readers is None and not page.public:
        act.journal(PageRevealed(page.name, kind))
    elif new and not page.public:
        act.journal(PageRevealed(page.name, kind, tuple(one.name for one in new)), only=new)
    act.change(page, public=readers is None, readers=sorted(member.key for member in members))


@aside("campaigns.delete_page")
def delete_page(act: Act, key: Key) -> None:
    page = _page(act, key)
    for picture in act.rows(Illustration, page__in=[page, *_inside(act, page)]):
        discard_picture(picture.file.name)
    act.delete(page)


@aside("campaigns.add_illustration")
def add_illustration(
    act: Act,
    key: Key,
    picture: Prechecked[Picture],
    caption: OptionalName = "",
    secret: bool = False,
) -> Key:
    page = _page(act, key)
    if len(act.rows(Illustration, page=page)) >= MAX_PICTURES:
        raise Refusal(
            gettext_noop("A page holds up to %(most)s pictures. Remove one first."),
            field="picture",
            most=MAX_PICTURES,
        )
    file = keep_picture(act.campaign, picture)
    return act.create(Illustration, page=page, file=file, caption=caption, secret=secret).key


@aside("campaigns.hide_illustration")
def hide_illustration(act: Act, key: Key, secret: bool) -> None:
    act.require_gm()
    act.change(act.get(Illustration, key), secret=secret)


@aside("campaigns.remove_illustration")
def remove_illustration(act: Act, key: Key) -> None:
    act.require_gm()
    picture = act.get(Illustration, key)
    discard_picture(picture.file.name)
    act.delete(picture)


@action("campaigns.settle_quest")
def settle_quest(act: Act, key: Key, outcome: QuestOutcome) -> None:
    """Ends or reopens a quest, telling those who know of it. Only undo takes back its XP."""
    act.require_gm()
    quest = act.get(Page, key, kind=PageKind.QUEST)
    if (quest.outcome == QuestOutcome.OPEN) == (outcome == QuestOutcome.OPEN):
        raise Stale(gettext_noop("Someone has just changed how this quest stands. Look again."))
    act.change(quest, outcome=outcome)
    only = None if quest.public else act.rows(Member, key__in=quest.readers)
    act.journal(QuestChanged(quest.name, outcome), only=only)


def _page(act: Act, key: Key) -> Page:
    act.require_gm()
    return act.get(Page, key)


def _inside(act: Act, page: Page) -> list[Page]:
    if page.scope is None:
        return []
    pages = act.viewer.all(Page).filter(adventure=page.scope).only("parent", "position")
    return [one for one, _ in in_order(pages, page.pk)]


def _place_in(act: Act, parent: Page) -> dict[str, Any]:
    """Returns the columns of a new last page inside this one."""
    if parent.scope is None:
        raise Refusal(gettext_noop("Only an adventure and its pages can hold other pages."))
    pages = list(act.viewer.all(Page).filter(adventure=parent.scope).only("parent", "position"))
    depth = dict(in_order(pages, parent.scope)).get(parent, 0)
    require_room(len(pages) + 1, depth + 1)
    last = max((page.position for page in pages if page.parent_id == parent.pk), default=-1)
    return {"parent": parent, "adventure": parent.adventure or parent, "position": last + 1}
