import ast
import re
import shutil

import polib
import pytest
from django.conf import settings
from django.utils import translation
from django.utils.html import strip_tags

from games.render.lists import either, listed
from games.render.words import side_name
from games.snapshots.holders import Holder
from scripts.messages import CATALOGUE, ROOT, extract
from tests.servers import missing


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(str(ROOT / CATALOGUE))


def translations(entries):
    return {(e.msgctxt, e.msgid): (e.msgstr, e.msgstr_plural) for e in entries if e.msgid}


def test_every_string_in_the_source_has_its_spanish():
    if not shutil.which("xgettext"):
        missing("GNU gettext", "install it to check the translations")
    assert [entry.msgid for entry in extract() if not entry.translated()] == []


def test_the_compiled_catalogue_is_current(catalogue):
    compiled = polib.mofile(str((ROOT / CATALOGUE).with_suffix(".mo")))
    assert translations(compiled) == translations(catalogue)


def test_a_translation_keeps_its_placeholders_and_markup(catalogue):
    def slots(text):
        return set(re.findall(r"%\(\w+\)[sd]|<[^>]*>", text))

    for entry in catalogue:
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert slots(text) == slots(entry.msgid), entry.msgid


def test_no_string_is_marked_inside_an_f_string_where_gettext_cannot_find_it():
    for path in (ROOT / "games").rglob("*.py"):
        strings = (n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.JoinedStr))
        calls = [n for string in strings for n in ast.walk(string) if isinstance(n, ast.Call)]
        assert not [c for c in calls if re.fullmatch(r"_|\w*gettext\w*", ast.unparse(c.func))], path


def test_templates_leave_names_to_the_filter_that_keeps_browsers_from_translating_them():
    templates = (settings.ASSETS_DIR / "templates").rglob("*.*")
    assert [path.name for path in templates if "<bdi" in path.read_text()] == []


@pytest.mark.parametrize(
    ("join", "conjunction", "words"),
    [
        (listed, "e", ["Ivy", "Hilda", "Íñigo", "isabel", "Yvonne", "«Inés»"]),
        (listed, "y", ["Hierro", "Yolanda", "Hugo", "Max", "李"]),
        (either, "u", ["Óscar", "Horacio", "ocho", "8", "11"]),
        (either, "o", ["1", "10", "12", "Hugo"]),
    ],
)
def test_a_spanish_conjunction_follows_the_next_sound(join, conjunction, words):
    for word in words:
        with translation.override("es"):
            assert join(["Ana", "Bo", word]) == f"Ana, Bo {conjunction} {word}"
        assert join(["Ana", word]) in (f"Ana and {word}", f"Ana or {word}")


def test_names_in_markup_are_joined_by_their_own_sound():
    with translation.override("es"):
        assert strip_tags(side_name([Holder(0, "<Bo>", ""), Holder(2, "Ivy", "")])) == (
            "&lt;Bo&gt; e Ivy"
        )


def test_no_sentence_puts_its_own_conjunction_before_a_name(catalogue):
    joined = re.compile(r"[^,] [yo] (<b>)?%\((names?|side|other|second|partner)\)s")
    found = {entry.msgid for entry in catalogue if joined.search(entry.msgstr)}
    assert found == {"%(one)s and %(other)s", "%(one)s or %(other)s"}
