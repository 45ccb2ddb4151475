"""Bring the translations up to date with the source: `make messages`. Needs GNU gettext."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
import polib

ROOT = Path(__file__).parent.parent
CATALOGUE = Path("locale/es/LC_MESSAGES/django.po")


def extract() -> polib.POFile:
    """The catalogue merged with the strings now in the source, leaving the checkout untouched."""
    with TemporaryDirectory() as copy:
        for folder in ("dominoes", "games", "templates", "locale"):
            shutil.copytree(ROOT / folder, Path(copy, folder))
        for template in Path(copy, "templates").rglob("*.jinja"):
            template.with_suffix(".py").write_text(_as_python(template.read_text("utf-8")), "utf-8")
        command = ["makemessages", "-l", "es", "--no-location", "--no-obsolete", "-v", "0"]
        environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
        subprocess.run(
            [sys.executable, "-m", "django", *command], cwd=copy, env=environment, check=True
        )
        catalogue = polib.pofile(str(copy / CATALOGUE))
    catalogue.metadata.pop("POT-Creation-Date", None)
    return catalogue


def _as_python(template: str) -> str:
    """A Jinja2 template's calls of gettext, since makemessages reads only Django's syntax."""
    calls = jinja2.Environment(extensions=["jinja2.ext.i18n"]).extract_translations(template)
    return "".join(
        f"{function}{(strings,) if isinstance(strings, str) else strings}\n"
        for _line, function, strings in calls
    )


def main() -> None:
    catalogue = extract()
    catalogue.save(str(ROOT / CATALOGUE))
    catalogue.save_as_mofile(str((ROOT / CATALOGUE).with_suffix(".mo")))
    print(f"{sum(not entry.translated() for entry in catalogue)} left to translate in {CATALOGUE}")


if __name__ == "__main__":
    main()
