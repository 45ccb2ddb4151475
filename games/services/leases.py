"""A queue of rows that fall due, which every server process works from.

A process claims a row with a short lease, so another carries on if it dies. A lease only saves work
from being done twice: whatever stores the result must still check that it is wanted.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.db.models import Model, Q, QuerySet
from django.utils import timezone

from .changes import writing

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class LeaseQueue(Generic[M]):
    """The rows of a model that have a `due_at`. To take one off the queue, empty that column.

    A model whose rows are always due at once can keep the lease's end in `due_at` itself.
    """

    model: type[M]
    lease: timedelta
    longest_lease: timedelta  # One that ends later than this shows that the clock was set back.
    lease_column: str = "due_at"

    def waiting(self) -> QuerySet[M]:
        """The rows that no process holds, soonest first. Some may not be due yet."""
        now, column = timezone.now(), self.lease_column
        held = Q((f"{column}__gt", now), (f"{column}__lte", now + self.longest_lease))
        return self._rows(due_at__isnull=False).exclude(held).order_by("due_at")

    def claim(self, **row: Any) -> bool:
        """Lease a row, in the caller's transaction. False if it is not due, or is held."""
        return self._hold(self._due().filter(**row), self.lease)

    def claim_next(self) -> int | None:
        """Lease the row that has been due for longest, and return its id."""
        while pk := self._due().values_list("pk", flat=True).first():
            with writing():
                if self.claim(pk=pk):
                    return int(pk)
        return None

    def renew(self, **row: Any) -> None:
        """Extend a row's lease, unless it has been given back."""
        self._hold(self._rows(**row).exclude(**{self.lease_column: None}), self.lease)

    def put_off(self, wait: timedelta, **row: Any) -> None:
        """Keep every process off a row for this long."""
        self._hold(self._rows(**row), wait)

    def _due(self) -> QuerySet[M]:
        if self.lease_column == "due_at":
            return self.waiting()
        return self.waiting().filter(due_at__lte=timezone.now())

    def _rows(self, **lookups: Any) -> QuerySet[M]:
        return self.model._default_manager.filter(**lookups)

    def _hold(self, rows: QuerySet[M], length: timedelta) -> bool:
        return bool(rows.update(**{self.lease_column: timezone.now() + length}))
