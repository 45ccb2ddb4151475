from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.days import NOTE_LENGTH
from games.models.names import clean_name


class NoteField(forms.CharField):
    default_error_messages = {
        "max_length": _("A note can have 140 characters at most, and this has %(show_value)s.")
    }

    def to_python(self, value: Any) -> str:
        return clean_name(value or "")


class NoteForm(forms.Form):
    """A note, and the move that its page said it would go with."""

    text = NoteField(max_length=NOTE_LENGTH, required=False)
    round = forms.IntegerField(min_value=1)
    move = forms.IntegerField(min_value=1)
