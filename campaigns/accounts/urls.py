"""The addresses for signing in and for one's account."""

from django.urls import path

from campaigns.accounts.views import accounts, deletion, passwords

site_urlpatterns = [
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-out/", accounts.sign_out, name="sign_out"),
    path("enter/<slug:token>/", accounts.enter, name="enter"),
    path("account/", accounts.account, name="account"),
    path("account/name/", accounts.change_name, name="change_name"),
    path("account/password/", accounts.change_password, name="change_password"),
    path("language/", accounts.choose_language, name="choose_language"),
    path("account/delete/", deletion.close_account, name="delete_account"),
    path("account/passwords/", passwords.passwords, name="passwords"),
    path("account/passwords/reset/", passwords.reset_password, name="reset_password"),
]
