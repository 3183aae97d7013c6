"""The addresses for exporting and importing a campaign."""

from django.urls import path

from exchange.archives import views

urlpatterns = [
    path("settings/archive/", views.export_campaign, name="export_campaign"),
]

site_urlpatterns = [
    path("campaigns/import/", views.import_campaign, name="import_campaign"),
]
