"""Turns the link that a designer copies into the address from which its table downloads."""

import re
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from generator.core.findings import BadValue

_GOOGLE_FORMATS = ("csv", "tsv", "xlsx", "ods")
# Before the key there may be a company's domain (/a/example.org) or an account (/u/1).
_GOOGLE_SHEET = re.compile(
    r"(?:/a/[^/]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<key>[\w-]+)"
    r"(?:/(?:edit|view|preview|htmlview|copy|pubhtml(?:/sheet)?)?)?"
)


def is_web_address(text: str) -> bool:
    return text.strip().lower().startswith(("http://", "https://"))


def checked_address(text: str) -> str:
    _split(text)
    return text.strip()


def download_address(link: str, suffix: str = "", *, every_worksheet: bool = False) -> str:
    """Any link but one to a Google Sheet's page is left as it is.

    `suffix` is that of the file wanted. Without one, a link to a tab gives that tab as CSV, and
    any other gives the whole workbook.
    """
    parts = _split(link)
    sheet = _GOOGLE_SHEET.fullmatch(parts.path)
    if not sheet:
        return link.strip()
    given = dict(parse_qsl(parts.query) + parse_qsl(parts.fragment))
    tab = None if every_worksheet else given.get("gid")
    kind = suffix.lower().removeprefix(".") or ("csv" if tab else "xlsx")
    if kind not in _GOOGLE_FORMATS:
        hint = "Give `file` a name that ends in .csv, .tsv, .xlsx or .ods."
        raise BadValue(f"Google Sheets cannot give a {suffix} file", hint, "bad-address")
    if sheet["published"]:
        path = f"/spreadsheets/d/e/{sheet['key']}/pub"
        query = {"output": kind, "gid": tab, "single": tab and "true"}
    else:
        path = f"/spreadsheets/d/{sheet['key']}/export"
        query = {"format": kind, "gid": tab, "resourcekey": given.get("resourcekey")}
    asked = urlencode({key: value for key, value in query.items() if value})
    return parts._replace(path=path, query=asked, fragment="").geturl()


def _split(link: str) -> SplitResult:
    try:
        parts = urlsplit(link.strip())
        if is_web_address(link) and parts.hostname and parts.port != 0:
            return parts
    except ValueError:
        pass
    hint = "Copy the whole link, from its https:// on."
    raise BadValue(f"{link[:200]!r} is not a web address", hint, "bad-address")
