"""How an adventure's pages nest and follow each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.rules.names import fold, free_name, told_apart
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Page, PageKind

MAX_DEPTH = 6
MAX_PAGES = 1000


@dataclass(frozen=True, slots=True)
class Draft:
    """Describes a page to be written, and those inside it. Its texts are within their limits."""

    name: str
    kind: PageKind = PageKind.SCENE
    text: str = ""
    secret: str = ""
    backdrop: str = ""
    reward: int = 0
    children: Sequence["Draft"] = ()


def write_adventure(act: Act, adventure: Draft) -> list[Page]:
    """Creates a hidden adventure, and returns its page and then the rest, in reading order.

    A name that is taken gets a number.
    """
    act.require_gm()
    drafts = list(_flattened(adventure, 0))
    require_room(len(drafts) - 1, 0)
    taken = act.viewer.all(Page).filter(adventure=None).values_list("name", flat=True)
    root = act.create_many([_row(adventure, free_name(adventure.name, taken), PageKind.ADVENTURE)])
    rows, above = root[:], root[:]
    levels: defaultdict[int, list[Page]] = defaultdict(list)
    names = told_apart([draft.name for draft, _ in drafts[1:]])
    for position, ((draft, depth), name) in enumerate(zip(drafts[1:], names, strict=True)):
        row = _row(draft, name, PageKind.SCENE if draft.kind == PageKind.ADVENTURE else draft.kind)
        row.parent, row.adventure, row.position = above[depth - 1], root[0], position
        above[depth:] = [row]
        levels[depth].append(row)
        rows.append(row)
    for level in levels.values():  # outermost first, since a row needs its parent's id
        act.create_many(level)
    return rows


def in_order(pages: Iterable[Page], below: int) -> list[tuple[Page, int]]:
    """Returns those that lie inside the page with this id in reading order, with depths from 1."""
    children: defaultdict[int | None, list[Page]] = defaultdict(list)
    for page in sorted(pages, key=lambda page: (page.position, page.pk), reverse=True):
        children[page.parent_id].append(page)
    found, waiting = [], [(page, 1) for page in children.pop(below, ())]
    while waiting:
        page, depth = waiting.pop()
        found.append((page, depth))
        waiting += [(child, depth + 1) for child in children.pop(page.pk, ())]
    return found


def require_room(pages: int, depth: int) -> None:
    if pages > MAX_PAGES:
        raise Refusal(
            gettext_noop("An adventure holds up to %(most)s pages. Split it in two."),
            most=MAX_PAGES,
        )
    if depth > MAX_DEPTH:
        raise Refusal(gettext_noop("Pages nest up to %(most)s deep."), most=MAX_DEPTH)


def require_free_name(act: Act, name: str, adventure: int | None, but: Page | None = None) -> None:
    """Refuses a name that is taken in this adventure, or outside all, since links go by name."""
    others = act.viewer.all(Page).filter(adventure=adventure).exclude(key=but.key if but else "")
    if fold(name) in map(fold, others.values_list("name", flat=True)):
        raise Refusal(
            gettext_noop("There is already a page called “%(name)s”. Choose another name."),
            field="name",
            name=name,
        )


def _flattened(draft: Draft, depth: int) -> Iterator[tuple[Draft, int]]:
    require_room(0, depth)
    yield draft, depth
    for child in draft.children:
        yield from _flattened(child, depth + 1)


def _row(draft: Draft, name: str, kind: PageKind) -> Page:
    return Page(
        kind=kind,
        name=name,
        text=draft.text,
        secret=draft.secret,
        backdrop=draft.backdrop,
        reward=draft.reward,
    )
