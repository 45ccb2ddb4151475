"""Running axe on a page."""

from axe_playwright_python.sync_playwright import Axe

from games.web.preferences import CHOICES

AXE = Axe()
RUN_AXE = "options => axe.run(options).then(results => results.violations)"
WEAR = "look => Object.assign(document.documentElement.dataset, look)"
# axe cannot judge text on a gradient, so the felt is flattened to its lightest colour.
FLATTEN = """() => { for (const felt of document.querySelectorAll("body, .felt"))
    felt.style.background = "var(--felt)" }"""
LOOKS = [
    {"felt": felt, "tiles": tiles, "scheme": scheme}
    for felt, tiles, scheme in zip(
        CHOICES["felt"], CHOICES["tiles"], ["light", "dark"] * 3, strict=False
    )
]


def serious(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.axe_script)
    found = page.evaluate(RUN_AXE, {"resultTypes": ["violations"], **options})
    return [
        (violation["id"], [node["html"][:120] for node in violation["nodes"]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]


def serious_in_two_looks(page, look):
    """A look changes only colours, which screens share. So the others take turns, for contrast."""
    own = page.evaluate("({...document.documentElement.dataset})")
    page.evaluate(FLATTEN)
    found = serious(page)
    page.evaluate(WEAR, look)
    found += serious(page, runOnly=["color-contrast"])
    page.evaluate(WEAR, own)
    return found
