from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "site_config.api"
