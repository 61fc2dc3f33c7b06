from django.urls import URLPattern, URLResolver, include, path

urlpatterns = [path("", include("allauth.account.urls"))]
api_urlpatterns: list[URLPattern | URLResolver] = []
