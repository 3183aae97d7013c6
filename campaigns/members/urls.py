"""The addresses of members, invites and empty seats."""

from django.urls import path

from campaigns.members.views import claims, links, members, seat_requests

urlpatterns = [
    path("people/seats/", claims.empty_seats, name="empty_seats"),
    path("people/seats/<slug:key>/", claims.offer_seat, name="offer_seat"),
    path("people/", members.member_list, name="members"),
    path("people/<slug:key>/remove/", members.remove, name="remove_member"),
    path("people/<slug:key>/readmit/", members.readmit, name="readmit_member"),
    path("people/<slug:key>/role/", members.set_role, name="set_role"),
    path("invites/new/", members.invite, name="invite"),
    path("invites/<slug:key>/", members.invite_link, name="invite_link"),
    path("invites/<slug:key>/revoke/", members.revoke, name="revoke_invite"),
    path("dice/", members.choose_dice, name="choose_dice"),
    path("people/waiting/", seat_requests.await_seat, name="await_seat"),
    path("people/waiting/<slug:key>/confirm/", seat_requests.confirm, name="confirm_seat"),
    path("people/waiting/<slug:key>/decline/", seat_requests.decline, name="decline_seat"),
]

site_urlpatterns = [
    path("join/<slug:token>/seat/", claims.claim_seat, name="claim_seat"),
    path("account/network/", links.pick_network, name="pick_network"),
    path("join/<slug:token>/", members.join, name="join"),
]
