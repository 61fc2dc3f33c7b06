from allauth.account import views as allauth
from django.urls import path, re_path, reverse_lazy
from django.views.generic import TemplateView

from site_config.accounts import forms, views

sign_in = allauth.LoginView.as_view(form_class=forms.SignInForm)
request_reset = allauth.PasswordResetView.as_view(form_class=forms.RequestResetForm)
new_password = allauth.PasswordResetFromKeyView.as_view(
    form_class=forms.NewPasswordForm, success_url=reverse_lazy("home")
)

urlpatterns = [
    path("", views.home, name="account_home"),
    path("login/", sign_in, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("current/", views.current_account, name="account_current"),
    path("signup/", views.SignUpView.as_view(), name="account_signup"),
    path("email/", views.change_email, name="account_email"),
    path(
        "password/change/",
        views.ChangePasswordView.as_view(),
        name="account_change_password",
    ),
    path("password/reset/", request_reset, name="account_reset_password"),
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
    path("bot/", views.declare_bot, name="account_bot"),
    path("export/", views.download_data, name="account_export"),
    path("close/", views.close, name="account_close"),
    path("tokens/<uuid:token_id>/revoke/", views.revoke_token, name="account_revoke_token"),
    path("setup/<slug:secret>/", views.set_up, name="account_setup"),
]
