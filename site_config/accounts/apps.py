from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "site_config.accounts"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        from site_config.accounts.guests import adopt_on_sign_in
        from site_config.accounts.page_account import note_sign_out
        from site_config.accounts.staff_history import detach

        user_logged_in.connect(adopt_on_sign_in)
        user_logged_out.connect(note_sign_out)
        pre_delete.connect(detach, sender=self.get_model("Player"))
