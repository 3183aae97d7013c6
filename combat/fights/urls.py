"""The addresses of fights and the table view."""

from django.urls import path

from combat.fights.views import fighters, fights, sparring, turns, tv

urlpatterns = [
    path("fight/fighters/<slug:key>/", fighters.fighter, name="fighter"),
    path("fight/fighters/<slug:key>/wound/", fighters.wound, name="wound_fighter"),
    path("fight/fighters/<slug:key>/move/", fighters.move, name="move_fighter"),
    path("fight/fighters/<slug:key>/reveal/", fighters.reveal, name="reveal_fighter"),
    path("fight/fighters/<slug:key>/rename/", fighters.rename, name="rename_fighter"),
    path("fight/fighters/<slug:key>/remove/", fighters.remove, name="remove_fighter"),
    path("fight/foes/", fighters.show_foes, name="show_foes"),
    path("fight/morale/", fighters.answer_morale, name="answer_morale"),
    path("fight/", fights.fight, name="fight"),
    path("fight/muster/", fights.choose_fighters, name="choose_fighters"),
    path("fight/muster/find/", fights.find_creatures, name="find_creatures"),
    path("fight/start/", fights.start, name="start_fight"),
    path("fight/ending/", fights.choose_ending, name="choose_ending"),
    path("fight/end/", fights.end, name="end_fight"),
    path("fight/loot/", fights.choose_loot, name="choose_loot"),
    path("fight/loot/give/", fights.give_loot, name="hand_out_loot"),
    path("fight/past/", fights.past_fights, name="past_fights"),
    path("fight/past/<slug:key>/", fights.past_fight, name="past_fight"),
    path("fight/turn/<slug:key>/", turns.take_turn, name="take_turn"),
    path("fight/turn/<slug:key>/spells/", turns.choose_spell, name="choose_spell"),
    path("fight/turn/<slug:key>/cast/", turns.cast_in_turn, name="cast_in_turn"),
    path("fight/turn/<slug:key>/initiative/", turns.roll_initiative, name="roll_initiative"),
    path("fight/turn/<slug:key>/choose/<slug:kind>/", turns.choose_deed, name="choose_deed"),
    path("fight/turn/<slug:key>/plan/", turns.play_plan, name="play_plan"),
    path("fight/turn/<slug:key>/plan/drop/", turns.drop_plan, name="drop_plan"),
    path("fight/next/", turns.next_turn, name="next_turn"),
    path("editor/power/try/", sparring.try_power, name="try_power"),
    path("fight/tv/", tv.tv_link, name="tv_link"),
]

site_urlpatterns = [
    path("tv/<slug:token>/", tv.tv, name="tv"),
]
