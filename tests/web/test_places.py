"""The bar of four places."""

import re

import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "place"),
    [
        ("/", "/"),
        ("/?new=online", "/"),
        ("/daily/", "/"),
        ("/learn/", "/learn/"),
        ("/rules/?variant=draw", "/learn/"),
        ("/club/", "/club/"),
        ("/nights/", "/club/"),
        ("/pads/", "/club/"),
        ("/you/", "/you/"),
        ("/history/", "/you/"),
        ("/settings/", "/you/"),
        ("/forget/", "/you/"),
        ("/nowhere/", None),
    ],
)
def test_the_bar_leads_to_each_place_and_marks_the_pages_own(client, path, place):
    page = client.get(path, follow=True).text
    bar = re.search(r'class="site-bar".*?<nav(.*?)</nav>', page, re.DOTALL)[1]
    assert re.findall(r'href="(.*?)"', bar) == ["/", "/learn/", "/club/", "/you/"]
    assert re.findall(r'href="(\S*)"\s+aria-current', bar) == ([place] if place else [])
