"""The addresses of the house rules and the guides."""

from django.urls import path

from characters.guide import views

urlpatterns = [
    path("house-rules/", views.house_rules_page, name="house_rules"),
    path("house-rules/preset/", views.choose_preset, name="choose_preset"),
    path("house-rules/set/<slug:name>/", views.set_house_rule, name="set_house_rule"),
    path("guide/", views.guide, name="guide"),
    path("running/", views.gm_guide, name="gm_guide"),
]
