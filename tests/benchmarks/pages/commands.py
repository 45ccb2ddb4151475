"""The commands, each as a new process."""

import resource
from statistics import median

from tests.benchmarks.figures import Figure
from tests.servers import dominoes

TAKES = 3


def figures(*sites):
    for site in sites:
        site.open()
        record = site.ann.client.get(f"/g/{site.finished}/record.json").content
        (site.folder / "record.json").write_bytes(record)
    for command in (
        "migrate",
        "replay {0}/record.json",
        "review --seat 0 {0}/record.json",
        "link {1}",
        "backup {0}/backup.gz",
        "restore {0}/backup.gz",
    ):
        usual, large = (_seconds(site, command) for site in sites)
        yield Figure(f"dominoes {command.split()[0]}", usual, "s")
        yield Figure("    on ten times the input", large / usual, "×")


def _seconds(site, command):
    is_quick = command.split()[0] in ("migrate", "replay", "link")
    folder = site.folder / "empty" if command.startswith("restore") else site.folder
    takes = []
    for _ in range(TAKES if is_quick else 1):
        before = _children_cpu()
        done = dominoes(folder, *command.format(site.folder, site.season.code).split())
        assert done.returncode == 0, done.stderr
        takes.append(_children_cpu() - before)
    return median(takes)


def _children_cpu():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
