from django.urls import include, path

from .views import dialogs, home, lobby, manifest, members, play, rules, settings

_in_room = [
    path("", play.room, name="room"),
    path("act/", play.act),
    path("next/", play.ready),
    path("reveal/", play.reveal),
    path("undo/", play.undo),
    path("hint/", play.hint),
    path("give-up/", play.give_up, name="give-up"),
    path("join/", members.join),
    path("ask/", members.ask),
    path("answer/", members.answer),
    path("leave/", members.leave),
    path("host/", members.host),
    path("stand-in/", members.stand_in),
    path("back/", members.back),
    path("say/", members.say),
    path("start/", lobby.start),
    path("options/", lobby.options),
    path("move-up/", lobby.move_up),
    path("level/", lobby.level),
    path("remove/", lobby.remove),
    path("let-back-in/", lobby.let_back_in),
    path("invitation.svg", lobby.invitation),
    path("scores/", dialogs.scores),
    path("log/", dialogs.log),
    path("result/", dialogs.result),
    path("giving-up/", dialogs.giving_up),
]

urlpatterns = [
    path("g/<code>/", include(_in_room)),
    path("", home.home, name="home"),
    path("games/", home.create, name="create"),
    path("find/", home.find, name="find"),
    path("settings/", settings.edit, name="settings"),
    path("rules/", rules.rules, name="rules"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("", include("games.web.views.history_urls")),
]
