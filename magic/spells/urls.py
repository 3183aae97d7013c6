"""The addresses of schools, spells and books."""

from django.urls import path

from magic.spells import views

urlpatterns = [
    path("magic/", views.spells, name="magic"),
    path("magic/schools/", views.schools, name="schools"),
    path("magic/books/", views.books, name="books"),
    path("magic/casters/<slug:key>/", views.spellbook, name="spellbook"),
    path("magic/casters/<slug:key>/lose-book/", views.take_book, name="take_book"),
    path("magic/casters/<slug:key>/teach/", views.teach_dialog, name="teach_dialog"),
    path("magic/casters/<slug:key>/teach/send/", views.teach_spell, name="teach_spell"),
    path("magic/casters/<slug:key>/lose-spell/", views.take_spell_away, name="take_spell_away"),
    path("magic/finds/", views.book_dialog, name="book_dialog"),
    path("magic/finds/give/", views.give_book, name="give_book"),
]
