"""Fields for stats, skills, durations and prices, in a campaign's own words."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.core.forms.base import NameField, NumberField
from campaigns.core.forms.values import CampaignField, CampaignForm, OneOfField, PartsInvalid
from campaigns.library.forms import entry_choices
from characters.kinds import SKILL
from characters.rules.durations import MINUTES_IN, UNTIL_REMOVED, Duration, Span
from characters.rules.mechanics import ChangeStat, DamageType
from characters.rules.sheet import MAX_QUANTITY
from characters.rules.specs import MAX_PRICE
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import DAMAGE_TYPES
from characters.sheets.text.numbers import stat_name

SPANS = {
    Span.UNTIL_REMOVED: _("until removed"),
    Span.UNTIL_REST: _("until a rest"),
    Span.ROUNDS: pgettext_lazy("lasts for", "rounds"),
    Span.MINUTES: pgettext_lazy("lasts for", "minutes"),
    Span.HOURS: pgettext_lazy("lasts for", "hours"),
    Span.DAYS: pgettext_lazy("lasts for", "days"),
}


class StatField(OneOfField, CampaignField):
    def __init__(self, *, blank: StrOrPromise = "", **options: Any) -> None:
        super().__init__({stat: stat.value for stat in Stat}, blank=blank, **options)
        self.blank = blank

    def join(self, form: CampaignForm) -> None:
        named = [(stat.value, stat_name(stat, form.viewer.house_rules)) for stat in Stat]
        self.choices = [("", self.blank), *named] if self.blank else named


class IgnoresStrengthField(forms.BooleanField, CampaignField):
    def __init__(self) -> None:
        super().__init__(required=False)

    def join(self, form: CampaignForm) -> None:
        strength = stat_name(Stat.STR, form.viewer.house_rules)
        self.label = _("%(stat)s adds no damage") % {"stat": strength}


class QuantityField(NumberField):
    """A number of things, which is 1 if it is left empty."""

    def __init__(self) -> None:
        super().__init__(
            label=_("How many"), min_value=1, max_value=MAX_QUANTITY, initial=1, required=False
        )

    def clean(self, value: Any) -> int:
        return super().clean(value) or 1


class DamageTypeField(forms.TypedChoiceField):
    """A type of damage, which is physical if it is left empty."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Type of damage"),
            choices=[(kind.value, label) for kind, label in DAMAGE_TYPES.items()],
            coerce=DamageType,
            required=False,
            empty_value=DamageType.PHYSICAL,
        )


class SuggestingInput(forms.TextInput):
    template_name = "campaigns/library/editor/suggesting.html"

    suggestions: list[str]

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"suggestions": self.suggestions}


class SkillNameField(NameField, CampaignField):
    """The name of a skill. Any name will do, and those of the library are suggested."""

    widget = SuggestingInput

    def join(self, form: CampaignForm) -> None:
        self.widget.suggestions = [name for _key, name in entry_choices(form.viewer, SKILL.name)]


class DurationInput(forms.Select):
    """Sends the span under the field's name, and the count as `name-count`."""

    template_name = "characters/inventions/duration.html"

    def value_from_datadict(self, data: Any, files: Any, name: str) -> tuple[Any, Any]:
        return data.get(name), data.get(f"{name}-count")

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        span, count = (value.span, value.count) if isinstance(value, Duration) else value
        counted = ",".join(MINUTES_IN)
        return super().get_context(name, span, attrs) | {"count": count, "counted": counted}


class DurationField(forms.Field):
    """A field whose value is a `Duration`. It needs no campaign, so it works in any form."""

    def __init__(self, **options: Any) -> None:
        widget = DurationInput(choices=[(span.value, label) for span, label in SPANS.items()])
        defaults = {"label": _("Lasts"), "initial": UNTIL_REMOVED, "required": False}
        super().__init__(**{**defaults, "widget": widget, **options})

    def to_python(self, value: Any) -> Duration:
        span = OneOfField(SPANS).clean(value[0] or Span.UNTIL_REMOVED)
        if span not in MINUTES_IN:
            return Duration(span)
        return Duration(span, NumberField(min_value=1, max_value=9999).clean(value[1]))


class PriceInput(forms.Widget):
    """Sends one number for each stat, as `name-strength` and so on."""

    template_name = "characters/inventions/price.html"
    use_fieldset = True

    names: dict[Stat, str]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> dict[Stat, Any]:
        return {stat: data.get(f"{name}-{stat}") for stat in Stat}

    def id_for_label(self, id_: str) -> str:
        return ""

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        points = value if isinstance(value, dict) else {one.stat: one.by for one in value or ()}
        stats = [(f"{name}-{stat}", self.names[stat], points.get(stat) or 0) for stat in Stat]
        return {"stats": stats, "most": MAX_PRICE}


class PriceField(CampaignField):
    """A field for the stat points that are gained or paid."""

    widget = PriceInput

    def __init__(self, **options: Any) -> None:
        label = _("Price in stat points")
        advice = _("A gift is paid for (−). A flaw earns points (+).")
        super().__init__(**{"label": label, "help_text": advice, "required": False, **options})

    def join(self, form: CampaignForm) -> None:
        self.widget.names = {stat: stat_name(stat, form.viewer.house_rules) for stat in Stat}

    def to_python(self, value: Any) -> tuple[ChangeStat, ...]:
        points = NumberField(min_value=-MAX_PRICE, max_value=MAX_PRICE, required=False)
        price, wrong = [], {}
        for stat, typed in value.items():
            try:
                price.append(ChangeStat(stat, points.clean(typed) or 0))
            except forms.ValidationError as error:
                wrong[stat.value] = error.messages
        if wrong:
            raise PartsInvalid(wrong)
        return tuple(change for change in price if change.by)
