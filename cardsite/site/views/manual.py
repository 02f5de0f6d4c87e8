"""The pages of docs/, served as they are written, and the reference."""

import re
from functools import cache
from itertools import cycle
from typing import Any
from xml.etree.ElementTree import Element

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from cardsite.pages.rooms import hidden_manual_pages

EXAMPLE_ORIGIN = "http://localhost:4000"
PAGE_LINK = re.compile(r'href="([\w-]+)\.md')
# A wide table scrolls by itself, and the keyboard can reach it to do so.
TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
SCROLLER = r'<div class="scroller" tabindex="0">\g<0></div>'


class CellLabels(Treeprocessor):
    """Labels the cells of three-column tables, whose rows a phone stacks."""

    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            headings = ["".join(th.itertext()) for th in table.iter("th")]
            if len(headings) == 3:
                for cell, heading in zip(table.iter("td"), cycle(headings)):
                    cell.set("data-label", heading)


@require_safe
def page(request: HttpRequest, name: str = "index") -> HttpResponse:
    hidden = hidden_manual_pages()
    if name not in _pages() - hidden:
        raise Http404
    title, sections, html = _rendered(name, hidden)
    # So that a copied example calls this site, wherever it is.
    root = request.build_absolute_uri(reverse("home")).removesuffix("/")
    html = html.replace(EXAMPLE_ORIGIN, root)
    context = {"title": title, "sections": sections, "html": html}
    return render(request, "site/manual.html", context)


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "site/reference.html")


@cache
def _pages() -> set[str]:
    return {path.stem for path in settings.DOCS_DIR.glob("*.md")}


@cache
def _rendered(name: str, hidden: frozenset[str]) -> tuple[str, Any, str]:
    """The page's title, its sections and its HTML."""
    text = (settings.DOCS_DIR / f"{name}.md").read_text("utf-8")
    for page in hidden:
        text = _without_links_to(page, text)
    reader: Any = Markdown(extensions=["fenced_code", "tables", "toc"])
    reader.treeprocessors.register(CellLabels(), "cell_labels", -1)
    html = reader.convert(text)
    html = TABLE.sub(SCROLLER, PAGE_LINK.sub(r'href="/docs/\1/', html))
    html = html.replace('href="/', f'href="{reverse("home")}')
    sections = reader.toc_tokens[0]["children"]
    return text.partition("\n")[0].lstrip("# "), sections, html


def _without_links_to(page: str, text: str) -> str:
    """Drop a link from a table's list, or with its row; unlink the rest."""
    link = rf"\[([^]]+)\]\({page}\.md[^)]*\)"
    text = re.sub(
        rf"(?<=\| ){link}, (?=\[)|(?<=\)), {link}(?=,| \|)", "", text
    )
    text = re.sub(rf"(?m)^\|.*\| {link} \|\n", "", text)
    return re.sub(link, r"\1", text)
