"""What the site is made of, the same on every host."""

from pathlib import Path

from csp.constants import NONE, SELF

from site_config.settings.assets import fingerprint

PACKAGE_DIR = Path(__file__).resolve().parent.parent
GAME_APPS = ["minas", "sudoku", "extratores"]

INSTALLED_APPS = [
    "site_config",
    "site_config.accounts",
    "site_config.api",
    "site_config.clubs",
    "site_config.leaderboards",
    "site_config.profiles",
    *GAME_APPS,
    "site_config.admin_site.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "rest_framework",
    "knox",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "site_config.web.request_log.RequestLogMiddleware",
    "site_config.web.middleware.ProxySchemeMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "site_config.web.middleware.WholeAnswerGZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "site_config.web.middleware.BodyLimitMiddleware",
    "site_config.web.submit_once.SubmitOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "site_config.accounts.guests.guest_cookie_middleware",
    "site_config.accounts.page_account.signed_out_middleware",
    "site_config.web.middleware.GuestKeysMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "site_config.web.middleware.RefusalMiddleware",
]

ROOT_URLCONF = "site_config.urls"
WSGI_APPLICATION = "site_config.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The wheel carries the templates inside this package; a checkout has them at the top.
_packaged_templates = PACKAGE_DIR / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [
            _packaged_templates
            if _packaged_templates.is_dir()
            else PACKAGE_DIR.parent / "templates"
        ],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

LANGUAGE_CODE = "pt-br"
LANGUAGES = [("pt-br", "Português"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"

# The folder is named after its contents, so browsers keep every file for ever, and ES modules
# import each other by relative path with no build step.
STATIC_URL = "/static/{}/".format(
    fingerprint(
        folders=[PACKAGE_DIR.parent / app / "static" for app in ["site_config", *GAME_APPS]],
        packages=["django", "drf-spectacular-sidecar"],
    )
)
STATIC_ROOT = None
WHITENOISE_USE_FINDERS = True
# Only the site's own pages load these files, and the header would add 2 kB to a game's first load.
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_IMMUTABLE_FILE_TEST = "^/static/"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:", "blob:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Room for a map of 20,000 deposits as indented JSON.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 4 * 1024 * 1024
CSRF_FAILURE_VIEW = "site_config.web.errors.csrf_failure"
