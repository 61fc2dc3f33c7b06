from django.apps import AppConfig
from django.db.models.signals import post_migrate


class SiteConfig(AppConfig):
    name = "site_config"

    def ready(self) -> None:
        from site_config.hosting.defaults import load_after_migrating

        post_migrate.connect(load_after_migrating, sender=self)
