"""The addresses of one's campaigns, and of a campaign's home and settings."""

from django.urls import path

from campaigns.home import views

urlpatterns = [
    path("", views.home, name="home"),
    path("settings/", views.settings, name="settings"),
    path("rename/", views.rename, name="rename_campaign"),
    path("delete/", views.delete, name="delete_campaign"),
    path("bring-back/", views.bring_back, name="bring_back"),
]

site_urlpatterns = [
    path("", views.my_campaigns, name="campaigns"),
    path("campaigns/new/", views.found, name="found_campaign"),
    path("campaigns/sample/", views.sample, name="make_sample"),
]
