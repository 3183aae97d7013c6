"""The addresses of character creation."""

from django.urls import path

from characters.creation import views

urlpatterns = [
    path("making/", views.new_character, name="new_character"),
    path("making/start/", views.start, name="start_character"),
    path("making/<slug:key>/", views.resume, name="making"),
    path("making/<slug:key>/step/<slug:step>/", views.step_page, name="making_step"),
    path("making/<slug:key>/roll/", views.roll, name="roll_stats"),
    path("making/<slug:key>/reroll/", views.reroll, name="allow_reroll"),
    path("making/<slug:key>/stats/", views.stats, name="move_points"),
    path("making/<slug:key>/race/", views.race, name="choose_race"),
    path("making/<slug:key>/traits/", views.traits, name="choose_traits"),
    path("making/<slug:key>/profession/", views.profession, name="choose_profession"),
    path("making/<slug:key>/specialty/", views.specialty, name="choose_specialty"),
    path("making/<slug:key>/pack/", views.pack, name="pack_things"),
    path("making/<slug:key>/unpack/", views.unpack, name="unpack_thing"),
    path("making/<slug:key>/start/", views.set_start, name="set_start"),
    path("making/<slug:key>/finish/", views.finish, name="finish_character"),
    path("making/<slug:key>/take-back/", views.take_back, name="take_character_back"),
    path("making/<slug:key>/discard/", views.discard, name="discard_character"),
]
