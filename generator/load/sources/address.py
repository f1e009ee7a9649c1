"""A table at a web address that the user typed."""

from pathlib import Path

from generator.core.findings import BadValue, ContentError, Place
from generator.load.web.links import download_address
from generator.model.table import TableOptions


def fetch_table(address: str, options: TableOptions, file: str = "") -> tuple[Path, bytes]:
    """The name that the server gives it, and its contents. `file` is the local copy's name."""
    from generator.load.web.download import download

    try:
        whole = options.worksheet is not None
        name, data = download(download_address(address, Path(file).suffix, every_worksheet=whole))
    except BadValue as problem:
        raise ContentError(problem.at(Place(address))) from None
    return Path(name), data
