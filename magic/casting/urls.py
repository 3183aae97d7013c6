"""The addresses of casting."""

from django.urls import path

from magic.casting import views

urlpatterns = [
    path("magic/casters/<slug:key>/choose/", views.cast_dialog, name="cast_dialog"),
    path("magic/casters/<slug:key>/cast/", views.cast, name="cast"),
]
