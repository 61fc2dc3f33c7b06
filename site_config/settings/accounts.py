"""Signing up and signing in."""

AUTH_USER_MODEL = "accounts.Player"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
