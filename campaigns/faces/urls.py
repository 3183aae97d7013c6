"""The feature's addresses."""

from django.urls import path

from campaigns.faces import views

urlpatterns = [
    path("faces/<slug:key>/", views.face, name="face"),
]

site_urlpatterns = [
    path("arms/<int:seed>.svg", views.arms, name="arms"),
]
