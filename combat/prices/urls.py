"""The addresses of fair prices, and of the party's balance."""

from django.urls import path

from combat.prices import views

urlpatterns = [
    path("prices/proposal/<slug:key>/", views.price_of_proposal, name="price_of_proposal"),
    path(
        "prices/proposal/<slug:key>/counter/", views.counter_at_a_price, name="counter_at_a_price"
    ),
    path("prices/draft/<slug:kind>/", views.price_of_draft, name="price_of_draft"),
    path("prices/draft/<slug:kind>/take/", views.take_version, name="take_version"),
    path("bestiary/balance/", views.balance, name="balance"),
]
