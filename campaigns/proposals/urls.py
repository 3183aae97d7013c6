"""The addresses of proposals and inventions."""

from django.urls import path

from campaigns.proposals.views import inventions, proposals

urlpatterns = [
    path("proposals/invent/<slug:kind>/new/", inventions.invent_page, name="invent"),
    path("proposals/invent/<slug:kind>/send/", inventions.send_invention, name="send_invention"),
    path("proposals/ask/<slug:kind>/choose/", inventions.ask_dialog, name="ask_for"),
    path("proposals/ask/<slug:kind>/send/", inventions.ask_for_entry, name="ask_for_entry"),
    path("proposals/<slug:key>/discard/", inventions.discard_draft, name="discard_draft"),
    path("proposals/", proposals.inbox, name="proposals"),
    path("proposals/<slug:key>/", proposals.proposal_page, name="proposal"),
    path("proposals/<slug:key>/revise/", proposals.revise_page, name="revise_proposal"),
    path("proposals/<slug:key>/revise/send/", proposals.send_revision, name="send_revision"),
    path("proposals/<slug:key>/counter/", proposals.counter_page, name="counter_proposal"),
    path("proposals/<slug:key>/counter/send/", proposals.counter_offer, name="counter_offer"),
    path("proposals/<slug:key>/back/", proposals.send_back_dialog, name="send_back_dialog"),
    path("proposals/<slug:key>/back/send/", proposals.send_back, name="send_back"),
    path("proposals/<slug:key>/approve/", proposals.approve, name="approve"),
    path("proposals/<slug:key>/accept/", proposals.accept, name="accept_counter_offer"),
    path("proposals/<slug:key>/withdraw/", proposals.withdraw, name="withdraw_proposal"),
    path("proposals/<slug:key>/again/", proposals.send_again, name="send_again"),
    path("proposals/<slug:key>/comment/", proposals.comment, name="comment_on_proposal"),
]
