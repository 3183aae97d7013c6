"""The addresses of the clock, pauses and levels."""

from django.urls import path

from characters.pauses import views

urlpatterns = [
    path("party/clock/", views.clock_dialog, name="clock_dialog"),
    path("party/clock/move/", views.move_clock, name="move_clock"),
    path("pause/open/", views.open_pause, name="open_pause"),
    path("pause/<slug:key>/close/", views.close_pause, name="close_pause"),
    path("pause/rest/<slug:key>/", views.choose_rest, name="choose_rest"),
    path("levels/<slug:key>/", views.level_page, name="levels"),
    path("levels/<slug:key>/take/", views.take_levels, name="take_levels"),
]
