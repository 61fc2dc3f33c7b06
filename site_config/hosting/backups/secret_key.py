"""Sessions and guests' cookies outlive a restore only under the key that signed them."""

from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac

from site_config.hosting.backups.archive import Header, replacing


def kept_in_data_folder() -> str | None:
    key = str(settings.SECRET_KEY)
    return key if _path().exists() and _path().read_text().strip() == key else None


def fingerprint() -> str:
    return salted_hmac("tabuleiro-backup", "", algorithm="sha256").hexdigest()


def adopt(header: Header) -> bool:
    """Returns whether the site will sign with the key of the backup."""
    if header.key_fingerprint == fingerprint():
        return True
    is_in_use = kept_in_data_folder() is not None
    if header.secret_key is None:
        return False
    with replacing(_path()) as file:
        file.write(header.secret_key.encode())
    return is_in_use


def _path() -> Path:
    return settings.DATA_DIR / "secret_key"
