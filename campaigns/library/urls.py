"""The addresses of the library and its editors."""

from django.urls import path

from campaigns.library.views import editors, library, updates

urlpatterns = [
    path("editor/rows/<slug:slug>/", editors.editor_row, name="editor_row"),
    path("editor/entries/<slug:kind>/", editors.preview_entry, name="preview_entry"),
    path("editor/entries/<slug:kind>/find/", editors.find_entries, name="find_entries"),
    path("editor/proposals/<slug:key>/", editors.preview_proposal, name="preview_proposal"),
    path("library/", library.shelf_page, name="library"),
    path("library/starter/", updates.starter_updates, name="starter_updates"),
    path("library/starter/take/", updates.take_starter_updates, name="take_starter_updates"),
    path("library/all/<slug:kind>/", library.shelf_page, name="shelf"),
    path("library/new/<slug:kind>/", library.new_entry, name="new_entry"),
    path("library/new/<slug:kind>/save/", library.create_entry, name="create_entry"),
    path("library/all/<slug:kind>/<slug:key>/", library.entry_page, name="library_entry"),
    path("library/all/<slug:kind>/<slug:key>/edit/", library.edit_entry, name="edit_entry"),
    path("library/all/<slug:kind>/<slug:key>/save/", library.save_entry, name="save_entry"),
    path("library/all/<slug:kind>/<slug:key>/hide/", library.hide_entry, name="hide_entry"),
    path(
        "library/all/<slug:kind>/<slug:key>/archive/", library.archive_entry, name="archive_entry"
    ),
]
