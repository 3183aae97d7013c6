"""The site's addresses. A feature's `urlpatterns` lie within a campaign, and its others do not."""

from django.urls import include, path

from campaigns.accounts import urls as accounts
from campaigns.faces import urls as faces
from campaigns.home import urls as home
from campaigns.live import urls as live
from campaigns.members import urls as members
from campaigns.quotas import urls as quotas
from campaigns.stage import urls as stage
from combat.fights import urls as fights
from exchange.archives import urls as archives
from notices.links import urls as links

WITHIN_A_CAMPAIGN = [
    path("", include("combat.fights.urls")),  # first, since addresses are tried in turn
    path("", include("campaigns.home.urls")),
    path("", include("campaigns.members.urls")),
    path("", include("campaigns.journal.urls")),
    path("", include("campaigns.live.urls")),
    path("", include("campaigns.library.urls")),
    path("", include("campaigns.proposals.urls")),
    path("", include("adventures.scenes.urls")),  # before the world, among whose pages it lies
    path("", include("exchange.adventure_files.urls")),
    path("", include("campaigns.world.urls")),
    path("", include("campaigns.stage.urls")),
    path("", include("campaigns.search.urls")),
    path("", include("campaigns.faces.urls")),
    path("", include("characters.sheets.urls")),
    path("", include("characters.creation.urls")),
    path("", include("characters.inventions.urls")),
    path("", include("characters.powers.urls")),
    path("", include("characters.party.urls")),
    path("", include("characters.pauses.urls")),
    path("", include("characters.prompts.urls")),
    path("", include("characters.trade.urls")),
    path("", include("characters.guide.urls")),
    path("", include("magic.spells.urls")),
    path("", include("magic.casting.urls")),
    path("", include("magic.research.urls")),
    path("", include("combat.bestiary.urls")),
    path("", include("combat.companions.urls")),
    path("", include("combat.encounters.urls")),
    path("", include("combat.forecasts.urls")),
    path("", include("combat.prices.urls")),
    path("", include("adventures.plays.urls")),
    path("", include("adventures.tables.urls")),
    path("", include("adventures.reminders.urls")),
    path("", include("adventures.traps.urls")),
    path("", include("exchange.lists.urls")),
    path("", include("exchange.archives.urls")),
    path("", include("exchange.character_files.urls")),
    path("", include("exchange.paper.urls")),
    path("", include("notices.links.urls")),
]

urlpatterns = [
    *accounts.site_urlpatterns,
    *home.site_urlpatterns,
    *members.site_urlpatterns,
    *live.site_urlpatterns,
    *faces.site_urlpatterns,
    *quotas.site_urlpatterns,
    *stage.site_urlpatterns,
    *fights.site_urlpatterns,
    *archives.site_urlpatterns,
    *links.site_urlpatterns,
    path("c/<slug:campaign>/", include(WITHIN_A_CAMPAIGN)),
]

handler400 = "campaigns.core.views.errors.bad_request"
handler403 = "campaigns.core.views.errors.forbidden"
handler404 = "campaigns.core.views.errors.not_found"
handler500 = "campaigns.core.views.errors.server_error"
