"""The base of our ModelAdmins: no edit forms, and actions ask for confirmation."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse

M = TypeVar("M", bound=Model)

MOST_AT_ONCE = 500  # Each takes its room's lock in turn, while the browser waits.


def selected(rows: QuerySet[M]) -> list[M]:
    """The selected rows, cut to one over the limit so that `ask_first` can refuse them."""
    return list(rows[: MOST_AT_ONCE + 1])


def counted(rows: Sequence[Model], noun: str) -> str:
    return f"{len(rows)} {noun}{pluralize(rows)}"


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A ModelAdmin with no forms. The change and delete permissions allow its actions instead."""

    page_template: ClassVar[str]
    list_per_page = 50
    ordering = ["-created_at", "-pk"]
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    search_fields = ["pk"]  # Only shows the box: subclasses do the searching.

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_erase_permission(self, request: HttpRequest) -> bool:
        return super().has_delete_permission(request)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title})

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        subject = self.get_object(request, unquote(object_id))
        if subject is None:
            raise Http404
        return self._page(request, self.page_template, self.describe(request, subject))

    def describe(self, request: HttpRequest, subject: Any) -> dict[str, Any]:
        """The context of `page_template`."""
        raise NotImplementedError

    def ask_first(
        self, request: HttpRequest, chosen: Sequence[Model], question: str, effect: str
    ) -> HttpResponse | None:
        """The page that asks for an action to be confirmed; None once it has been."""
        too_many = len(chosen) > MOST_AT_ONCE
        if request.POST.get("confirmed") and not too_many:
            return None
        context = {
            "title": f"Choose at most {MOST_AT_ONCE} at a time" if too_many else question,
            "effect": effect,
            # Named one by one, so that nothing which arrives meanwhile is swept up unseen.
            "chosen": [] if too_many else chosen,
            "checkbox": ACTION_CHECKBOX_NAME,
        }
        return self._page(request, "admin/confirm.html", context)

    def _page(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        shared = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "may_moderate": self.has_moderate_permission(request),
            "may_erase": self.has_erase_permission(request),
        }
        return TemplateResponse(request, template, shared | context)
