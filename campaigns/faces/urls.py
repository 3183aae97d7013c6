"""The feature's addresses."""

from django.urls import path

from campaigns.faces import views

urlpatterns = [
    path("faces/<slug:key>/", views.face, name="face"),
    path("faces/<slug:kind>/<slug:key>/set/", views.set_entry_picture, name="set_entry_picture"),
    path(
        "faces/<slug:kind>/<slug:key>/remove/",
        views.remove_entry_picture,
        name="remove_entry_picture",
    ),
]

site_urlpatterns = [
    path("arms/<int:seed>.svg", views.arms, name="arms"),
]
