from django.views.decorators.http import require_http_methods

shows_and_takes_form = require_http_methods(["GET", "HEAD", "POST"])
