"""Keeping a score pad from a browser, and its screens for the tour."""

from tests.browser.nights import post


def open_pad(keeper, names, *rounds, **fields):
    """Open a pad with these rounds' fields on it, and go there. Returns its path."""
    keeper.page.goto("/pads/")
    path = post(keeper, "/pads/", {f"name_{n}": name for n, name in enumerate(names)} | fields)
    if rounds:
        post(keeper, f"{path}rounds/", *({"round": n, **each} for n, each in enumerate(rounds, 1)))
    keeper.page.goto(path)
    return path


def press(screen, keys):
    """Tap these keys of the keypad, where > is Next."""
    for key in keys:
        screen.tap("#next-name" if key == ">" else f".keys [data-key='{key}']")


def tour(visit, names):
    keeper = visit()
    rounds = [{f"points_{n}": (37 * n + 23 * r) % 90 for n in range(8)} for r in range(3)]
    path = open_pad(keeper, names * 2, *rounds, variant="train")
    yield "pad-of-eight", keeper
    keeper.tap("#end-round")
    press(keeper, "14>6+12")
    yield "pad-keypad", keeper
    keeper.tap("[data-closes]")
    post(keeper, f"{path}link/", {})
    keeper.page.goto(f"{path}manage/")
    yield "pad-manage", keeper
    capicua = {
        "end": "out",
        "seat": 0,
        "pips_1": 14,
        "pips_2": 9,
        "pips_3": 20,
        "finish": "capicua",
    }
    path = open_pad(keeper, names, capicua, {"points_1": 41}, {"points_0": 140}, style="dominican")
    yield "pad-won", keeper
