"""Middleware for what WebDriver cannot do: hear errors, and drop answers."""

from threading import Event

from django.http import HttpResponse

# It runs before the page's own scripts, and its list outlives the page.
WATCHER = """
window.noteFault = (fault) => {
  sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`;
};
addEventListener("error", ({ message, filename, target }) => {
  const address = target.src ?? target.href;
  if (message) noteFault(`${message} in ${filename}`);
  else noteFault(`${address?.baseVal ?? address} did not load`);
}, true);
addEventListener("unhandledrejection", ({ reason }) => noteFault(reason));
addEventListener("securitypolicyviolation", (event) =>
  noteFault(`${event.violatedDirective} refused ${event.blockedURI}`));
"""
WATCHED_HEAD = b'<head><script src="/watcher.js"></script>'

refusing_posts = Event()


def middleware(get_response):
    def respond(request):
        if request.path == "/watcher.js":
            return HttpResponse(WATCHER, content_type="text/javascript")
        if request.method == "POST" and refusing_posts.is_set():
            return HttpResponse(status=503)
        return watched(get_response(request))

    return respond


def watched(response):
    if response.get("Content-Type", "").startswith("text/html"):
        response.content = response.content.replace(b"<head>", WATCHED_HEAD)
    return response
