"""The addresses of the adventures, and of going through one."""

from django.urls import path

from adventures.scenes import views

urlpatterns = [
    path("world/adventures/", views.index, name="adventures"),
    path("world/adventures/starter/", views.take_starter, name="take_starter_adventure"),
    path("world/adventures/move/", views.move, name="move_page"),
    path("world/adventures/<slug:key>/outline/", views.outline, name="outline"),
    path("world/adventures/<slug:key>/arrange/", views.arrange, name="arrange_adventure"),
    path("world/<slug:key>/look/", views.look_ahead, name="look_ahead"),
    path("world/<slug:key>/go/", views.go, name="go_to_scene"),
    path("world/<slug:key>/leave/", views.leave, name="leave_scene"),
    path("world/<slug:key>/visited/", views.mark, name="mark_visited"),
]
