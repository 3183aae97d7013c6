"""Gathers the routes that each app's view modules list."""

from collections import defaultdict

from django.urls import URLPattern, URLResolver, include, path

from campaigns.discovery import routes_in

APPS = ("campaigns", "characters", "magic", "combat")
_WITHIN = [route for app in APPS for route in routes_in(app, "routes")]


def _by_first_step(routes: list[URLPattern]) -> list[URLPattern | URLResolver]:
    """Django tries routes one by one. In groups it tries a few dozen instead of hundreds."""
    groups: defaultdict[str, list[URLPattern]] = defaultdict(list)
    for route in routes:
        first, slash, rest = str(route.pattern).partition("/")
        groups[first + slash].append(path(rest, route.callback, route.default_args, route.name))
    return [path(first, include(group)) for first, group in groups.items()]


urlpatterns = [
    *(route for app in APPS for route in routes_in(app, "site_routes")),
    path("c/<slug:campaign>/", include(_by_first_step(_WITHIN))),
]

handler400 = "campaigns.views.errors.bad_request"
handler403 = "campaigns.views.errors.forbidden"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
