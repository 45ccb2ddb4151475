"""The base of our ModelAdmins: no edit forms, and actions ask for confirmation."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse

from games.web.methods import READING

MOST_AT_ONCE = 500  # Each takes its room's lock in turn, while the browser waits.

Action = Callable[[Any, HttpRequest, Any], HttpResponse | None]


def asks_first(question: str, effect: str) -> Callable[[Action], Action]:
    """Have an action confirmed, and then call it with the selected rows as a list.

    The question may hold `{count}`, as in "2 games", and the form's `{name}`.
    """

    def decorate(action: Action) -> Action:
        @wraps(action)
        def ask(self: ReadOnlyAdmin, request: HttpRequest, rows: Any) -> HttpResponse | None:
            chosen = list(rows[: MOST_AT_ONCE + 1])
            title = question.format(count=self.counted(chosen), name=posted_name(request))
            if len(chosen) > MOST_AT_ONCE:
                title, chosen = f"Choose at most {MOST_AT_ONCE} at a time", []
            elif request.POST.get("confirmed"):
                return action(self, request, chosen)
            # They are named one by one, so that nothing which arrives meanwhile is swept up unseen.
            return self.page(
                request, "admin/confirm.html", title=title, effect=effect, chosen=chosen
            )

        return ask

    return decorate


def posted_name(request: HttpRequest) -> str:
    return request.POST.get("name", "").replace("\0", "")


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A ModelAdmin with no forms. The change and delete permissions allow its actions instead."""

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
        if request.method not in READING:
            return HttpResponseNotAllowed(READING)
        subject = self.get_object(request, unquote(object_id))
        if subject is None:
            raise Http404
        template = f"admin/games/{self.opts.model_name}/page.html"
        return self.page(request, template, subject=subject, **self.describe(request, subject))

    def describe(self, request: HttpRequest, subject: Any) -> dict[str, Any]:
        """The context of one row's page: its `title`, and its `facts` and `listings` by caption."""
        raise NotImplementedError

    def counted(self, rows: Sequence[Model]) -> str:
        return f"{len(rows)} {self.opts.verbose_name}{pluralize(rows)}"

    def page(self, request: HttpRequest, template: str, **context: Any) -> HttpResponse:
        shared = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "may_moderate": self.has_moderate_permission(request),
            "may_erase": self.has_erase_permission(request),
        }
        return TemplateResponse(request, template, shared | context)
