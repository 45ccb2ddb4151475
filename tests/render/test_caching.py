from django.utils import translation
from django.utils.translation import gettext

from games.render.caching import cached


def test_a_result_is_kept_for_each_language():
    rendered = []

    @cached()
    def translated(words):
        rendered.append(words)
        return gettext(words)

    for language, expected in [("en", "Menu"), ("es", "Menú")] * 2:
        with translation.override(language):
            assert translated("Menu") == expected
    assert len(rendered) == 2


def test_a_key_stands_for_the_arguments():
    echo = cached(key=len)(lambda words: words)
    assert [echo("one"), echo("two"), echo("three")] == ["one", "one", "three"]


def test_the_result_used_longest_ago_is_dropped():
    rendered = []
    render = cached(2)(rendered.append)
    for letter in "abacab":
        render(letter)
    assert rendered == ["a", "b", "c", "b"]
