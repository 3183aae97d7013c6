"""The feature's addresses."""

from django.urls import path

from campaigns.live import views

urlpatterns = [
    path("live/", views.poll, name="poll"),
]

site_urlpatterns = [
    path("tv/<slug:token>/live/", views.poll, name="guest_poll"),
]
