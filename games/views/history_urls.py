from django.urls import path

from .rules import rules

urlpatterns = [
    path("history/", rules, name="history"),
    path("continue/", rules, name="continue"),
    path("forget/", rules, name="forget"),
    path("g/<code>/<int:number>/replay/", rules, name="replay"),
]
