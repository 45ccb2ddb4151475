"""Static files are served compressed, under a path that changes whenever any of them does."""

import shutil
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import mkdtemp


def digest(folder: Path) -> str:
    summed = sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            summed.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return summed.hexdigest()[:10]


def collect(root: Path) -> None:
    """Fill `root` with every static file and its compressed twin, unless that is done already."""
    from django.contrib.staticfiles import finders
    from servestatic.compress import Compressor

    if root.exists():
        return
    root.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(mkdtemp(dir=root.parent))
    plain = Compressor(use_brotli=False, quiet=True)
    # For scripts only: in CSS it turns `a :is(b)` into `a:is(b)` inside a container query.
    minifying = Compressor(use_brotli=False, minify=True, quiet=True)
    for finder in finders.get_finders():
        for name, storage in finder.list([]):
            (copy := draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(storage.path(name), copy)
            if plain.should_compress(name):
                is_our_script = Path(name).parts[0] == "js"
                (minifying if is_our_script else plain).compress(str(copy))
    try:
        draft.rename(root)
    except OSError:  # Another process, starting at the same moment, got there first.
        shutil.rmtree(draft)
