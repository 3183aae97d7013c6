"""What the journal says when the house rules change."""

from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.reader import Reader
from characters.guide.options import OPTIONS, value_text


@dataclass(frozen=True, slots=True)
class HouseRulesChanged(Fact):
    before: HouseRules
    after: HouseRules


@wording(HouseRulesChanged, Topic.TABLE)
def _changed(fact: HouseRulesChanged, reader: Reader) -> str:
    def change(name: str) -> str:
        # An old AC, too, is shown the way that the table shows AC today.
        shown: dict[str, Any] = {}
        if name == "bare_ac":
            shown["ac_display"] = reader.house_rules.ac_display
        option = OPTIONS[name]
        before, after = (value_text(option, replace(r, **shown)) for r in (fact.before, fact.after))
        return f"{option.label}: {before} → {after}."

    return " ".join(
        [_("The house rules change."), *map(change, fact.before.differences(fact.after))]
    )
