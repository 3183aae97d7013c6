"""The addresses of the chart of XP, merits, gifts and quest rewards."""

from django.urls import path

from characters.party.views import giving, party, quests

urlpatterns = [
    path("party/give/<slug:what>/", giving.gift_dialog, name="gift_dialog"),
    path("party/give/<slug:what>/do/", giving.give, name="give_to_party"),
    path("party/", party.party_page, name="party"),
    path("party/xp/", party.xp_chart, name="xp_chart"),
    path("party/merits/grant/", party.grant_merits, name="grant_merits"),
    path("party/merits/dismiss/", party.dismiss_merits, name="dismiss_merits"),
    path("world/<slug:key>/reward/", quests.reward, name="quest_reward"),
    path("world/<slug:key>/complete/", quests.complete, name="complete_quest"),
]
