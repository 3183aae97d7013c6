"""Django's settings. Importing them starts nothing and writes nothing."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.utils.functional import lazy

from config import environment, folders, static_files

django_stubs_ext.monkeypatch()

DATA_FOLDER = folders.data_folder()
DEBUG = environment.is_on("HEARTHSIDE_DEBUG")
# Lazy, so that a command which signs nothing needs no data folder.
SECRET_KEY = lazy(folders.secret_key, str)(DATA_FOLDER)

INSTALLED_APPS = [
    "campaigns",
    "characters",
    "magic",
    "combat",
    "adventures",
    "exchange",
    "notices",
    "config",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.contrib.postgres",
    "django.forms",
    "axes",
    "channels",
    "django_htmx",
    "template_partials.apps.SimpleAppConfig",
]

MIDDLEWARE = [
    "config.serving.health.health_endpoint",
    "config.serving.bodies.refuse_unkept_body",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.serving.health.outage_page",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "axes.middleware.AxesMiddleware",
    # Since the last one is synchronous, all run in one trip to a thread, not in a trip each.
    "campaigns.core.middleware.personal_language",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

# Addresses

PUBLIC_URL = environment.public_url()
# `play --lan` tells its workers this when the host named no address, and links follow the network.
ADDRESS_IS_FOUND = environment.is_on("HEARTHSIDE_URL_FOUND")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if environment.is_on("HEARTHSIDE_LAN"):
    # A home network knows one machine by many names, and no link is built from a stranger's.
    ALLOWED_HOSTS = ["*"]
elif _public_host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS.append(f"[{_public_host}]" if ":" in _public_host else _public_host)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

_HTTPS = PUBLIC_URL.startswith("https://")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _HTTPS
SECURE_HSTS_SECONDS = int(timedelta(days=180).total_seconds()) if _HTTPS else 0
# Browsers ignore this header over plain HTTP, and complain of it in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Storage

DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
EMBEDDED_DATABASE_IS_DURABLE = True

REDIS_URL = environment.redis_url()
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 1000}}
}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2}]},
    }

# Uploads have no URL of their own: a view checks who is asking, and then sends the file.
MEDIA_ROOT = DATA_FOLDER / "uploads"
# A larger request waits on the disk, so that a crowd of uploads takes little memory.
FILE_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700

STATICFILES_DIRS = [folders.ASSETS / "static"]
STATIC_ROOT = DATA_FOLDER / "static" / static_files.edition(folders.ASSETS / "static")
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"},
}
STATIC_URL = f"/static/{STATIC_ROOT.name}/"

# People

AUTH_USER_MODEL = "campaigns.Person"
LOGIN_URL = "sign_in"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "campaigns.sessions.Backend",
]
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 8},
    }
]
# Tables that meet once a month should not have to sign in every time.
SESSION_COOKIE_AGE = int(timedelta(days=90).total_seconds())
CSRF_FAILURE_VIEW = "campaigns.core.views.errors.csrf_failure"

# Far above what a person can do, previews that follow typing included.
COMMANDS_A_MINUTE = 600
SOCKETS_A_PERSON = 50
SOCKETS_A_LINK = 1000  # for the table view, which a whole audience may open

AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_CALLABLE = "campaigns.accounts.views.accounts.locked_out"
AXES_USERNAME_FORM_FIELD = "username"
AXES_USERNAME_CALLABLE = "campaigns.accounts.views.accounts.throttled_name"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

# Reaching those who are not looking. With neither of these, the server calls nobody.

TELEGRAM_TOKEN = environment.telegram_token()
TELEGRAM_API = environment.telegram_api()
DISCORD_IS_ON = bool(TELEGRAM_TOKEN) or environment.is_on("HEARTHSIDE_DISCORD")
DISCORD_API = "https://discord.com/api"

# Pages

_LOADERS = [
    "django.template.loaders.filesystem.Loader",
    "django.template.loaders.app_directories.Loader",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.ASSETS / "templates"],
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.request"],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "campaigns.templatetags.components",
                "campaigns.templatetags.faces",
            ],
            "loaders": [
                (
                    "template_partials.loader.Loader",
                    _LOADERS if DEBUG else [("django.template.loaders.cached.Loader", _LOADERS)],
                )
            ],
        },
    }
]
FORM_RENDERER = "campaigns.core.forms.base.Renderer"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [folders.ASSETS / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "safe": {"class": "config.serving.logs.WithoutTokens", "format": "%(asctime)s %(message)s"}
    },
    "filters": {"brief": {"()": "config.serving.logs.BriefOutages"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "safe", "filters": ["brief"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refusal is part of play, and no news to the host.
        "django.request": {"level": "ERROR"},
        # In an outage these repeat, many times a second, what the server has already said.
        "psycopg.pool": {"level": "ERROR"},
        "telegram": {"level": "CRITICAL"},
        "channels_redis": {"level": "CRITICAL"},
    },
}
