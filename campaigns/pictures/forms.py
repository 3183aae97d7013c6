"""The field through which a picture is uploaded."""

from typing import Any

from django import forms

from campaigns.core.forms.base import worded
from campaigns.pictures.storage import LONGEST_SIDE, Picture, read_upload
from campaigns.rules.refusals import Refusal

# HEIC goes by its endings: Windows may know no type for it, and Safari, when given that type,
# may turn other pictures into HEIC.
ACCEPTED = "image/jpeg,image/png,image/webp,image/gif,.heic,.heif"


class PictureField(forms.FileField):
    """Cleans to a `Picture`. Its form needs `hx-encoding="multipart/form-data"`."""

    widget = forms.FileInput(attrs={"accept": ACCEPTED})

    def __init__(self, *, longest: int = LONGEST_SIDE, **options: Any) -> None:
        super().__init__(**options)
        self.longest = longest

    def clean(self, data: Any, initial: Any = None) -> Picture | None:
        upload = super().clean(data, initial)
        if not upload:
            return None
        try:
            return read_upload(upload, longest=self.longest)
        except Refusal as refusal:
            raise forms.ValidationError(worded(refusal), code="picture") from refusal
