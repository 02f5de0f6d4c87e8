"""The pages of docs/, served as they are written, and the reference."""

import re
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from markdown import markdown

from cardsite.pages.rooms import hidden_manual_pages

EXAMPLE_ORIGIN = "http://localhost:4000"
PAGE_LINK = re.compile(r'href="([\w-]+)\.md')
# A wide table scrolls by itself, and the keyboard can reach it to do so.
TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
SCROLLER = r'<div class="scroller" tabindex="0">\g<0></div>'


@require_safe
def page(request: HttpRequest, name: str = "index") -> HttpResponse:
    hidden = hidden_manual_pages()
    if name not in _pages() - hidden:
        raise Http404
    title, html = _rendered(name, hidden)
    # So that a copied example calls this site, wherever it is.
    root = request.build_absolute_uri(reverse("home")).removesuffix("/")
    html = html.replace(EXAMPLE_ORIGIN, root)
    return render(request, "site/manual.html", {"title": title, "html": html})


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "site/reference.html")


@cache
def _pages() -> set[str]:
    return {path.stem for path in settings.DOCS_DIR.glob("*.md")}


@cache
def _rendered(name: str, hidden: frozenset[str]) -> tuple[str, str]:
    text = (settings.DOCS_DIR / f"{name}.md").read_text("utf-8")
    for page in hidden:
        text = _without_links_to(page, text)
    html = markdown(text, extensions=["fenced_code", "tables", "toc"])
    html = TABLE.sub(SCROLLER, PAGE_LINK.sub(r'href="/docs/\1/', html))
    html = html.replace('href="/', f'href="{reverse("home")}')
    return text.partition("\n")[0].lstrip("# "), html


def _without_links_to(page: str, text: str) -> str:
    """Drop a link from a table's list, or with its row; unlink the rest."""
    link = rf"\[([^]]+)\]\({page}\.md[^)]*\)"
    text = re.sub(
        rf"(?<=\| ){link}, (?=\[)|(?<=\)), {link}(?=,| \|)", "", text
    )
    text = re.sub(rf"(?m)^\|.*\| {link} \|\n", "", text)
    return re.sub(link, r"\1", text)
