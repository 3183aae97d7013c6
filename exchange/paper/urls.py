"""The addresses for copying a character from paper."""

from django.urls import path

from exchange.paper import views

urlpatterns = [
    path("paper/", views.paper_page, name="paper"),
    path("paper/preview/", views.preview_paper, name="preview_paper"),
    path("paper/send/", views.send_paper, name="send_paper"),
]
