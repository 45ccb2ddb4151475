"""Reading a page's form, and sending it as a browser without JavaScript would."""

from selectolax.lexbor import LexborHTMLParser as parse

from tests.markup import text_of, words


def fields_of(page, form="form.way"):
    """What the form would send as it stands."""
    found = parse(text_of(page)).css_first(form)
    sent = {}
    for field in found.css("input[name]"):
        given = field.attributes
        if given.get("type") not in ("radio", "checkbox"):
            sent[given["name"]] = given.get("value") or ""
        elif "checked" in given:
            sent[given["name"]] = given.get("value", "on") or ""
    for box in found.css("textarea[name]"):
        sent[box.attributes["name"]] = box.text()
    for menu in found.css("select"):
        chosen = menu.css_first("[selected]") or menu.css_first("option")
        sent[menu.attributes["name"]] = chosen.attributes["value"] or ""
    return sent


def offered(page, form="form.way"):
    """The values that the form offers, by the name of each field that can be changed."""
    found, values = parse(text_of(page)).css_first(form), {}
    for field in found.css("input[type=radio], input[type=checkbox], option"):
        name = (field.parent if field.tag == "option" else field).attributes["name"]
        values.setdefault(name, []).append(field.attributes.get("value", "on") or "")
    return values


def offers(page):
    """Each radio button's value among the games or the styles, by the name on it."""
    radios = (radio.attributes for radio in parse(text_of(page)).css("[name=set_up]"))
    return {radio["aria-label"]: radio["value"] for radio in radios}


def promise(page, name=None):
    """The line and the bots' levels that go with an offer, by default the one that is checked."""
    tree = parse(text_of(page))
    value = offers(page)[name] if name else fields_of(page)["set_up"]
    [radio] = [each for each in tree.css("[name=set_up]") if each.attributes["value"] == value]
    number = radio.id.removeprefix("offer-")
    return tuple(
        words(e.html) for e in tree.css(f"#starts-{number}, .lead [data-offer='{number}']")
    )


def press(client, page, label, **changes):
    """Send the form by the button with these words, and follow it. None leaves a field out."""
    form = parse(text_of(page)).css_first("form.way")
    [button] = [each.attributes for each in form.css("button") if label in each.text()]
    own = {button["name"]: button["value"]} if "name" in button else {}
    sent = {**fields_of(page), **own, **changes}
    address = button.get("formaction", form.attributes["action"])
    return client.post(address, {k: v for k, v in sent.items() if v is not None}, follow=True)
