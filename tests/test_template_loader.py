from pathlib import Path

import pytest
from django.template import Context, Template
from django.template.loader import get_template

from dominoes.template_loader import unindent


def rendered(source, **context):
    return Template(unindent("{% load i18n %}\n" + source)).render(Context(context))


def test_indentation_between_boxes_is_dropped():
    source = """
        <ul>
          {% for name in names %}
            <li>
              {{ name }}
            </li>
          {% endfor %}
        </ul>
    """
    assert rendered(source, names=["Ann", "Bo"]) == "<ul><li>Ann</li><li>Bo</li></ul>"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p>one\n  two</p>", "<p>one two</p>"),
        ("<p><b>one</b>\n  <i>two</i></p>", "<p><b>one</b> <i>two</i></p>"),
        ("<p>one\n<b>\n  two\n</b>\nthree</p>", "<p>one <b>two</b> three</p>"),
        ("<p>one\n{% if 0 %}\n  <div></div>\n{% endif %}\ntwo</p>", "<p>one two</p>"),
        ("<p>one\n{% if 1 %}two{% endif %}\nthree</p>", "<p>one two three</p>"),
        ("<p>one{% if 1 %},{% endif %}\ntwo</p>", "<p>one, two</p>"),
        ("<p>\n<input\n  required>\none</p>", "<p><input required> one</p>"),
    ],
)
def test_a_line_break_still_parts_two_words(source, expected):
    assert rendered(source) == expected


def test_wrapped_attributes_stay_apart():
    source = (
        '<div id="a"\n  {% if 0 %}hidden{% endif %}\n  {% if 1 %}inert{% endif %}\n  lang="es">'
    )
    assert rendered(source) == '<div id="a" inert lang="es">'


@pytest.mark.parametrize("tag", ["pre", "textarea"])
def test_preformatted_text_is_left_alone(tag):
    text = f"<{tag}>\n  one\n\n    two\n</{tag}>"
    assert rendered(f"<div>\n  {text}\n</div>") == f"<div>{text}</div>"


def test_a_text_to_translate_is_left_alone():
    text = "{% blocktranslate %}\n  <p>one</p>\n  two\n{% endblocktranslate %}"
    assert text in unindent(f"<div>\n  {text}\n</div>")


def test_only_this_projects_templates_are_changed():
    ours, djangos = (get_template(name).template for name in ("page.html", "admin/base.html"))
    assert "\n" not in ours.source
    assert djangos.source == Path(djangos.origin.name).read_text()
