"""Games over weeks on two servers. The test moves the clock by moving every due time back."""

from asyncio import gather, to_thread
from contextlib import ExitStack

import pytest

from tests.hosting import stored
from tests.hosting.browsers import Browser, Shown
from tests.notifications.push_service import PushService
from tests.servers import Server, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]

DAY = 24
MOVES = """SELECT action, chooser FROM games_move JOIN games_round ON round_id = games_round.id
JOIN games_game ON game_id = games_game.id JOIN games_room ON room_id = games_room.id
WHERE code = '{}' AND action NOT IN ('draw', 'pass', 'done') ORDER BY games_move.id"""


class Site:
    def __init__(self, database, servers):
        self.database, self.servers, self.hours = database, servers, 0

    def pass_hours(self, hours):
        self.hours += hours
        for table in ("games_room", "games_notification"):
            self.query(f"UPDATE {table} SET due_at = due_at - interval '{hours} hours'")

    def restart(self, down_for=0):
        for server in self.servers:
            server.kill()
        self.pass_hours(down_for)
        for server in [server.launch() for server in self.servers]:
            server.ready()

    def query(self, sql):
        return stored.query(self.database, sql)


class Game:
    """People who open the table only to move, and send each move to both servers at once."""

    def __init__(self, site, people):
        self.site, self.laid = site, []
        ports = [server.port for server in site.servers]
        self.people = [[Browser(port) for port in ports] for _ in range(people)]
        for first, second in self.people:
            second.cookies = first.cookies

    async def begin(self, **options):
        host, *guests = [browsers[0] for browsers in self.people]
        self.code = await host.open_room(mode="online", players=len(self.people), **options)
        for guest in guests:
            await guest.post(f"/g/{self.code}/join/", name="Guest")
        return self

    async def settled(self):
        """The seat waited for and its hours left, once the clock is done. None at the end."""
        sql = f"""SELECT turn, extract(epoch FROM due_at - now()) / 3600 FROM games_room
        WHERE code = '{self.code}' AND (due_at IS NULL OR due_at > now() + interval '1 hour')"""
        [(seat, hours)] = await to_thread(wait_for, lambda: self.site.query(sql), 60)
        return hours and (seat, round(hours))

    async def move(self):
        if waiting := await self.settled():
            browsers = self.people[waiting[0]]
            shown = Shown.of((await browsers[0].get(f"/g/{self.code}/")).text)
            fields = {"action": shown.actions[0], "version": shown.version}
            answers = await gather(*(b.post(f"/g/{self.code}/act/", **fields) for b in browsers))
            assert sorted(answer.status for answer in answers) == [200, 409]
            self.laid += [fields["action"]] * (fields["action"] != "done")
        return await self.settled()

    def stored(self, chooser):
        moves = self.site.query(MOVES.format(self.code))
        return [action for action, by in moves if by == chooser]

    async def close(self):
        await gather(*(browser.close() for browsers in self.people for browser in browsers))


@pytest.fixture
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture
def site(postgres, redis, push_service, tmp_path):
    database = postgres.new_database()
    shared = {"DATABASE_URL": database, "REDIS_URL": redis.url}
    with ExitStack() as stack:
        pair = [
            Server(tmp_path, DOMINOES_PUSH_SERVICES=push_service.origin, **shared) for _ in "12"
        ]
        for server in pair:
            stack.callback(server.launch().kill)
        yield Site(database, [server.ready() for server in pair])


async def test_two_games_last_for_weeks_and_each_move_is_made_once(site, push_service, tidy):
    two = await tidy(Game(site, 2)).begin(days=3, target="single", pace="instant")
    five = await tidy(Game(site, 5)).begin(days=7, variant="train", rounds=1, pace="instant")
    inboxes = [push_service.inbox() for _ in two.people]
    for (browser, _), inbox in zip(two.people, inboxes, strict=True):
        assert (await browser.post("/push/", **inbox.fields)).status < 300

    async def both_move():
        return await gather(two.move(), five.move())

    (seat, _), (of_five, _) = await both_move()
    await to_thread(site.restart, down_for=4 * DAY)
    assert [await two.settled(), await five.settled()] == [(seat, 6), (of_five, 3 * DAY)]
    assert two.stored("time-out") == []

    (seat, _), _ = await both_move()
    for hours in (DAY, 1.5 * DAY):  # The turn, and then the one reminder.
        inboxes[seat].calls.clear()
        site.pass_hours(hours)
        await to_thread(wait_for, lambda: inboxes[seat].calls)
    assert "still your turn" in inboxes[seat].take()[-1][0]

    # A server that has only just started would take this for an outage, and give six hours more.
    while not two.stored("time-out"):
        site.pass_hours((await two.settled())[1] + 0.1)
        await two.settled()
    assert len(two.stored("time-out")) == 1

    while any(await both_move()):
        site.pass_hours(DAY)
        if len(five.laid) == 20:
            await to_thread(site.restart)
    assert site.hours > 21 * DAY
    assert [game.stored("person") for game in (two, five)] == [two.laid, five.laid]
    assert site.query("SELECT status FROM games_game") == [("finished",)] * 2
