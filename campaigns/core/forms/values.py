"""Forms that edit a frozen value of the rules, and lists of such forms within a form."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.core.forms.base import DescriptionField, NameField, valid, worded
from campaigns.core.viewer import Viewer
from campaigns.rules.names import new_key
from campaigns.rules.refusals import BadValue

T = TypeVar("T")

MAX_LIST_NAME = 200


class CampaignField(forms.Field):
    """Depends on the house rules or the library, and so works only in a `CampaignForm`."""

    def join(self, form: "CampaignForm") -> None:
        raise NotImplementedError


class PartsInvalid(forms.ValidationError):
    """Holds messages for the inputs within a field, by the suffix of each input's name."""

    def __init__(self, parts: Mapping[str, list[str]]) -> None:
        super().__init__([message for messages in parts.values() for message in messages])
        self.parts = parts


class CampaignForm(forms.Form):
    """Knows its viewer. A `sketch` may lack names, so a preview can follow the first keystroke."""

    # This is true if the page previews the whole form, so that no field need preview itself.
    previewed: ClassVar[bool] = False

    def __init__(
        self, viewer: Viewer, data: Any = None, *, sketch: bool = False, **options: Any
    ) -> None:
        super().__init__(data, **options)
        self.viewer = viewer
        self.sketch = sketch
        for field in self.fields.values():
            if sketch and field.required and isinstance(field, forms.CharField):
                field.empty_value = "…"
            if isinstance(field, CampaignField):
                field.join(self)

    def add_error(self, field: str | None, error: Any) -> None:
        if not isinstance(error, PartsInvalid):
            super().add_error(field, error)
            return
        for part, messages in error.parts.items():
            self.errors[f"{field}-{part}"] = self.error_class(messages)


class ValueForm(CampaignForm, Generic[T]):
    """Edits a value, a field for each attribute. Otherwise, override `initial_from` and `build`.

    Attributes that have no field keep what they were in `start`.
    """

    of: type[T]

    def __init__(
        self, viewer: Viewer, data: Any = None, *, start: T | None = None, **options: Any
    ) -> None:
        super().__init__(viewer, data, **options)
        self.start = start
        if start is not None:
            self.initial = self.initial_from(start)

    def initial_from(self, value: T) -> dict[str, Any]:
        return {name: getattr(value, name) for name in self.fields if hasattr(value, name)}

    def build(self, typed: dict[str, Any]) -> T:
        start: Any = self.start
        built: T = self.of(**typed) if start is None else replace(start, **typed)
        return built

    def result(self) -> T:
        """Returns the value that was typed, or raises `Invalid`."""
        return self.build(dict(valid(self).cleaned_data))


class SpecForm(ValueForm[T]):
    """Edits a library entry."""

    previewed = True

    name = NameField(label=gettext_lazy("Name"))
    description = DescriptionField(label=gettext_lazy("Description"))


ROW_FORMS: dict[str, type["RowForm[Any]"]] = {}


class RowForm(ValueForm[T]):
    """Edits one row of a `RowsField`. Its `example` helps to choose among kinds of row."""

    template_name = "campaigns/library/editor/row.html"

    slug: ClassVar[str]
    title: ClassVar[StrOrPromise]
    example: ClassVar[StrOrPromise] = ""
    icon: ClassVar[str] = "plus"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "slug" in vars(cls) and ROW_FORMS.setdefault(cls.slug, cls) is not cls:
            raise TypeError(f"two kinds of row are named {cls.slug}")

    def __init__(
        self,
        viewer: Viewer,
        data: Any = None,
        *,
        within: str,
        token: str = "",
        home: str = "",
        recipe: str = "",
        **options: Any,
    ) -> None:
        """`home` is its list's. `recipe` names a value to start from, for rows that have any."""
        self.within, self.home = within, home
        self.token = token or new_key()[:6]
        super().__init__(viewer, data, prefix=f"{within}-{self.token}", **options)

    def clean(self) -> dict[str, Any]:
        """Shows at the first field why the value would refuse to be built."""
        try:
            if not self.errors:
                self.build(dict(self.cleaned_data))
        except BadValue as refusal:
            self.add_error(
                next(name for name in self.fields if "scale_" not in name), worded(refusal)
            )
        return self.cleaned_data


@dataclass(frozen=True, slots=True)
class _Sent:
    data: Any
    name: str


class RowsInput(forms.Widget):
    """Draws rows. Each sends `slug.token` as the list's value; its inputs are `name-token-*`."""

    template_name = "campaigns/library/editor/rows.html"
    use_fieldset = True

    field: "RowsField"

    def value_from_datadict(self, data: Any, files: Any, name: str) -> _Sent:
        return _Sent(data, name)

    def use_required_attribute(self, initial: Any) -> bool:
        return False

    def id_for_label(self, id_: str) -> str:
        return ""

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        field = self.field
        rows = field.sent(value) if isinstance(value, _Sent) else field.filled(name, value or ())
        offered = field.offers()
        return {
            "viewer": field.viewer,
            "name": name,
            "list": field,
            "rows": rows,
            "offered": offered,
            "rare": [one for one in offered if one.get("rare")],
        }


class RowsField(CampaignField):
    """Edits a list that grows and shrinks. Its value is a tuple, and lists may nest."""

    widget = RowsInput
    viewer: Viewer
    preview_route = ""
    gallery_route = ""
    home: str = ""  # tells its rows what kind of thing holds them

    def __init__(
        self, *row_forms: type[RowForm[Any]], add: StrOrPromise, most: int, **options: Any
    ) -> None:
        super().__init__(**{"required": False, **options})
        self.row_forms = row_forms
        self.add = add
        self.most = most

    def join(self, form: CampaignForm) -> None:
        self.viewer, self.sketch = form.viewer, form.sketch
        self.widget.field = self

    def filled(self, name: str, values: tuple[Any, ...]) -> list[RowForm[Any]]:
        options: dict[str, Any] = {"within": name, "home": self.home}
        return [self._form_for(value)(self.viewer, start=value, **options) for value in values]

    def offers(self) -> list[dict[str, Any]]:
        return [self.offer_of(row) for row in self.row_forms]

    def offer_of(self, row: type[RowForm[Any]]) -> dict[str, Any]:
        return {"slug": row.slug, "title": row.title, "example": row.example, "icon": row.icon}

    def sent(self, sent: _Sent) -> list[RowForm[Any]]:
        known = {row.slug: row for row in self.row_forms}
        marks = [mark.partition(".") for mark in dict.fromkeys(sent.data.getlist(sent.name))]
        if len(marks) > self.most:
            raise forms.ValidationError(
                _("This list holds at most %(most)s. Remove the rest.") % {"most": self.most}
            )
        fit = len(sent.name) <= MAX_LIST_NAME  # which bounds how deep lists go
        if not all(fit and slug in known and token.isalnum() for slug, _dot, token in marks):
            raise forms.ValidationError(_("That does not belong in this list. Remove it."))
        options: dict[str, Any] = {"within": sent.name, "home": self.home, "sketch": self.sketch}
        return [
            known[slug](self.viewer, sent.data, token=token, **options)
            for slug, _dot, token in marks
        ]

    def to_python(self, value: Any) -> tuple[Any, ...]:
        rows = self.sent(value)
        if wrong := {
            f"{row.token}-{name}": [str(error) for error in errors]
            for row in rows
            for name, errors in row.errors.items()
        }:
            raise PartsInvalid(wrong)
        return tuple(row.result() for row in rows)

    def _form_for(self, value: Any) -> type[RowForm[Any]]:
        return next(row for row in self.row_forms if isinstance(value, row.of))


class OneOfField(forms.TypedChoiceField):
    """Offers the members of an enum by their labels. Choosing `blank` gives None."""

    def __init__(
        self, labels: Mapping[Any, StrOrPromise], *, blank: StrOrPromise = "", **options: Any
    ) -> None:
        members = {str(member): member for member in labels}
        choices = [(str(member), label) for member, label in labels.items()]
        super().__init__(
            choices=[("", blank), *choices] if blank else choices,
            coerce=members.__getitem__,
            required=not blank,
            empty_value=None,
            **options,
        )
