"""The addresses of sheets."""

from django.urls import path

from characters.sheets.views import deeds, edits, ownership, page

urlpatterns = [
    path("sheets/<slug:key>/check/", deeds.check, name="sheet_check"),
    path("sheets/<slug:key>/skill/try/", deeds.try_skill, name="try_skill"),
    path("sheets/<slug:key>/ability/", deeds.try_ability, name="try_ability"),
    path("sheets/<slug:key>/things/<slug:thing>/wear/", deeds.change_gear, name="change_gear"),
    path("sheets/<slug:key>/things/<slug:thing>/use/", deeds.use_up, name="use_up"),
    path("sheets/<slug:key>/numbers/<slug:name>/edit/", edits.edit_figure, name="edit_figure"),
    path("sheets/<slug:key>/skill/set/", edits.set_skill, name="set_skill"),
    path("sheets/<slug:key>/skill/add/", edits.teach_skill, name="teach_skill"),
    path("sheets/<slug:key>/skill/strike/", edits.strike_use, name="strike_use"),
    path("sheets/<slug:key>/skill/remove/", edits.remove_skill, name="remove_skill"),
    path("sheets/<slug:key>/skill/rename/", edits.rename_skill, name="rename_skill"),
    path("sheets/<slug:key>/skill/specialty/", edits.change_specialty, name="change_specialty"),
    path("sheets/<slug:key>/add/thing/", edits.add_thing, name="add_thing"),
    path("sheets/<slug:key>/things/<slug:thing>/quantity/", edits.quantity, name="change_quantity"),
    path("sheets/<slug:key>/add/trait/", edits.add_trait, name="add_trait"),
    path("sheets/<slug:key>/remove/trait/", edits.remove_trait, name="remove_trait"),
    path("sheets/<slug:key>/add/effect/", edits.add_effect, name="add_effect"),
    path("sheets/<slug:key>/remove/effect/", edits.end_effect, name="end_effect"),
    path(
        "sheets/<slug:key>/revised/<slug:kind>/<slug:entry>/answer/",
        edits.answer_revision,
        name="answer_revision",
    ),
    path("sheets/<slug:key>/rename/", ownership.rename, name="rename_sheet"),
    path("sheets/<slug:key>/story/", ownership.write_story, name="write_story"),
    path("sheets/<slug:key>/notes/", ownership.write_notes, name="write_private_notes"),
    path("sheets/<slug:key>/portrait/set/", ownership.set_portrait, name="set_portrait"),
    path("sheets/<slug:key>/arms/", ownership.shuffle_arms, name="shuffle_arms"),
    path("sheets/<slug:key>/portrait/remove/", ownership.remove_portrait, name="remove_portrait"),
    path("sheets/<slug:key>/lend/", ownership.lend, name="lend"),
    path("sheets/<slug:key>/lend/end/", ownership.end_loan, name="end_loan"),
    path("sheets/<slug:key>/hand-over/", ownership.hand_over, name="hand_over"),
    path("sheets/<slug:key>/retire/", ownership.retire, name="retire"),
    path("sheets/<slug:key>/return/", ownership.return_to_play, name="return_to_play"),
    path("sheets/", page.my_sheet, name="my_sheet"),
    path("sheets/all/", page.character_list, name="characters"),
    path("sheets/<slug:key>/", page.sheet, name="sheet"),
    path("sheets/<slug:key>/print/", page.print_sheet, name="print_sheet"),
    path("sheets/<slug:key>/portrait/", page.portrait, name="portrait"),
    path("sheets/<slug:key>/menu/", page.menu, name="sheet_menu"),
    path("sheets/<slug:key>/numbers/<slug:name>/", page.figure, name="sheet_figure"),
    path("sheets/<slug:key>/attacks/<slug:weapon>/", page.attack, name="sheet_attack"),
    path("sheets/<slug:key>/skill/", page.skill, name="sheet_skill"),
    path("sheets/<slug:key>/skill/matches/", page.matches, name="skill_matches"),
    path("sheets/<slug:key>/things/<slug:thing>/", page.thing, name="sheet_thing"),
    path("sheets/<slug:key>/pick/thing/", page.pick_thing, name="pick_thing"),
    path("sheets/<slug:key>/pick/trait/", page.pick_trait, name="pick_trait"),
    path("sheets/<slug:key>/pick/effect/", page.pick_effect, name="pick_effect"),
    path(
        "sheets/<slug:key>/revised/<slug:kind>/<slug:entry>/", page.revision, name="sheet_revision"
    ),
]
