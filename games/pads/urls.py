from django.urls import include, path

from .views import keeping, reading, set_up, writing

_of_a_pad = [
    path("", reading.pad, name="pad"),
    path("sheet.csv", reading.sheet, name="pad-sheet"),
    path("print/", reading.printout, name="pad-print"),
    path("invitation.svg", reading.invitation, name="pad-invitation"),
    path("rounds/", writing.end_round, name="pad-rounds"),
    path("rounds/<int:number>/", writing.one_round, name="pad-round"),
    path("rounds/<int:number>/remove/", writing.remove, name="pad-remove"),
    path("plays/", writing.add_play, name="pad-plays"),
    path("manage/", keeping.manage, name="pad-manage"),
    path("link/", keeping.make_link, name="pad-make-link"),
    path("link/cancel/", keeping.cancel_link, name="pad-cancel-link"),
    path("write/<token>/", keeping.join, name="pad-join"),
    path("close/", keeping.close, name="pad-close"),
    path("reopen/", keeping.reopen, name="pad-reopen"),
    path("delete/", keeping.delete, name="pad-delete"),
    path("again/", keeping.again, name="pad-again"),
]

urlpatterns = [
    path("pads/", set_up.pads, name="pads"),
    path("pads/from-play/", set_up.from_play, name="pad-from-play"),
    path("p/<code>/", include(_of_a_pad)),
]
