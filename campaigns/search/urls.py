"""The address of the search page."""

from django.urls import path

from campaigns.search import views

urlpatterns = [
    path("search/", views.find, name="search"),
]
