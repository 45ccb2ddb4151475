"""Making and using keys, as a browser's forms do."""

from selectolax.lexbor import LexborHTMLParser as parse

from games.services.people import players


def key_on(page):
    shown = parse(page.text).css_first("[data-key]")
    return shown and shown.text(strip=True)


def key_of(person, **fields):
    return key_on(person.client.post("/you/key/", fields))


def fields_of(page, form):
    """What a form sends as it is rendered, without its button."""
    inputs = parse(page.text).css(f"{form} :is(input[type=hidden], input[checked])")
    return {each.attributes["name"]: each.attributes["value"] or "" for each in inputs}


def player_of(client):
    cookies = (each.value for name, each in client.cookies.items() if players.COOKIE in name)
    return next(filter(None, map(players.identify, cookies)), None)
