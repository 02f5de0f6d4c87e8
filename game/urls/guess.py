from django.urls import URLPattern

app_name = "guess"
urlpatterns: list[URLPattern] = []
api_urlpatterns: list[URLPattern] = []
