"""The addresses of the host's storage page."""

from django.urls import path

from campaigns.quotas import views

site_urlpatterns = [
    path("account/storage/", views.storage, name="storage"),
    path("account/storage/limits/", views.set_quotas, name="set_quotas"),
]
