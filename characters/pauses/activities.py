"""The ways to spend a pause. A higher app registers its own, as magic does research."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.core.viewer import Viewer
from campaigns.rules.house_rules import HouseRules
from characters.sheets.queries.sheets import InPlay


@dataclass(frozen=True, slots=True)
class PauseActivity:
    name: str
    label: StrOrPromise
    icon: str
    regains_hp: Callable[[HouseRules], bool] = lambda rules: True
    regains_mana: bool = True
    # Where the player goes to take it up; empty if it is not for this character.
    link: Callable[[Viewer, InPlay], str] = lambda viewer, one: ""


ACTIVITIES: dict[str, PauseActivity] = {}


def register(activity: PauseActivity) -> PauseActivity:
    ACTIVITIES[activity.name] = activity
    return activity


RESTING = register(PauseActivity("rest", pgettext_lazy("pastime", "Resting"), "tent"))
