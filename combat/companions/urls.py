"""The addresses of companions."""

from django.urls import path

from combat.companions import views

urlpatterns = [
    path("companions/new/", views.companion_dialog, name="companion_dialog"),
    path("companions/give/", views.give_companion, name="give_companion"),
    path("companions/<slug:key>/part/", views.part_with_companion, name="part_with_companion"),
]
