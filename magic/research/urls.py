"""The addresses of research."""

from django.urls import path

from magic.research.views import topics, verdicts

urlpatterns = [
    path("magic/casters/<slug:key>/research/", topics.research, name="research"),
    path("magic/casters/<slug:key>/research/declare/", topics.declare_topic, name="declare_topic"),
    path("magic/casters/<slug:key>/research/study/", topics.study_spell, name="study_spell"),
    path("magic/topics/<slug:key>/roll/", topics.roll_research, name="roll_research"),
    path("magic/topics/<slug:key>/go-on/", topics.go_on, name="go_on"),
    path("magic/topics/<slug:key>/shelve/", topics.shelve_topic, name="shelve_topic"),
    path("magic/points/", topics.points_dialog, name="points_dialog"),
    path("magic/points/add/", topics.add_points, name="add_points"),
    path("magic/topics/<slug:key>/verdict/", verdicts.verdict, name="verdict"),
    path("magic/topics/<slug:key>/verdict/give/", verdicts.give_verdict, name="give_verdict"),
]
