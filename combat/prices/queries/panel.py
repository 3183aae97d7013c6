"""An appraisal set out for its panel: sentences, offers that take one tap, and a chart."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, floor

from django.core import signing
from django.utils.translation import gettext_noop

from campaigns.core.viewer import Viewer
from campaigns.library.shelves import SHELVES
from campaigns.rules.cards import Card, Run, changes
from campaigns.rules.refusals import Stale
from characters.rules.specs import RaceSpec, TraitSpec
from combat.prices import text
from combat.prices.queries.advice import PRICED, Appraised
from combat.rules.prices.advice import Fairness, Version, fairness
from combat.rules.prices.bearing import Invention, in_essence
from combat.rules.prices.pricing import CHART_LEVELS, points_paid

# The plot within the SVG's box of 320 × 120.
LEFT, RIGHT, TOP, BOTTOM = 24, 296, 18, 96


@dataclass(frozen=True, slots=True)
class PricedOffer:
    title: str
    worth: str
    changes: list[list[Run]]
    sealed: str


@dataclass(frozen=True, slots=True)
class Dot:
    level: int
    points: str
    x: int
    y: int
    top: int
    bottom: int


@dataclass(frozen=True)
class PricePanel:
    viewer: Viewer
    kind: str
    typed: Invention
    appraised: Appraised
    offering: bool
    seen: str = ""  # the version of the proposal that an offer would answer

    @property
    def headline(self) -> list[str]:
        return text.headline(self.appraised)

    @property
    def method(self) -> str:
        return text.method(self.appraised)

    @property
    def unweighed(self) -> list[str]:
        return text.unweighed(self.appraised.advice.blind, self.viewer.house_rules)

    @property
    def beside_the_price(self) -> str:
        invention, advice = self.appraised.invention, self.appraised.advice
        if not (isinstance(invention, TraitSpec | RaceSpec) and advice.figure):
            return ""
        return text.asked(points_paid(invention.price), advice)

    @property
    def neighbours(self) -> list[Card]:
        return [self._card(one) for one in self.appraised.advice.neighbours]

    @cached_property
    def offers(self) -> list[PricedOffer]:
        advice, asked = self.appraised.advice, self.appraised.invention
        versions = [*advice.tamer, *filter(None, [advice.fair])] if self.offering else []
        return [self._offer(one) for one in versions if one.spec != asked and self._differs(one)]

    @property
    def offers_shown(self) -> str:
        """Names the offers, so that their buttons are redrawn only when they change."""
        shown = [self.seen, self.based_on, *((o.title, o.worth, o.changes) for o in self.offers)]
        return f"{_digest(in_essence(self.typed))}-{_digest(shown)}"

    @property
    def based_on(self) -> str:
        return draft_digest(self.typed)

    @cached_property
    def dots(self) -> list[Dot]:
        by_level = self.appraised.advice.by_level
        if len(by_level) < 2 or all(figure.is_nothing for _, figure in by_level):
            return []
        return [
            Dot(
                level,
                text.signed(figure.points),
                round(LEFT + (RIGHT - LEFT) * level / CHART_LEVELS[-1]),
                *map(self._y, (figure.points, figure.high, figure.low)),
            )
            for level, figure in by_level
        ]

    @property
    def zero(self) -> int:
        return self._y(0)

    def _y(self, points: float) -> int:
        figures = [figure for _, figure in self.appraised.advice.by_level]
        low = min(0, *(floor(one.low) for one in figures))
        high = max(low + 3, 0, *(ceil(one.high) for one in figures))
        return round(BOTTOM - (BOTTOM - TOP) * (points - low) / (high - low))

    def _differs(self, version: Version) -> bool:
        """Tells whether it is more than a new price for what is priced fairly already."""
        spec, asked = version.spec, self.appraised.invention
        if version.curb or not isinstance(spec, TraitSpec | RaceSpec):
            return True
        assert isinstance(asked, TraitSpec | RaceSpec)
        paid = points_paid(asked.price)
        fair = fairness(paid, self.appraised.advice) is Fairness.FAIR
        return not fair and points_paid(spec.price) != paid

    def _offer(self, version: Version) -> PricedOffer:
        return PricedOffer(
            text.title(version, halfway=self.appraised.advice.always is not None),
            text.worth_of(version),
            changes(self._card(self.appraised.invention), self._card(version.spec)),
            sealed(self.kind, version.spec),
        )

    def _card(self, spec: Invention) -> Card:
        return SHELVES[self.kind].card(spec, self.viewer)


def is_on_screen(invention: Invention, offers_shown: str) -> bool:
    """Tells whether a panel shows this invention. If not, it is cleared before any fight."""
    return offers_shown.startswith(_digest(in_essence(invention)))


def draft_digest(draft: Invention) -> str:
    """Names all of a draft that taking an offered version would overwrite."""
    return _digest(replace(draft, name="", description=""))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def sealed(kind: str, version: Invention) -> str:
    """Returns a version for an offer's button to carry, so that a tap need not play it again."""
    return signing.dumps(PRICED[kind].codec.dump(version), salt=_salt(kind), compress=True)


def unsealed(kind: str, carried: str) -> Invention:
    try:
        found: Invention = PRICED[kind].codec.load(signing.loads(carried, salt=_salt(kind)))
    except signing.BadSignature as error:
        raise Stale(gettext_noop("That offer is out of date. Reload the page.")) from error
    return found


def _salt(kind: str) -> str:
    return f"combat.prices.{kind}"
