"""A kit's folder: each document in each format asked for, and the manifest."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from generator.core.findings import Findings
from generator.core.progress import Progress, reporting
from generator.export.folder import File, write_folder
from generator.export.manifest import describe_kit, page_name, pdf_name
from generator.export.pdf import stream_pdf
from generator.impose.document import Document
from generator.model.game import Game


def write_kit(
    folder: Path,
    game: Game,
    documents: Sequence[Document],
    formats: Collection[str],
    dpi: int,
    progress: Progress | None = None,
    *,
    findings: Findings | None = None,
    options: Mapping[str, str] | None = None,
    jpeg_quality: int | None = None,
) -> list[Path]:
    """Replaces the kit in `folder`, whole or not at all. Raises ContentError if it cannot.

    The manifest keeps `options`: those that change how pieces look, by their flags' names.
    """
    per_page = len({"svg", "png"}.intersection(formats))
    total = sum(("pdf" in formats) + per_page * len(document.pages) for document in documents)
    files = _files(documents, formats, dpi, jpeg_quality)
    manifest = describe_kit(game, documents, formats, options or {})
    warnings = Findings() if findings is None else findings
    return write_folder(folder, reporting(files, total, progress), manifest, warnings)


def _files(
    documents: Sequence[Document], formats: Collection[str], dpi: int, jpeg_quality: int | None
) -> Iterator[File]:
    for document in documents:
        if "pdf" in formats:
            yield pdf_name(document), stream_pdf(document, jpeg_quality=jpeg_quality)
        if "svg" in formats:
            from generator.export.svg import render_svgs

            for number, svg in enumerate(render_svgs(document.pages, document.title), 1):
                yield page_name(document, number, "svg"), svg.encode()
    if "png" in formats:
        from generator.export.png import page_png, png_files

        yield from png_files(
            page_png(page_name(document, number, "png"), page, dpi)
            for document in documents
            for number, page in enumerate(document.pages, 1)
        )
