"""Running a club night from a browser, and its screens for the tour."""

from urllib.parse import urlsplit

from tests.browser.staging import amend

POST = """async ([path, forms]) => {
    const headers = {"X-CSRFToken": /csrftoken=([^;]+)/.exec(document.cookie)[1]};
    let address;
    for (const fields of forms) {
        const body = new URLSearchParams(fields);
        const response = await fetch(path, {method: "POST", headers, body});
        if (!response.ok) throw new Error(`${path} answered ${response.status}`);
        address = response.url;
    }
    return address;
}"""

CROWD = [
    f"{first} {last}"
    for last in ("Reyes", "Okafor", "Li", "Brown", "Santiago", "Patel", "Novak", "Díaz")
    for first in ("Ana", "Winston", "Mei", "José", "Grace", "Omar", "Marisol", "Tom")
]


def post(screen, path, *forms):
    """Send each form as the page's own would be sent. Returns the path that the last led to."""
    return urlsplit(screen.page.evaluate(POST, [path, forms])).path


def open_night(organiser, **fields):
    """Returns the night's path."""
    organiser.page.goto("/nights/")
    path = post(organiser, "/nights/", fields)
    organiser.page.goto(path)
    return path


def join(phone, path, name):
    phone.page.goto(path)
    phone.page.fill("#own-name", name)
    phone.tap("#join-form button")
    phone.page.wait_for_selector("#leaving")
    return phone


def _at(screen, path):
    screen.page.goto(path)
    return screen


def _follow(screen, selector):
    return _at(screen, screen.page.locator(selector).first.get_attribute("href"))


def gathering(visit, names):
    organiser, ann, bo = visit(), visit(), visit()
    path = open_night(organiser, title=f"{names[0]} Cup", style="dominican", pairing="pairs")
    post(organiser, f"{path}add/", *({"name": name} for name in names[2:]))
    yield "night-join", _at(ann, path)
    join(ann, path, names[0])
    join(bo, path, names[1])
    bo.page.select_option("#partner", label=names[0])
    bo.tap("#choosing button")
    bo.page.wait_for_selector("#asked")
    yield "night-partner", _at(ann, path)
    yield "night-desk", _at(organiser, path)
    yield "night-poster", _follow(organiser, "a[href$='/poster/']")
    yield "night-screen-gathering", _at(organiser, f"{path}screen/")
    yield "night-set-up", _at(organiser, "/nights/?game=cuba")
    yield "night-club", _at(organiser, "/club/")
    yield "night-home", _at(organiser, "/")


def playing(visit, names):
    organiser, ann = visit(), visit()
    fields = {"pairing": "changing", "variant": "block", "rounds_of_games": 2, "minutes": 30}
    path = open_night(organiser, title="Thursday league", **fields)
    post(organiser, f"{path}add/", *({"name": name} for name in (*names[1:], *CROWD[:3])))
    join(ann, path, names[0])
    post(organiser, f"{path}next/", {})
    ann.page.wait_for_url("**/g/*/")
    amend(ann, "UPDATE games_table SET time_up_at = '2020-01-01' WHERE room_id = {room}")
    yield "night-table-time-up", ann
    _at(organiser, path).tap("#next-form button")
    organiser.page.wait_for_selector("[name=cut_short]", state="attached")
    yield "night-still-playing", organiser
    yield "night-entrant", _follow(_at(organiser, path), ".standings a")
    _follow(organiser, "a[href$='/new-phone/']")
    yield "night-new-phone", organiser
    yield "night-result", _at(organiser, f"{path}results/1/1/")
    _enter_results(organiser, path, 1, tables=2)
    yield "night-table-over", _at(ann, ann.page.url)
    _at(ann, "/")
    post(organiser, f"{path}next/", {})
    _enter_results(organiser, path, 2, tables=1)
    yield "night-running", _at(organiser, path)
    _enter_results(organiser, path, 2, tables=2)
    yield "night-over", _at(ann, path)
    yield "night-screen-over", _at(organiser, f"{path}screen/")


def changing_phones(visit, names):
    organiser, ann, again = visit(), visit(), visit()
    path = open_night(organiser, title="Thursday league", variant="block")
    join(ann, path, names[0])
    post(organiser, f"{path}add/", *({"name": name} for name in (*names[1:], CROWD[0])))
    yield "night-namesake", join(again, path, names[0])
    about_ann = _follow(_at(organiser, path), ".standings a").page.url
    link = _at(organiser, f"{about_ann}new-phone/").page.input_value("#place-link")
    yield "night-take-place", _at(again, link)
    post(organiser, f"{path}next/", {})
    ann.page.wait_for_url("**/g/*/")
    post(organiser, f"{path}call-time/", {"round": 1})
    yield "night-double", _at(organiser, path)
    organiser.tap(".double button")
    organiser.page.wait_for_selector("[name=sure]")
    yield "night-joining", organiser
    _at(organiser, about_ann).tap(".option .danger")
    organiser.page.wait_for_selector("[name=sure]")
    yield "night-withdrawing", organiser
    _at(organiser, f"{path}results/1/1/").page.fill("[name=score_1]", "100")
    organiser.tap("label:has([name=winner][value='0'])")
    organiser.tap(".result-form .primary")
    organiser.page.wait_for_selector("[name=sure]", state="attached")
    organiser.tap("#voiding summary")
    yield "night-result-in-doubt", organiser
    post(_at(again, "/"), link, {"same": "yes"})
    yield "night-moved", _at(ann, path)


def crowded(visit, names):
    organiser = visit()
    path = open_night(organiser, title="Thursday league", rounds_of_games=4, minutes=30)
    post(organiser, f"{path}add/", {"name": "\n".join((*names, *CROWD)[:64])})
    post(organiser, f"{path}next/", {})
    _enter_results(organiser, path, 1, tables=12)
    yield "night-screen-64", _at(organiser, f"{path}screen/")


def real_tiles(visit, names):
    organiser = visit()
    fields = {"tiles": "real", "style": "dominican", "pairing": "pairs", "rounds_of_games": 1}
    path = open_night(organiser, title="Thursday league", **fields)
    post(organiser, f"{path}add/", {"name": "\n".join((*names, *CROWD[:6]))})
    post(organiser, f"{path}next/", {})
    yield "night-real-desk", _at(organiser, path)
    _follow(organiser, "#to-results").page.fill("[name=table1-score_0]", "200")
    organiser.tap(".round-form .primary")
    organiser.page.wait_for_selector("[aria-invalid]")
    organiser.errors[:] = [error for error in organiser.errors if "422" not in error]
    yield "night-real-results", organiser
    _enter_results(organiser, path, 1, tables=2)
    following = post(organiser, f"{path}again/", {})
    yield "night-who-came", _at(organiser, f"{following}who-came/")
    _follow(_at(organiser, following), "#season a").tap("#joining-two summary")
    yield "night-season", organiser


def _enter_results(organiser, path, round_number, tables):
    for table in range(1, tables + 1):
        scores = {"score_0": 100 + 3 * table * round_number, "score_1": 7 * table}
        post(organiser, f"{path}results/{round_number}/{table}/", scores)
