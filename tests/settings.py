"""The product's settings, with throw-away data and a quick password hasher."""

from tests.database import leave_real_data_alone

leave_real_data_alone()

from config.settings import *  # noqa: E402, F403

INSTALLED_APPS = [*INSTALLED_APPS, "tests"]  # noqa: F405
ALLOWED_HOSTS = ["*"]
EMBEDDED_DATABASE_IS_DURABLE = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
