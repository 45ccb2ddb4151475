from django.urls import URLPattern, URLResolver, include, path

from .real_tiles import own_table, round_results
from .seasons import views as seasons
from .views import deputies, entrants, organising, playing, printouts, roster, set_up

_of_an_entrant = [
    path("", entrants.entrant, name="night-entrant"),
    path("rename/", entrants.rename, name="night-rename"),
    path("join-two/", entrants.join_two, name="night-join-two"),
    path("withdraw/", entrants.withdraw, name="night-withdraw"),
    path("put-back/", entrants.put_back, name="night-put-back"),
    path("pair/", entrants.pair, name="night-pair"),
    path("stand-in/", entrants.stand_in, name="night-stand-in"),
    path("seat/", entrants.seat, name="night-seat"),
    path("byes/<int:round_number>/void/", entrants.void_bye, name="night-void-bye"),
    path("new-phone/", entrants.new_phone, name="night-new-phone"),
    path("new-phone/<token>/", playing.take_place, name="night-take-place"),
]

_of_a_table = [
    path("", organising.result, name="night-result"),
    path("void/", organising.void, name="night-void"),
    path("link.svg", own_table.link_as_qr, name="night-table-qr"),
]

_of_a_real_table = [
    path("", own_table.own_table, name="night-table"),
    path("<token>/", own_table.own_table, name="night-table-link"),
]

_of_the_deputy = [
    path("", deputies.deputy, name="night-deputy"),
    path("dismiss/", deputies.dismiss, name="night-dismiss-deputy"),
    path("link/<token>/", deputies.accept, name="night-accept-deputy"),
]

_in_night: list[URLPattern | URLResolver] = [
    path("", playing.night, name="night"),
    path("screen/", playing.screen, name="night-screen"),
    path("standings.csv", playing.standings, name="night-standings"),
    path("invitation.svg", playing.invitation, name="night-invitation"),
    path("print/poster/", printouts.poster, name="night-poster"),
    path("print/standings/", printouts.standings, name="night-print-standings"),
    path("print/tables/<int:number>/", printouts.tables, name="night-print-tables"),
    path("print/slips/<int:number>/", own_table.slips, name="night-print-slips"),
    path("rounds/<int:number>/", playing.round_of_games, name="night-round"),
    path("join/", playing.join, name="night-join"),
    path("leave/", playing.leave, name="night-leave"),
    path("partner/", playing.partner, name="night-partner"),
    path("next/", organising.next_round, name="night-next"),
    path("rounds/", organising.rounds, name="night-rounds"),
    path("call-time/", organising.call_time, name="night-call-time"),
    path("cancel-call/", organising.cancel_call, name="night-cancel-call"),
    path("add-time/", organising.add_time, name="night-add-time"),
    path("add/", roster.add, name="night-add"),
    path("who-came/", roster.attendance, name="night-attendance"),
    path("again/", seasons.again, name="night-again"),
    path("second-organiser/", include(_of_the_deputy)),
    path("results/<int:round_number>/", round_results.round_results, name="night-results"),
    path("tables/<int:round_number>/<int:table_number>/", include(_of_a_real_table)),
    path("results/<int:round_number>/<int:table_number>/", include(_of_a_table)),
    path("players/<int:entrant_id>/", include(_of_an_entrant)),
]

_in_season = [
    path("", seasons.season, name="season"),
    path("standings.csv", seasons.standings, name="season-standings"),
    path("print/", seasons.printout, name="season-print"),
    path("join-two/", seasons.join_two, name="season-join-two"),
]

urlpatterns = [
    path("nights/", set_up.nights, name="nights"),
    path("n/<code>/", include(_in_night)),
    path("s/<code>/", include(_in_season)),
]
