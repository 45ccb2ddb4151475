from django.urls import path

from . import views

urlpatterns = [
    path("learn/first/", views.first_round, name="first-round"),
    path("learn/lessons/<slug:lesson>/<int:step>/", views.lesson, name="lesson"),
    path("learn/puzzles/", views.next_puzzle, name="puzzles"),
    path("learn/puzzles/<slug:name>/", views.puzzle, name="puzzle"),
    path("learn/mistakes/", views.next_mistake, name="mistakes"),
    path("learn/mistakes/<int:number>/", views.mistake, name="mistake"),
]
