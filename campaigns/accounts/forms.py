"""Signing in, making an account and changing it."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import NameField
from campaigns.rules.names import MAX_NAME


def _password(label: Any, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, max_length=200, widget=widget, **options)


def _new_password(label: Any) -> forms.CharField:
    hint = _("At least 8 characters.")
    return _password(
        label,
        "new-password",
        help_text=hint,
        validators=[validate_password],
        error_messages={
            "password_too_short": _("This password is too short: it needs at least 8 characters.")
        },
    )


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, auto_id="sign_in_%s", **kwargs)
        # Django's own field applies NFKC, which would turn «№» into "No".
        widget = self.fields["username"].widget
        self.fields["username"] = forms.CharField(
            label=_("Your name"), max_length=MAX_NAME, widget=widget
        )


class OwnNameForm(forms.Form):
    name = NameField(
        label=_("Your name"),
        help_text=_("The table sees it, and you sign in with it."),
        widget=forms.TextInput(attrs={"autocomplete": "username"}),
    )


class NewAccountForm(OwnNameForm):
    password = _new_password(_("Password"))


class ResetPasswordForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)


class NewPasswordForm(forms.Form):
    password = _new_password(_("New password"))


class ChangePasswordForm(NewPasswordForm):
    current = _password(_("Current password"), "current-password")
    field_order = ["current"]


class LanguageForm(forms.Form):
    language = forms.ChoiceField(choices=settings.LANGUAGES)


class DeleteAccountForm(forms.Form):
    confirm = _password(_("Your password, to confirm"), "current-password", required=False)
