"""Files that a browser saves."""

from django.http import HttpResponse


def csv_download(text: str, filename: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{filename}.csv"'}
    return HttpResponse(text, "text/csv; charset=utf-8", headers=headers)
