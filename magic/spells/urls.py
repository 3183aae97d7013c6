"""The feature's addresses."""

from django.urls import path

from magic.spells import views

urlpatterns = [
    path("magic/", views.spells, name="magic"),
    path("magic/schools/", views.schools, name="schools"),
    path("magic/books/", views.books, name="books"),
]
