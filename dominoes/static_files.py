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
    draft, compressor = Path(mkdtemp(dir=root.parent)), Compressor(use_brotli=False, quiet=True)
    for finder in finders.get_finders():
        for name, storage in finder.list([]):
            (copy := draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(storage.path(name), copy)
            if compressor.should_compress(name):
                compressor.compress(str(copy))
    try:
        draft.rename(root)
    except OSError:  # Another process, starting at the same moment, got there first.
        shutil.rmtree(draft)
