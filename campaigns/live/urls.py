"""The feature's addresses."""

from django.urls import path

from campaigns.live import views

urlpatterns = [
    path("lists/<slug:name>/", views.list_window, name="list_window"),
    path("live/", views.poll, name="poll"),
]

site_urlpatterns = [
    path("tv/<slug:token>/live/", views.poll, name="guest_poll"),
]
