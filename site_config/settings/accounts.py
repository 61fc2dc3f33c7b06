"""Signing up and signing in."""

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["site_config.accounts.limits.LimitedBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ["MinimumLength", "UserAttributeSimilarity", "CommonPassword", "NumericPassword"]
]
KNOX_TOKEN_MODEL = "knox.AuthToken"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

ACCOUNT_ADAPTER = "site_config.accounts.adapter.Adapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "site_config.accounts.resets.ResetKeys"
# allauth counts in a cache that workers do not share; see accounts/limits.py.
ACCOUNT_RATE_LIMITS = False
