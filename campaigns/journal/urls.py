"""The addresses of talk, the journal, undo and overruling."""

from django.urls import path

from campaigns.journal.views import journal, talk, undo

urlpatterns = [
    path("talk/", talk.say, name="talk"),
    path("talk/all/", talk.talk_page, name="talk_page"),
    path("talk/lately/", talk.said_lately, name="said_lately"),
    path("talk/voices/", talk.choose_voice, name="choose_voice"),
    path("talk/read/", talk.read_talk, name="read_talk"),
    path("talk/link/", talk.follow_link, name="follow_link"),
    path("journal/", journal.journal, name="journal"),
    path("journal/recap/", journal.last_evening, name="recap"),
    path("journal/chronicle/", journal.export_chronicle, name="export_chronicle"),
    path("undo/", undo.undo_latest, name="undo"),
    path("overrule/faces/", undo.overrule_dialog, name="overrule_dialog"),
    path("overrule/", undo.overrule_roll, name="overrule_roll"),
    path("fight/faces/", undo.overrule_dialog, name="choose_faces"),
    path("fight/overrule/", undo.overrule_roll, name="overrule"),
]
