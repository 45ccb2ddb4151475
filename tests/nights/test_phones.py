"""A player on another phone: moved to it, borrowing it, or entered twice."""

import pytest

from games import snapshots
from games.models import Entrant, Member, Player, Seat, SeatChange
from games.services import moderation
from games.services.people import accounts
from tests.markup import texts, tiles_named, words
from tests.nights.running import QUICK, Evening, finish_round, play_out
from tests.tables import Person, fall_silent, start_next_round

pytestmark = pytest.mark.django_db


def is_stored(name):
    models = (Entrant, Seat, SeatChange, Member, Player)
    return any(model.objects.filter(name=name).exists() for model in models)


def hand_shown(code, seat, person):
    return tiles_named(person.get(code), snapshots.load(code).position.view(seat).hand)


def join_two(evening, one, other):
    route, other_id = evening.about(one, "join-two"), evening.night.entrant_of(other.id).id
    question = evening.post(evening.organiser, route, other=other_id)
    assert "This cannot be undone." in words(question)
    assert evening.night.entrants.get(other_id)
    for _ in range(2):
        evening.do(route, other=other_id, sure="on")


class TestMoving:
    @pytest.mark.parametrize("phone", ["old", "new"])
    @pytest.mark.parametrize("remove", [accounts.forget, moderation.blank_player])
    def test_either_phone_takes_the_name_out_of_the_whole_night(self, phone, remove):
        evening = Evening(**QUICK).start().play()
        old = evening.people[0]
        first_game = evening.table_of(old).room_code
        new = evening.move(old, Person())
        evening.start().play()
        remove({"old": old, "new": new}[phone].id)
        assert not is_stored("P0")
        assert "P0" not in evening.organiser.get(first_game, "record.json").text
        assert "P0" not in words(evening.organiser.get(first_game))
        assert evening.standings()["Unnamed player"][1] == 2

    def test_a_phone_that_was_linked_since_still_forgets_the_name(self, ann):
        evening = Evening(**QUICK).start().play()
        old = evening.people[0]
        evening.move(old, Person())
        old.client.post(f"/continue/{accounts.issue_link(ann.id)}/")
        accounts.forget(ann.id)
        assert not is_stored("P0")

    def test_it_is_announced_at_the_table_and_on_the_old_phone(self):
        evening = Evening().start()
        table = evening.night.tables[0]
        old, rival = evening.at(table)
        evening.move(old, Person())
        news = f"The organiser has moved {old.name} to another phone."
        assert news in words(rival.get(table.room_code))
        assert f"The place of {old.name} is no longer on this phone" in words(evening.get(old))
        finish_round(table.room_code)
        assert news not in words(rival.get(table.room_code))

    def test_giving_up_just_after_is_not_laid_at_the_organisers_door(self):
        evening = Evening(players=4).start()
        old, rival, *_ = evening.at(table := evening.night.tables[0])
        evening.do("leave", by=evening.move(old, Person()))
        assert texts(rival.get(table.room_code), "#notice")[0].startswith(f"{old.name} gave up.")

    def test_an_organiser_cannot_move_anyone_at_their_own_table_in_mid_round(self):
        evening, spy = Evening(3, target=250), Person()
        olga = evening.organiser
        evening.do("join", name="Olga").people.append(olga)
        links = {person: evening.new_phone_link(person) for person in evening.people}
        table = evening.start().table_of(olga)
        [rival] = set(evening.at(table)) - {olga}
        assert evening.get(olga, evening.about(rival, "new-phone/")).status_code == 409
        assert spy.client.post(links[rival]).status_code == 409
        assert evening.night.entrant_of(rival.id)
        elsewhere = next(each for each in evening.people if each not in (olga, rival))
        evening.move(elsewhere, Person())
        finish_round(table.room_code)
        evening.move(rival, spy)

    @pytest.mark.parametrize("lender_has", ["not played", "played", "been withdrawn"])
    def test_whoever_lends_a_phone_keeps_their_place_and_can_have_it_back(self, lender_has):
        evening = Evening(**QUICK)
        borrower, lender = evening.people[:2]
        if lender_has != "not played":
            evening.start().play()
        route = evening.about(lender)
        if lender_has == "been withdrawn":
            evening.do(f"{route}withdraw")
        before, link = evening.standings(), evening.new_phone_link(borrower)
        assert "P1 keeps their place" in words(lender.client.get(link))
        assert lender.client.post(link).status_code == 302
        assert (evening.night.entrant_of(lender.id).name, evening.standings()) == ("P0", before)
        evening.do(f"{route}put-back")
        back = evening.get(evening.organiser, f"{route}new-phone/").context["link"]
        assert lender.client.post(back).status_code == 302
        assert (evening.night.entrant_of(lender.id).name, evening.standings()) == ("P1", before)
        accounts.forget(lender.id)
        assert "P0" in evening.standings()
        assert not is_stored("P1")


class TestLentPhones:
    @pytest.mark.parametrize("whose", ["a player's", "the organiser's"])
    def test_one_that_is_linked_to_another_device_is_refused(self, whose):
        evening = Evening()
        lender = evening.people[1] if whose == "a player's" else evening.organiser
        Person().client.post(f"/continue/{accounts.issue_link(lender.id)}/")
        page = lender.client.post(evening.new_phone_link(evening.people[0]))
        assert (page.status_code, "would see the tiles" in words(page)) == (409, True)

    def test_forget_me_there_takes_both_names_and_nobodys_place(self):
        evening = Evening(**QUICK).start().play()
        lender = evening.move(*evening.people[:2])
        accounts.forget(lender.id)
        assert (is_stored("P0"), is_stored("P1"), len(evening.night.present)) == (False, False, 4)

    def test_one_that_two_players_have_moved_from_forgets_both(self):
        evening = Evening(**QUICK).start().play()
        tablet = evening.people[0]
        evening.move(tablet, Person())
        evening.do("join", by=tablet, name="Cy").move(tablet, Person())
        accounts.forget(tablet.id)
        assert (is_stored("P0"), is_stored("Cy")) == (False, False)

    def test_an_organiser_who_has_had_theirs_back_does_not_play_at_the_borrowers_table(self):
        evening = Evening()
        own = evening.move(evening.move(evening.people[0], evening.organiser), Person())
        assert evening.start().room_of(evening.move(own, Person()))


class TestLatecomers:
    def test_a_name_is_forgotten_in_a_game_whose_seat_went_to_one(self):
        evening = Evening().start()
        table, late = evening.night.tables[0], evening.arrive()
        old = evening.at(table)[0]
        new = evening.move(old, Person())
        fall_silent(table.room_code, new, 8)
        evening.do(evening.about(late, "seat"), table=table.id, seat=0).do("leave", by=new)
        late.get(table.room_code)
        assert not evening.night.tables[0].places[0].unattended
        accounts.forget(new.id)
        assert not is_stored(old.name)

    @pytest.mark.parametrize("had_looked", [True, False])
    def test_they_get_the_tiles_only_of_someone_who_never_looked(self, had_looked):
        evening = Evening(target=250).start()
        table, late = evening.night.tables[0], evening.arrive()
        code, (away, rival) = table.room_code, evening.at(table)
        if had_looked:
            away.get(code)
        fall_silent(code, away, 8)
        evening.do(evening.about(late, "seat"), table=table.id, seat=0)
        assert bool(hand_shown(code, 0, late)) != had_looked
        assert f"has given the seat of {away.name} to P4." in words(rival.get(code))
        phone = evening.move(late, Person())
        assert bool(hand_shown(code, 0, phone)) != had_looked
        finish_round(code)
        start_next_round(code)
        assert len(hand_shown(code, 0, phone)) == 7

    def test_one_who_sits_down_beside_the_odd_player_stays_their_partner(self):
        evening = Evening(5, pairing="pairs", **QUICK).start()
        odd, _, late = evening.people[4], evening.arrive(), evening.arrive()
        table = evening.table_of(odd)
        beside = (evening.at(table).index(odd) + 2) % 4
        evening.do(evening.about(late, "seat"), table=table.id, seat=beside)
        seated = evening.at(evening.settle().start().table_of(odd))
        assert seated[(seated.index(odd) + 2) % 4] is late


class TestDoubles:
    def test_the_desk_points_one_out_until_a_name_is_changed(self):
        evening = Evening()
        again = evening.arrive("p0")
        assert "P0 and p0 2 may be one person" in words(evening.get(evening.organiser))
        assert "There is already a player called P0" in words(evening.get(again))
        evening.do(evening.about(again, "rename"), name="Pia")
        assert not texts(evening.get(evening.organiser), ".double")
        assert "already a player" not in words(evening.get(again))

    @pytest.mark.slow
    @pytest.mark.parametrize("by", ["desk", "link"])
    @pytest.mark.parametrize("pairing", ["singles", "pairs", "changing"])
    def test_joined_in_play_they_have_one_game_and_nobody_a_free_win(self, pairing, by):
        evening = Evening(7, pairing=pairing, **QUICK).start().play()
        old, again = evening.people[0], evening.arrive("P0")
        evening.start()
        if by == "desk":
            join_two(evening, old, again)
        else:
            evening.move(old, again, same="yes")
        night = evening.night
        assert (night.entrant_of(again.id).name, night.entrant_of(old.id)) == ("P0", None)
        assert len(night.tables_playing) == len(night.current_tables)
        assert snapshots.load(evening.room_of(again)).sight(again.id).view.hand
        assert not is_stored("P0 2")
        assert [row[1] for row in evening.play().standings().values()] == [2] * 7
        accounts.forget(old.id)
        assert not is_stored("P0")

    def test_a_win_that_came_of_withdrawing_the_double_is_void(self):
        evening = Evening(7, rounds_of_games=20, **QUICK)
        old, again = evening.people[0], evening.arrive("P0")
        while evening.start().table_of(old) == evening.table_of(again):
            evening.settle()
        table = evening.table_of(old)
        evening.do(evening.about(old, "withdraw"), sure="on")
        assert evening.table_of(old).counts
        join_two(evening, again, old)
        assert not next(each for each in evening.night.tables if each.id == table.id).counts
        assert not evening.night.entrant_of(again.id).absence

    def test_of_two_games_in_a_round_the_one_that_was_played_is_kept(self):
        evening = Evening(7, rounds_of_games=20, **QUICK)
        old, again = evening.people[0], evening.arrive("P0")
        while evening.start().table_of(old) == evening.table_of(again):
            evening.settle()
        played = evening.table_of(old)
        old.get(played.room_code)
        play_out(played.room_code)
        evening.do("next", round=played.round + 1, cut_short=1)
        join_two(evening, old, again)
        kept = next(table for table in evening.night.tables if table.id == played.id)
        assert kept.place_of(evening.night.entrant_of(again.id))

    def test_a_link_joins_nobody_of_another_name(self):
        evening = Evening()
        evening.move(*evening.people[:2], same="yes")
        assert len(evening.standings()) == 4


class TestNames:
    @pytest.mark.parametrize("by", ["organiser", "player"])
    def test_a_mistyped_one_is_corrected_in_every_game(self, by):
        evening = Evening(**QUICK).start().play()
        phone = evening.move(evening.people[0], Person())
        evening.start()
        if by == "organiser":
            evening.do(evening.about(phone, "rename"), name=" Pia ")
        else:
            evening.do("join", by=phone, name="Pia")
        assert evening.standings()["Pia"][1] == 1
        assert snapshots.load(evening.room_of(phone)).room.seats_of(phone.id)[0].name == "Pia"
        assert not SeatChange.objects.filter(name="P0").exists()

    def test_one_that_an_old_phone_forgot_can_be_given_again(self):
        evening = Evening().start()
        old = evening.people[0]
        new = evening.move(old, Person())
        accounts.forget(old.id)
        evening.do("join", by=new, name="Pia")
        assert snapshots.load(evening.room_of(new)).room.seats_of(new.id)[0].name == "Pia"

    @pytest.mark.parametrize(("name", "status"), [("p1", 409), ("x" * 99, 422)])
    def test_one_that_will_not_do_is_explained_and_kept(self, name, status):
        evening = Evening()
        route = evening.about(evening.people[0], "rename")
        page = evening.post(evening.organiser, route, name=name)
        assert (page.status_code, f'value="{name}"' in page.text) == (status, True)
        assert texts(page, ".errorlist")
        assert "P0" in evening.standings()
