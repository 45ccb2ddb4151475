from games.engine import Tile, parse_action
from games.engine.boards.line import Line, SpinnerLine


def line(actions, kind=Line):
    board = kind()
    for text in actions.split(","):
        board = board.lay(parse_action(text))
    return board


def choices(board, tile):
    return [str(play) for play in board.choices(Tile.parse(tile))]


def test_equal_ends_are_one_choice_which_extends_the_shorter_arm():
    assert choices(line("6-5, 6-4 left, 5-4 left"), "5-1") == ["5-1 right"]


def test_a_tile_that_fits_two_numbers_is_a_real_choice():
    assert choices(line("6-5, 6-4 left"), "5-4") == ["5-4 left", "5-4 right"]


def test_the_count_follows_the_spinner_as_its_arms_open():
    plays = ["5-5", "5-0 left", "5-3 right", "5-2 up", "2-2 up"]
    counts = [line(",".join(plays[:n]), SpinnerLine).count for n in range(1, 6)]
    assert counts == [(5, 5), (0, 10), (0, 3), (0, 3, 2), (0, 3, 4)]


def test_an_unstarted_arm_and_an_end_of_the_same_number_are_different_choices():
    board = line("5-5, 5-0 left, 5-3 right, 3-1 right, 5-1 right", SpinnerLine)
    assert choices(board, "5-2") == ["5-2 right", "5-2 up"]
