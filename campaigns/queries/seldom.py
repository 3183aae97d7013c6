"""Rows that every screen asks for after every action, and that are seldom there."""

from typing import Any, TypeVar

from campaigns.models.campaign import Campaign
from campaigns.models.prepared import Prepared, with_rows
from campaigns.queries.viewer import Viewer

T = TypeVar("T")

_QUERIES: list[Prepared[[int], Any]] = []


def seldom(query: Prepared[[int], T]) -> Prepared[[int], T]:
    """Registers a query that takes a campaign's id."""
    _QUERIES.append(query)
    return query


def if_any(viewer: Viewer, query: Prepared[[int], T]) -> list[T]:
    """Unfiltered, like `viewer.once`. One probe of them all spares those that would find none."""
    if viewer.loaded is not None and query not in viewer.once(_worth_running):
        return []
    return viewer.once(_run, query)


def _worth_running(campaign: Campaign) -> set[Prepared[[int], Any]]:
    return with_rows(tuple(_QUERIES), campaign.pk)


def _run(campaign: Campaign, query: Prepared[[int], T]) -> list[T]:
    return query(campaign.pk)
