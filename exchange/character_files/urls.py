"""The addresses for exporting and importing a character."""

from django.urls import path

from exchange.character_files import views

urlpatterns = [
    path("files/character/<slug:key>/", views.export_character, name="export_character"),
    path("settings/character/", views.import_character, name="import_character"),
    path("settings/character/send/", views.send_character, name="send_character"),
]
