from allauth.account import views as allauth
from django.urls import path, re_path, reverse_lazy
from django.views.generic import TemplateView

from site_config.accounts import api, forms, views
from site_config.accounts.views import explains_throttling
from site_config.api.views import router

sign_in = allauth.LoginView.as_view(form_class=forms.SignInForm)
request_reset = allauth.PasswordResetView.as_view(form_class=forms.RequestResetForm)
new_password = allauth.PasswordResetFromKeyView.as_view(
    form_class=forms.NewPasswordForm, success_url=reverse_lazy("home")
)

urlpatterns = [
    path("", views.home, name="account_home"),
    path("login/", explains_throttling(sign_in), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("signup/", explains_throttling(views.SignUpView.as_view()), name="account_signup"),
    path("email/", explains_throttling(views.change_email), name="account_email"),
    path(
        "password/change/",
        explains_throttling(views.ChangePasswordView.as_view()),
        name="account_change_password",
    ),
    path("password/reset/", explains_throttling(request_reset), name="account_reset_password"),
    path(
        "password/reset/done/",
        TemplateView.as_view(template_name="accounts/reset_sent.html"),
        name="account_reset_password_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        new_password,
        name="account_reset_password_from_key",
    ),
    path("leaderboards/", views.set_listing, name="account_leaderboards"),
    path("export/", explains_throttling(views.download_data), name="account_export"),
    path("close/", explains_throttling(views.close), name="account_close"),
    path("tokens/<uuid:token_id>/revoke/", views.revoke_token, name="account_revoke_token"),
    path("setup/<slug:secret>/", views.set_up, name="account_setup"),
]

_tokens = router()
_tokens.register("tokens", api.TokenViewSet, basename="token")

api_urlpatterns = [
    path("accounts/", api.AccountsView.as_view(), name="accounts"),
    path("me/", api.MeView.as_view(), name="me"),
    path("me/export/", api.ExportView.as_view(), name="me-export"),
    path("me/close/", api.CloseAccountView.as_view(), name="me-close"),
    *_tokens.urls,
]
