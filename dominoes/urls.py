from django.contrib import admin
from django.urls import include, path

from .health import healthz

urlpatterns = [
    path("", include("games.web.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.days.urls")),
    path("", include("games.learning.urls")),
    path("", include("games.nights.urls")),
    path("", include("games.notifications.urls")),
    path("", include("games.pads.urls")),
    path("", include("games.reviews.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
]

handler400 = "games.web.views.errors.bad_request"
handler403 = "games.web.views.errors.forbidden"
handler404 = "games.web.views.errors.not_found"
handler500 = "games.web.views.errors.server_error"
