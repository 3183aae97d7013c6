"""The addresses of the bestiary."""

from django.urls import path

from combat.bestiary import views

urlpatterns = [
    path("bestiary/", views.bestiary, name="bestiary"),
    path("bestiary/encounters/", views.encounters, name="encounters"),
]
