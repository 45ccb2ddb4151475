from django.urls import URLPattern, URLResolver, include, path

from . import organising, playing, set_up

_of_an_entrant = [
    path("", organising.entrant, name="night-entrant"),
    path("withdraw/", organising.withdraw, name="night-withdraw"),
    path("put-back/", organising.put_back, name="night-put-back"),
    path("pair/", organising.pair, name="night-pair"),
    path("stand-in/", organising.stand_in, name="night-stand-in"),
    path("seat/", organising.seat, name="night-seat"),
    path("new-phone/", organising.new_phone, name="night-new-phone"),
    path("new-phone/<token>/", playing.take_place, name="night-take-place"),
]

_in_night: list[URLPattern | URLResolver] = [
    path("", playing.night, name="night"),
    path("screen/", playing.screen, name="night-screen"),
    path("standings.csv", playing.standings, name="night-standings"),
    path("invitation.svg", playing.invitation, name="night-invitation"),
    path("join/", playing.join, name="night-join"),
    path("leave/", playing.leave, name="night-leave"),
    path("partner/", playing.partner, name="night-partner"),
    path("next/", organising.next_round, name="night-next"),
    path("rounds/", organising.rounds, name="night-rounds"),
    path("call-time/", organising.call_time, name="night-call-time"),
    path("add-time/", organising.add_time, name="night-add-time"),
    path("add/", organising.add, name="night-add"),
    path("results/<int:round_number>/<int:table_number>/", organising.result, name="night-result"),
    path("players/<int:entrant_id>/", include(_of_an_entrant)),
]

urlpatterns = [
    path("nights/", set_up.nights, name="nights"),
    path("n/<code>/", include(_in_night)),
]
