from django.urls import URLPattern

app_name = "matches"
urlpatterns: list[URLPattern] = []
api_urlpatterns: list[URLPattern] = []
