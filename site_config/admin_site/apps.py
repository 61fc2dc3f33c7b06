from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "site_config.admin_site.site.AdminSite"
