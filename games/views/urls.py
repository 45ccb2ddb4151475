from django.urls import include, path

from . import manifest, rules

urlpatterns = [
    path("", rules.rules, name="home"),
    path("find/", rules.rules, name="find"),
    path("settings/", rules.rules, name="settings"),
    path("g/<code>/", rules.rules, name="room"),
    path("rules/", rules.rules, name="rules"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("", include("games.views.history_urls")),
]
