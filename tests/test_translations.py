import ast
import re
import shutil

import polib
import pytest
from django.conf import settings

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
