"""The addresses of rolling a table."""

from django.urls import path

from adventures.tables import views

urlpatterns = [
    path("world/<slug:key>/tables/<slug:mark>/roll/", views.roll, name="roll_table"),
    path("results/<slug:key>/put-away/", views.put_away, name="put_away_result"),
]
