"""Score pads, nights and seasons."""

from games.models import Night
from games.nights import table_links
from games.nights.seasons.loading import load_season
from tests.nights.running import QUICK, Evening, RealEvening
from tests.pads.keeping import KeptPad, out
from tests.tables import Person


def pads(site):
    pad, bo, last = site.pad, Person("Bo"), site.pad_rounds + 1
    for route in ("", "sheet.csv", "print/", "invitation.svg", "rounds/1/", "manage/"):
        pad.get(route)
    pad.enter(out(0, 0, 9)).write(f"rounds/{last}/remove", version=pad.facts.round(last).version)
    pad.write("manage", name_0="Ann", name_1="Bo").write("link")
    bo.client.get(link := pad.facts.writers_path)
    bo.client.post(link)
    pad.write("link/cancel").write("close").write("reopen")
    bo.client.post("/pads/from-play/", {"variant": "fives", "mode": "pad"})
    KeptPad(bo, variant="fives").write("plays", round=1, points_0=10).write("close").write("again")
    KeptPad(bo).write("delete")


def night(site):
    evening = Evening(site.club_size + 1, rounds_of_games=3, **QUICK)
    olga, first, second = evening.organiser, *evening.people[:2]
    evening.do("rounds", rounds_of_games=4).do(evening.about(first, "rename"), name="Pat")
    evening.start().settle().start()
    pages = "screen/ standings.csv invitation.svg print/poster/ print/standings/ print/tables/1/"
    for route in ("", *pages.split(), "rounds/1/", "results/1/1/", evening.about(first)):
        evening.get(olga, route)
    evening.do("call-time", round=2)
    evening.do("add-time").do("cancel-call", round=2).do("results/1/2/void")
    evening.do(evening.about(second, "stand-in"))
    late = evening.arrive()
    table = next(each for each in evening.night.tables_playing if None in evening.at(each))
    seat = evening.at(table).index(None)
    evening.do(evening.about(late, "seat"), table=table.id, seat=seat)
    evening.do(evening.about(second, "withdraw"), sure="on").do(evening.about(second, "put-back"))
    phone = Person()
    phone.client.get(link := evening.new_phone_link(second))
    phone.client.post(link)
    evening.do("leave", by=evening.arrive())


def real_tiles(site):
    evening, bo = RealEvening(site.club_size, pairing="pairs"), Person("Bo")
    olga, ids = evening.organiser, list(evening.night.entrants)
    evening.do(f"players/{ids[0]}/pair", partner=ids[1])
    evening.do(f"players/{ids[2]}/join-two", other=ids[3], sure="on")
    evening.get(olga, "who-came/")
    evening.do("who-came", name="Late").do("partner", by=evening.arrive(), partner=ids[4])
    evening.get(olga, "second-organiser/")
    token = evening.do("second-organiser").night.deputy_token
    evening.get(bo, f"second-organiser/link/{token}/")
    evening.do(f"second-organiser/link/{token}", by=bo, name="Bo").do("second-organiser/dismiss")
    evening.start()
    for route in ("results/1/", "print/slips/1/", "results/1/1/link.svg", "tables/1/1/"):
        evening.get(olga, route)
    link = table_links.link_to(evening.night, evening.night.tables_of(1)[0])
    bo.client.get(link)
    bo.client.post(link, {"score_0": 100, "score_1": 40})
    evening.settle()
    odd = RealEvening(site.club_size + 1).start()
    odd.do(f"players/{odd.night.byes_of(1)[0].id}/byes/1/void")


def season(site):
    client, latest = site.season.organiser.client, site.season
    code = Night.objects.get(code=latest.code).season.code
    for route in ("", "standings.csv", "print/"):
        client.get(f"/s/{code}/{route}")
    site.season = evening = latest.again().do("add", name=f"Guest {latest.code}")
    kept, *_, guest = sorted(load_season(code).regulars)
    client.post(f"/s/{code}/join-two/", {"kept": kept, "other": guest, "sure": "on"})
    evening.start().settle()


VISITS = pads, night, real_tiles, season
