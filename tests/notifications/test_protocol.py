import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from dominoes import environment
from games.notifications.protocol.endpoints import origin_of, service_of
from tests.notifications.push_service import decoded, decrypt


def test_the_tests_own_service_decrypts_the_example_in_rfc_8291():
    number = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    key, auth = ec.derive_private_key(number, ec.SECP256R1()), decoded("BTBZMqHH6r4Tts7J_aSIgg")
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )
    assert decrypt(body, key, auth) == b"When I grow up, I want to be a watermelon"


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b_c-d",
        "https://fcm.googleapis.com:443/wp/a",
        "https://android.googleapis.com/gcm/send/a",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb",
        "https://web.push.apple.com/a",
    ],
)
def test_the_browsers_own_services_are_allowed(endpoint):
    assert service_of(endpoint, settings.PUSH_SERVICES)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://web.push.apple.com/a\n",
        "https://web.push.apple.com/a b",
        "https://wéb.push.apple.com/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
    ],
)
def test_no_other_address_is_a_push_service(endpoint):
    assert service_of(endpoint, settings.PUSH_SERVICES) is None


def test_a_tokens_audience_has_no_path_and_no_default_port():
    assert origin_of("https://push.example.org:443/a?b") == "https://push.example.org"
    assert origin_of("https://push.example.org:8443/a") == "https://push.example.org:8443"


def test_a_host_can_allow_more_services(monkeypatch):
    monkeypatch.setenv("MORE", "Push.example.org, *.example.net:443 http://127.0.0.1:9000/")
    more = environment.origins("MORE")
    assert more == ["https://push.example.org", "https://*.example.net", "http://127.0.0.1:9000"]
    assert service_of("https://eu.example.net/a", more) == "https://*.example.net"


@pytest.mark.parametrize("value", ["*", "push.example.org/path", "ftp://example.org"])
def test_a_bad_list_of_services_names_its_setting(monkeypatch, value):
    monkeypatch.setenv("MORE", value)
    with pytest.raises(ImproperlyConfigured, match="MORE must list hosts"):
        environment.origins("MORE")
