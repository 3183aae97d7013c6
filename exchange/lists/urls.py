"""The addresses for importing and exporting the library's lists."""

from django.urls import path

from exchange.lists import views

urlpatterns = [
    path("library/files/", views.exchange, name="exchange"),
    path("library/files/preview/", views.preview_import, name="preview_import"),
    path("library/files/import/", views.import_library, name="import_library"),
    path("library/files/csv/<slug:kind>/", views.export_csv, name="export_csv"),
    path("library/files/xlsx/", views.export_xlsx, name="export_xlsx"),
]
