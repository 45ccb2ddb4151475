from django.urls import path

from . import views

urlpatterns = [
    path("push/", views.push, name="push"),
    path("push/off/", views.turn_off, name="push_off"),
    # Browsers keep this address, and it must be at the root to reach every page.
    path("service-worker.js", views.service_worker, name="service_worker"),
]
