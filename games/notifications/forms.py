"""The form in which a browser hands over its subscription."""

from django import forms

from games.models.notifications import ENDPOINT_LENGTH

from .protocol import encryption


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=ENDPOINT_LENGTH)
    p256dh = forms.CharField(max_length=88)
    auth = forms.CharField(max_length=24)

    def clean(self) -> None:
        keys = self.cleaned_data
        try:
            encryption.read_public_key(keys.get("p256dh", ""))
            usable = len(encryption.from_text(keys.get("auth", ""))) == encryption.SECRET_BYTES
        except ValueError:
            usable = False
        if not usable:
            raise forms.ValidationError("Nothing can be encrypted with these keys.")
