from django.contrib import admin
from django.urls import include, path

from .health import healthz

urlpatterns = [
    path("", include("games.views.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
]

handler400 = "games.views.errors.bad_request"
handler403 = "games.views.errors.forbidden"
handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
