from django.urls import URLPattern, URLResolver, include, path

from .views import entrants, organising, playing, printouts, set_up

_of_an_entrant = [
    path("", entrants.entrant, name="night-entrant"),
    path("rename/", entrants.rename, name="night-rename"),
    path("join-two/", entrants.join_two, name="night-join-two"),
    path("withdraw/", entrants.withdraw, name="night-withdraw"),
    path("put-back/", entrants.put_back, name="night-put-back"),
    path("pair/", entrants.pair, name="night-pair"),
    path("stand-in/", entrants.stand_in, name="night-stand-in"),
    path("seat/", entrants.seat, name="night-seat"),
    path("new-phone/", entrants.new_phone, name="night-new-phone"),
    path("new-phone/<token>/", playing.take_place, name="night-take-place"),
]

_of_a_table = [
    path("", organising.result, name="night-result"),
    path("void/", organising.void, name="night-void"),
]

_in_night: list[URLPattern | URLResolver] = [
    path("", playing.night, name="night"),
    path("screen/", playing.screen, name="night-screen"),
    path("standings.csv", playing.standings, name="night-standings"),
    path("invitation.svg", playing.invitation, name="night-invitation"),
    path("print/poster/", printouts.poster, name="night-poster"),
    path("print/standings/", printouts.standings, name="night-print-standings"),
    path("print/tables/<int:number>/", printouts.tables, name="night-print-tables"),
    path("join/", playing.join, name="night-join"),
    path("leave/", playing.leave, name="night-leave"),
    path("partner/", playing.partner, name="night-partner"),
    path("next/", organising.next_round, name="night-next"),
    path("rounds/", organising.rounds, name="night-rounds"),
    path("call-time/", organising.call_time, name="night-call-time"),
    path("cancel-call/", organising.cancel_call, name="night-cancel-call"),
    path("add-time/", organising.add_time, name="night-add-time"),
    path("add/", organising.add, name="night-add"),
    path("results/<int:round_number>/<int:table_number>/", include(_of_a_table)),
    path("players/<int:entrant_id>/", include(_of_an_entrant)),
]

urlpatterns = [
    path("nights/", set_up.nights, name="nights"),
    path("n/<code>/", include(_in_night)),
]
