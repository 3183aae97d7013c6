"""The addresses of reminders."""

from django.urls import path

from adventures.reminders import views

urlpatterns = [
    path("reminders/new/", views.reminder_dialog, name="reminder_dialog"),
    path("reminders/", views.set_reminder, name="set_reminder"),
    path("reminders/<slug:key>/cancel/", views.cancel_reminder, name="cancel_reminder"),
    path("results/<slug:key>/go-on/", views.go_on, name="resume_clock"),
]
