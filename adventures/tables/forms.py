"""What a button under a table sends."""

from django import forms


class RollTableForm(forms.Form):
    secret = forms.BooleanField(required=False)
