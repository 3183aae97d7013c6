"""The addresses of the editor of mechanics."""

from django.urls import path

from characters.inventions import views

urlpatterns = [
    path("editor/mechanics/", views.preview_mechanics, name="preview_mechanics"),
]
