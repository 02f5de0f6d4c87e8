"""A CSV file as a response, for routes and pages alike."""

from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from cardsite.tables import write_csv

CSV_RESPONSE = {(200, "text/csv"): str}  # For the API's document.


def csv_download(name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    disposition = content_disposition_header(True, f"{name}.csv")
    return HttpResponse(
        write_csv(rows),
        "text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
