"""The addresses of powers."""

from django.urls import path

from characters.powers import views

urlpatterns = [
    path("sheets/<slug:key>/powers/use/", views.use_power, name="use_power"),
    path("sheets/<slug:key>/powers/switch/", views.switch_power, name="switch_power"),
    path("sheets/<slug:key>/powers/choose/<slug:power>/", views.choose_power, name="choose_power"),
    path(
        "sheets/<slug:key>/things/<slug:thing>/reveal/", views.reveal_powers, name="reveal_powers"
    ),
    path("roll-again/", views.roll_again, name="roll_again"),
    path("circumstance/", views.set_circumstance, name="set_circumstance"),
    path("editor/recipes/", views.recipes, name="recipes"),
    path("editor/power/", views.preview_power, name="preview_power"),
]
