"""Django's pages for users and groups, without the widgets that screen readers cannot label."""

from django.contrib.auth import admin


class UserAdmin(admin.UserAdmin):  # type: ignore[type-arg]
    filter_horizontal = ()
    readonly_fields = ("last_login", "date_joined")


class GroupAdmin(admin.GroupAdmin):
    filter_horizontal = ()
