from django.urls import URLPattern, path

from cardsite.site.views import home

app_name = "account"
urlpatterns = [path("", home, name="home"), path("in/", home, name="sign_in")]
api_urlpatterns: list[URLPattern] = []
