"""The addresses of called rolls, gates and dilemmas."""

from django.urls import path

from characters.prompts import views

urlpatterns = [
    path("calls/new/", views.call_dialog, name="call_dialog"),
    path("calls/", views.call_for_roll, name="call_for_roll"),
    path("calls/<slug:key>/roll/", views.answer_call, name="answer_call"),
    path("calls/<slug:key>/rest/", views.roll_for_the_rest, name="roll_for_the_rest"),
    path("gates/new/", views.gate_dialog, name="gate_dialog"),
    path("gates/", views.set_gate, name="set_gate"),
    path("gates/<slug:key>/try/", views.try_gate, name="try_gate"),
    path("gates/<slug:key>/leave/", views.leave_gate, name="leave_gate"),
    path("dilemmas/new/", views.dilemma_dialog, name="dilemma_dialog"),
    path("dilemmas/", views.put_dilemma, name="put_dilemma"),
    path("dilemmas/<slug:key>/choose/", views.choose_option, name="choose_option"),
    path("dilemmas/<slug:key>/again/", views.put_dilemma_again, name="put_dilemma_again"),
    path("prompts/<slug:key>/clear/", views.clear_prompt, name="clear_prompt"),
]
