"""The addresses of adventures' files."""

from django.urls import path

from exchange.adventure_files import views

urlpatterns = [
    path("world/adventures/import/", views.import_page, name="adventure_import"),
    path("world/adventures/import/preview/", views.preview_adventure, name="preview_adventure"),
    path("world/adventures/import/do/", views.import_adventure, name="import_adventure"),
    path("world/adventures/<slug:key>/export/", views.export_adventure, name="export_adventure"),
    path("world/adventures/share/", views.share_page, name="share_page"),
    path("world/adventures/share/file/", views.share_entries, name="share_entries"),
]
