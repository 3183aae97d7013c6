"""The addresses of forecasts."""

from django.urls import path

from combat.forecasts import views

urlpatterns = [
    path("bestiary/forecast/", views.forecast_page, name="forecast"),
    path("bestiary/forecast/run/", views.run_forecast, name="run_forecast"),
    path("bestiary/forecast/make/", views.make_fight, name="make_fight"),
    path("bestiary/worth/<slug:key>/", views.fair_worth, name="fair_worth"),
]
