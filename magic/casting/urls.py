"""The feature's addresses."""

from django.urls import path

from magic.casting import views

urlpatterns = [
    path("magic/casters/<slug:key>/", views.spellbook, name="spellbook"),
    path("magic/casters/<slug:key>/choose/", views.cast_dialog, name="cast_dialog"),
    path("magic/casters/<slug:key>/cast/", views.cast, name="cast"),
    path("magic/casters/<slug:key>/lose-book/", views.take_book, name="take_book"),
    path("magic/finds/", views.book_dialog, name="book_dialog"),
    path("magic/finds/give/", views.give_book, name="give_book"),
]
