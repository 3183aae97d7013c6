"""Gathers the routes that each app's view modules list."""

from django.urls import include, path

from campaigns.discovery import routes_in

APPS = ("campaigns", "characters", "magic", "combat")
_WITHIN = [route for app in APPS for route in routes_in(app, "routes")]


urlpatterns = [
    *(route for app in APPS for route in routes_in(app, "site_routes")),
    path("c/<slug:campaign>/", include(_WITHIN)),
]

handler400 = "campaigns.views.errors.bad_request"
handler403 = "campaigns.views.errors.forbidden"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
