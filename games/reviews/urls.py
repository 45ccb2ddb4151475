from django.urls import path

from . import views

urlpatterns = [
    path("g/<code>/review/", views.review, name="review"),
    path("g/<code>/<int:number>/review/", views.review, name="review"),
]
