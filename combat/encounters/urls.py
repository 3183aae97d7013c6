"""The addresses of line-ups."""

from django.urls import path

from combat.encounters import views

urlpatterns = [
    path("fight/line-up/", views.line_up, name="line_up"),
    path("fight/line-up/save/", views.save_encounter, name="save_encounter"),
]
