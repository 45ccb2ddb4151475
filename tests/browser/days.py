"""Games over days in a browser, and their part of the tour."""

from games.engine import Rules
from tests.browser.staging import amend, find, has_a_real_choice, stage

NEVER_LOOKED = "UPDATE games_member SET looked_at = NULL WHERE room_id = {room}"
IN_THREE_DAYS = "UPDATE games_room SET due_at = datetime('now', '+3 days') WHERE id = {room}"
NOTE = "Well, that was the only one I had. Your turn, and no peeking at the boneyard this time!"


def is_mid_round(now):
    return len(now.board.laid) > 5 and has_a_real_choice(now)


def begin(ann, bo, names):
    """Ann is to move in the middle of a round, and Bo's page is open on it."""
    ann.start("online", name=names[0], days=3)
    bo.sit(ann.code, names[1])
    amend(stage(ann, find(Rules(), is_mid_round)), IN_THREE_DAYS)
    bo.page.reload()


def come_back(screen):
    """Open the table as someone who has seen none of the game."""
    screen.set_hidden(True)
    return amend(screen, NEVER_LOOKED)


def write_note(screen, text=NOTE):
    screen.tap("#notes")
    screen.page.fill("#note-text", text)
    with screen.page.expect_navigation():
        screen.page.keyboard.press("Enter")


def tour(visit, names):
    ann, bo = visit(), visit()
    begin(ann, bo, names)
    ann.page.keyboard.press("Escape")
    write_note(ann)
    ann.move()
    yield "days-waiting", ann
    yield "days-news", come_back(bo)
    bo.page.keyboard.press("Escape")
    bo.tap("#notes")
    bo.page.wait_for_selector("#sheet[open]")
    yield "days-notes", bo
    late = 'UPDATE games_seat SET missed_turns = 3 WHERE game_id = {game} AND "index" = 1'
    amend(ann, late).page.keyboard.press("Escape")
    yield "days-overdue", ann
    ann.page.goto("/you/friends/")
    yield "days-friends", ann
    ann.tap(".friends button")
    ann.reach("lobby")
    yield "days-lobby", ann
    bo.page.goto("/")
    yield "days-home", bo
