"""The addresses of what a GM's text opens."""

from django.urls import path

from adventures.plays import views

urlpatterns = [
    path("plays/hand-out/<slug:what>/", views.hand_out, name="hand_out"),
    path("plays/merchants/<slug:key>/", views.meet_merchant, name="meet_merchant"),
    path("plays/insert/", views.insert_menu, name="insert_menu"),
    path("plays/insert/write/", views.write_play, name="write_play"),
]
