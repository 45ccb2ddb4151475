from django.urls import path

from . import accounts, history, replays

urlpatterns = [
    path("history/", history.games, name="history"),
    path("history/statistics/", history.statistics, name="statistics"),
    path("g/<code>/replay/", replays.replay, name="replay"),
    path("g/<code>/<int:number>/replay/", replays.replay, name="replay"),
    path("g/<code>/record.json", replays.record, name="record"),
    path("g/<code>/<int:number>/record.json", replays.record, name="record"),
    path("continue/", accounts.offer_link, name="continue"),
    path("continue/<token>/", accounts.use_link, name="use-link"),
    path("forget/", accounts.forget, name="forget"),
]
