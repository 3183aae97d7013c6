"""The addresses for linking chats."""

from django.urls import path

from notices.links import views

urlpatterns = [
    path("settings/chats/group/", views.link_group, name="link_group"),
    path("settings/chats/webhook/", views.tie_webhook, name="tie_webhook"),
    path("settings/chats/untie/", views.untie_channel, name="untie_channel"),
]

site_urlpatterns = [
    path("account/telegram/", views.link_telegram, name="link_telegram"),
    path("account/telegram/linked/", views.await_telegram, name="await_telegram"),
    path("account/telegram/concerns/", views.choose_concerns, name="choose_concerns"),
    path("account/telegram/unlink/", views.unlink_telegram, name="unlink_telegram"),
]
