"""The tag that draws a link as a QR code."""

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag
def qr_code(link: str, label: str) -> SafeString:
    """An SVG as wide as its box. It is black on white in any light."""
    drawing = segno.make_qr(link, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass=None, lineclass=None
    )
    return format_html(
        '<div class="qr-code" role="img" aria-label="{}">{}</div>',
        label,
        mark_safe(drawing),
    )
