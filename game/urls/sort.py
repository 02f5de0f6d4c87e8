from django.urls import URLPattern

app_name = "sort"
urlpatterns: list[URLPattern] = []
api_urlpatterns: list[URLPattern] = []
