from django.urls import URLPattern

app_name = "poker"
urlpatterns: list[URLPattern] = []
api_urlpatterns: list[URLPattern] = []
