"""Downloads one table, within a size and a time, and says why when it cannot."""

import re
import time
from email.message import Message
from pathlib import PurePosixPath
from typing import NamedTuple

import httpx

from generator.core.findings import BadValue
from generator.core.limits import DOWNLOAD_TIME, FILE_SIZE, REDIRECTS

_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<!--.*?-->\s*)*<(?:!doctype\s+html|html)\b", re.I)
_SIGN_IN = re.compile(r"/(?:ServiceLogin|signin|login)\b", re.IGNORECASE)
_SHARE_IT = (
    'In Google Sheets, press Share and set General access to "Anyone with the link". '
    "Or download the table yourself, and use that file."
)
_HINTS = {
    400: "Copy the link again: the tab that it names may have been deleted.",
    404: "Check the link. The table may have been moved or deleted.",
    410: "The table has been deleted.",
    429: "It has had too many requests. Wait a minute, and try again.",
}
_SUFFIXES = {
    "text/tab-separated-values": ".tsv",
    "application/json": ".json",
    "application/vnd.ms-excel": ".xls",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
}


class Download(NamedTuple):
    name: str
    """What the server calls the file: no folders, and only characters that any disk allows."""
    data: bytes


def download(address: str) -> Download:
    deadline = time.monotonic() + DOWNLOAD_TIME.most
    try:
        with httpx.Client(timeout=DOWNLOAD_TIME.most) as client:
            request = client.build_request("GET", address, headers={"User-Agent": "Cutsheet"})
            # Followed here, since the client would read each redirect's body, however long.
            for _ in range(REDIRECTS.most + 1):
                reply = client.send(request, stream=True)
                if reply.next_request is None:
                    return _table_in(reply, deadline)
                reply.close()
                _keep_to(deadline)
                request = reply.next_request
    except httpx.TimeoutException:
        raise _too_slow() from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        hint = "Check the link and your connection, and try again."
        raise BadValue(f"the download failed: {error}", hint, "download-failed") from None
    raise REDIRECTS.refusal("this link", "Check that it opens in a browser.")


def _table_in(reply: httpx.Response, deadline: float) -> Download:
    if reply.status_code in (401, 403) or _SIGN_IN.search(reply.url.path):
        raise BadValue("this table opens only for those who sign in", _SHARE_IT, "not-shared")
    if reply.status_code != httpx.codes.OK:
        status = f"{reply.status_code} {httpx.codes.get_reason_phrase(reply.status_code)}"
        hint = _HINTS.get(reply.status_code, "Check that the link opens in a browser, or wait.")
        raise BadValue(f"{reply.url.host} answered {status.strip()}", hint, "download-failed")
    FILE_SIZE.enforce(int(reply.headers.get("content-length", 0)), "the download")
    if "," in reply.headers.get("content-encoding", ""):
        # Each part is unpacked whole, and a second packing multiplies its size by a thousand.
        raise httpx.DecodingError("it is compressed twice over")
    data = bytearray()
    for chunk in reply.iter_bytes():
        data += chunk
        FILE_SIZE.enforce(len(data), "the download")
        _keep_to(deadline)
    headers = Message()
    for name in ("content-type", "content-disposition"):
        headers[name] = reply.headers.get(name, "")
    marked_up = headers.get_content_type() == "text/html" and data.lstrip()[:1] == b"<"
    if marked_up or _WEB_PAGE.match(data[:300]):
        message = "this link gives a web page, such as a sign-in page, and not a table"
        raise BadValue(message, f"Use a link to the file itself. {_SHARE_IT}", "not-shared")
    return Download(_file_name(headers, reply.url), bytes(data))


def _file_name(headers: Message, url: httpx.URL) -> str:
    # Of `filename` and `filename*`, the second comes last and keeps letters outside ASCII.
    names = [value for key, value in headers.get_params([], "content-disposition")]
    encoded = [value for value in names if isinstance(value, tuple)]
    given = encoded[0][2].encode("latin-1").decode(errors="replace") if encoded else None
    path = PurePosixPath((given or headers.get_filename() or url.path).replace("\\", "/"))
    stem = re.sub(r"[^\w ,()&+-]+", " ", path.stem).strip()[:80] or "cards"
    if re.fullmatch(r"\.(?:csv|tsv|xlsx?|ods|json|ya?ml)", path.suffix.lower()):
        return stem + path.suffix.lower()
    return stem + _SUFFIXES.get(headers.get_content_type(), ".csv")


def _keep_to(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise _too_slow()


def _too_slow() -> BadValue:
    message = DOWNLOAD_TIME.refusal("the wait for this table").message
    return BadValue(message, "Check your connection, and try again.", "download-failed")
