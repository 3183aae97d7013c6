"""The addresses of the world's pages and pictures."""

from django.urls import path

from campaigns.world import views

urlpatterns = [
    path("world/", views.index, name="world"),
    path("world/new/", views.new, name="new_page"),
    path("world/write/", views.write, name="write_page"),
    path("world/<slug:key>/", views.read, name="page"),
    path("world/<slug:key>/edit/", views.edit, name="edit_page"),
    path("world/<slug:key>/describe/", views.describe, name="describe_page"),
    path("world/<slug:key>/text/", views.rewrite, {"part": "text"}, name="rewrite_page"),
    path("world/<slug:key>/secret/", views.rewrite, {"part": "secret"}, name="rewrite_secret"),
    path("world/<slug:key>/readers/", views.readers, name="page_readers"),
    path("world/<slug:key>/reveal/", views.reveal, name="reveal_page"),
    path("world/<slug:key>/settle/", views.settle, name="settle_quest"),
    path("world/<slug:key>/delete/", views.delete, name="delete_page"),
    path("world/<slug:key>/illustrate/", views.illustrate, name="add_illustration"),
    path("pictures/<slug:key>/", views.illustration, name="illustration"),
    path("pictures/<slug:key>/hide/", views.hide_illustration, name="hide_illustration"),
    path("pictures/<slug:key>/remove/", views.remove_illustration, name="remove_illustration"),
]
