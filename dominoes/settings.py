"""Django's settings. All that a host may change is read from the environment."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import jinja2
from django.utils.functional import lazy
from platformdirs import user_data_path

from . import data_folder, environment, static_files

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates, static files and translations inside the package.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = Path(environment.text("DOMINOES_DATA_DIR") or user_data_path("dominoes", False))
DATA_DIR = DATA_DIR.expanduser().absolute()

HTTPS = environment.switch("DOMINOES_HTTPS")
RATE_LIMITS = environment.switch("DOMINOES_RATE_LIMITS", default=True)
REDIS_URL = environment.redis()
TRUSTED_PROXIES = environment.networks("DOMINOES_TRUSTED_PROXIES")
KEEP_DAYS = environment.days("DOMINOES_KEEP_DAYS")
PUSH_SERVICES = [
    "https://fcm.googleapis.com",
    "https://android.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.notify.windows.com",
    "https://*.push.apple.com",
    *environment.origins("DOMINOES_PUSH_SERVICES"),
]
# `serve --lan` keeps here the address that other devices can reach: "" while there is none.
LAN_ORIGIN: str | None = None

DEBUG = environment.switch("DOMINOES_DEBUG")
# Lazy, so that commands which store nothing need no data folder.
SECRET_KEY = environment.text("DOMINOES_SECRET_KEY") or lazy(data_folder.secret_key, str)(DATA_DIR)
ALLOWED_HOSTS = environment.words("DOMINOES_ALLOWED_HOSTS") or ["*"]

INSTALLED_APPS = [
    "dominoes",
    "games",
    "games.daily",
    "games.days",
    "games.nights",
    "games.notifications",
    "games.pads",
    "games.reviews",
    "games.learning",
    "games.admin.apps.GamesAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "dominoes.middleware.compression.PageGZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.web.identity.VisitorMiddleware",
    "games.web.time_zones.TimeZoneMiddleware",
    "dominoes.middleware.outages.OutageMiddleware",
]
ROOT_URLCONF = "dominoes.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "games.web.identity.preferences_context",
            ],
        },
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "environment": "dominoes.jinja.environment",
            "extensions": ["jinja2.ext.i18n"],
            "autoescape": True,
            "trim_blocks": True,
            "lstrip_blocks": True,
            "undefined": jinja2.Undefined,  # With DEBUG, Django's choice would print their names.
        },
    },
]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS: dict[str, Any] = {}  # One process has nobody to tell of its changes.
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
if REDIS_URL:
    _tcp_options = {} if REDIS_URL.startswith("unix:") else {"socket_keepalive": True}
    # The other Redis layer drops idle listeners, and goes deaf when Redis restarts.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "prefix": "dominoes",
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2, **_tcp_options}],
        },
    }
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [REDIS_URL],
        "KEY_PREFIX": "dominoes",
        "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
    }

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = "UTC"

STATICFILES_DIRS = [ASSETS_DIR / "static"]
_static_digest = static_files.digest(ASSETS_DIR / "static")
STATIC_URL = f"/static/{_static_digest}/"
STATIC_ROOT = DATA_DIR / "static" / _static_digest

CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_SSL_REDIRECT = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
# These two ask for HSTS on every subdomain, and a game must not bind a school's other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_FAILURE_VIEW = "games.web.views.errors.csrf_failure"
# Over plain http, browsers log an error for this header and ignore it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AXES_CLIENT_IP_CALLABLE = "games.admin.site.sign_in_address"
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_FAILURE_LIMIT = 5
AXES_LOCKOUT_TEMPLATE = "admin/locked.html"
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
SILENCED_SYSTEM_CHECKS += ["axes.W002"]  # Its middleware wraps the admin's sign-in view alone.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "dominoes.logs.ScrubbingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"once": {"()": "dominoes.logs.RepeatFilter"}},
    "handlers": {
        "out": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "line",
            "filters": ["once"],
        }
    },
    "root": {"handlers": ["out"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "games": {"level": "INFO"},
    },
}
