"""Gathers the routes that each app's view modules list."""

from django.urls import include, path

from campaigns.core.discovery import routes_in

APPS = ("campaigns", "characters", "magic", "combat")
_WITHIN = [route for app in APPS for route in routes_in(app, "routes")]


urlpatterns = [
    *(route for app in APPS for route in routes_in(app, "site_routes")),
    path("c/<slug:campaign>/", include(_WITHIN)),
]

handler400 = "campaigns.core.views.errors.bad_request"
handler403 = "campaigns.core.views.errors.forbidden"
handler404 = "campaigns.core.views.errors.not_found"
handler500 = "campaigns.core.views.errors.server_error"
