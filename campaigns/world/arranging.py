"""Moves a page, with all that is inside it, within the outline of its adventure."""

from enum import StrEnum
from typing import assert_never

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Page
from campaigns.world.outline import in_order, require_room


class PageMove(StrEnum):
    UP = "up"
    DOWN = "down"
    IN = "in"  # to the end of the page above it
    OUT = "out"  # to just after the page that holds it
    AFTER = "after"  # to just after a chosen page


def move_within_outline(act: Act, page: Page, move: PageMove, after: Page | None) -> None:
    if page.adventure_id is None:
        raise Refusal(gettext_noop("Only the pages inside an adventure can be moved."))
    pages = act.hold(
        act.viewer.all(Page).filter(adventure=page.adventure_id).defer("text", "secret")
    )
    depths = dict(in_order(pages, page.adventure_id))
    inside = dict(in_order(pages, page.pk))
    if move is PageMove.AFTER and (after not in depths or after in inside or after == page):
        raise Refusal(
            gettext_noop("Choose another page of this adventure, outside the one that you move."),
            field="after",
        )
    parent, before = _destination(list(depths), page, move, after)
    depth = next((deep for one, deep in depths.items() if one.pk == parent), 0) + 1
    require_room(0, depth + max(inside.values(), default=0))
    siblings = [one for one in depths if one.parent_id == parent and one != page]
    at = siblings.index(before) + 1 if before else 0
    position = before.position + 1 if before else 0
    act.change(page, parent=act.rows(Page, pk=parent)[0], position=position)
    for one in siblings[at:]:  # these make room only as far as they must
        position = max(one.position, position + 1)
        act.change(one, position=position)


def _destination(
    pages: list[Page], page: Page, move: PageMove, after: Page | None
) -> tuple[int | None, Page | None]:
    """Returns the id of the page's new parent, and the page that it is to follow there."""
    siblings = [one for one in pages if one.parent_id == page.parent_id]
    at = siblings.index(page)
    match move:
        case PageMove.UP:
            if at == 0:
                raise Refusal(gettext_noop("This page is already the first at its level."))
            return page.parent_id, siblings[at - 2] if at > 1 else None
        case PageMove.DOWN:
            if page == siblings[-1]:
                raise Refusal(gettext_noop("This page is already the last at its level."))
            return page.parent_id, siblings[at + 1]
        case PageMove.IN:
            if at == 0:
                raise Refusal(
                    gettext_noop("There is no page above this one at its level to hold it.")
                )
            holder = siblings[at - 1]
            return holder.pk, next((one for one in pages[::-1] if one.parent_id == holder.pk), None)
        case PageMove.OUT:
            for holder in pages:
                if holder.pk == page.parent_id:
                    return holder.parent_id, holder
            raise Refusal(gettext_noop("This page is already at the outermost level."))
        case PageMove.AFTER:
            assert after
            return after.parent_id, after
        case _:
            assert_never(move)
