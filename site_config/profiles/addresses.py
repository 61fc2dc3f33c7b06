from django.urls import reverse

# Older accounts may have these names, which a browser would take for folders. The look-up treats
# a full-width dot as a plain one.
_DOTS = {".": "\uff0e", "..": "\uff0e\uff0e"}


def profile_url(username: str) -> str:
    return reverse("profiles:profile", args=[_DOTS.get(username, username)])
