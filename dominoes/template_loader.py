"""Loads this project's templates without their indentation, which would go out in every push.

A template still means what it would as plain HTML: a line break becomes one space wherever that
could part two words, and is dropped elsewhere.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem

# Elements beside which a space never shows.
_BOXES = (
    "!doctype|html|head|title|meta|link|script|body|main|header|footer|nav|section|div|p|h[1-6]"
    "|ol|ul|li|dl|dt|dd|table|caption|thead|tbody|tfoot|tr|th|td|form|fieldset|legend|option"
    "|details|summary|dialog|figure|figcaption|symbol|g|path|line|rect|circle|text"
)
_ATTRIBUTES = r"(?:\{%(?:(?!%\}).)*%\}|\{(?!%)|[^<>{])*"
_BOX = rf"</?(?:{_BOXES})\b{_ATTRIBUTES}>"
# Tags that print nothing, or only lines that have been through this loader themselves.
_SILENT_TAGS = "load|extends|include|(?:end)?(?:block|if|for|with|post)|elif|else|empty"
_SILENT = rf"\{{% (?:{_SILENT_TAGS})\b(?:(?!%\}}).)*%\}}|\{{#.*#\}}"

_KEPT_AS_WRITTEN = re.compile(
    r"<(pre|textarea|script|style)\b.*?</\1>|\{% blocktranslate\b.*?\{% endblocktranslate %\}",
    re.DOTALL,
)
_OPENING_TAG = re.compile(rf"<\w+\b{_ATTRIBUTES}>")
_ONE_LINE_IF = re.compile(
    r"^ *(\{% if (?:(?!%\}).)*%\})((?:(?!\{% (?:if|el|endif)).)*)(\{% endif %\})$", re.MULTILINE
)
_NEEDS_NO_SPACE_AFTER = re.compile(
    rf"^(?:{_SILENT}|<(?!img|input)\w+\b{_ATTRIBUTES}(?<!/)>)$|{_BOX}$"
)
_NEEDS_NO_SPACE_BEFORE = re.compile(rf"</\w+>$|{_BOX}")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return unindent(super().get_contents(origin))


def unindent(source: str) -> str:
    kept: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        kept.append(match[0])
        return "\0"

    source = _KEPT_AS_WRITTEN.sub(set_aside, source)
    # On three lines, so that the space after it is printed only if the rest is.
    source = _ONE_LINE_IF.sub(r"\1\n\2\n\3", source)
    source = _OPENING_TAG.sub(lambda tag: _join_lines(tag[0]).rstrip(), source)
    return re.sub("\0", lambda _: kept.pop(0), _join_lines(source))


def _join_lines(text: str) -> str:
    lines = [line.strip(" \t") for line in text.split("\n") if line.strip()]
    return "".join(map(_with_its_space, lines, [*lines[1:], ""]))


def _with_its_space(line: str, following: str) -> str:
    if _NEEDS_NO_SPACE_AFTER.search(line) or _NEEDS_NO_SPACE_BEFORE.match(following):
        return line
    return line + " "
