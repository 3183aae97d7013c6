"""The addresses of showing, of the handouts and of the backdrops."""

from django.urls import path

from campaigns.stage import views

urlpatterns = [
    path("show/", views.new_dialog, name="show_dialog"),
    path("show/new/", views.show_new, name="show_new"),
    path("show/clear/", views.clear, name="clear_scene"),
    path("show/<slug:kind>/<slug:key>/", views.source_dialog, name="show_source_dialog"),
    path("show/<slug:kind>/<slug:key>/now/", views.show_source, name="show_source"),
    path("world/<slug:key>/passages/", views.passages, name="passages"),
    path("showings/<slug:key>/take-back/", views.take_back_showing, name="take_back_showing"),
    path("handouts/", views.handouts, name="handouts"),
    path("handouts/<slug:key>/", views.handout, name="handout"),
    path("handouts/<slug:key>/picture/", views.picture, name="handout_picture"),
    path("handouts/<slug:key>/show/", views.again_dialog, name="show_again_dialog"),
    path("handouts/<slug:key>/show/now/", views.show_again, name="show_again"),
    path("handouts/<slug:key>/take-back/", views.take_back_handout, name="take_back_handout"),
]

site_urlpatterns = [
    path("backdrops/<slug:name>/<slug:light>.svg", views.backdrop, name="backdrop"),
]
