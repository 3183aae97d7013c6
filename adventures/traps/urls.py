"""The addresses of springing a trap."""

from django.urls import path

from adventures.traps import views

urlpatterns = [
    path("traps/<slug:key>/", views.trap_dialog, name="trap_dialog"),
    path("traps/<slug:key>/spring/", views.spring_trap, name="spring_trap"),
]
