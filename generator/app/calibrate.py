"""Makes the sheet that measures a printer, and saves what it shows."""

from pathlib import Path

from generator.app.flags import UsageError
from generator.app.options import SheetRequest
from generator.app.requests import CalibrateRequest
from generator.app.results import Written, indented
from generator.app.sheets import kit_options
from generator.app.summary import paper_name
from generator.core.findings import Findings, gathering
from generator.core.words import slug
from generator.export.folder import write_folder
from generator.export.manifest import pdf_name
from generator.export.pdf import render_pdf
from generator.export.profiles import save_profile, spelt_out
from generator.impose.calibration import calibration_sheet
from generator.impose.options import SheetOptions
from generator.layout.text.typesetter import Typesetter
from generator.load.fonts import FontBook
from generator.load.profiles import Profile, read_profile


def calibrate(request: CalibrateRequest) -> Written:
    sheets = SheetRequest(
        paper=request.paper,
        backs=request.backs,
        back_offset=request.back_offset,
        margin=request.margin,
        printer=request.printer,
    )
    with gathering() as findings:
        options = kit_options(sheets).sheets
        if request.save is None:
            return _write_sheet(options, Path(request.out), findings)
        return _save(request, request.save, options)


def _write_sheet(options: SheetOptions, out: Path, findings: Findings) -> Written:
    sheet = calibration_sheet(options, Typesetter(FontBook({}, Path), lambda name, colour: None))
    pdf = pdf_name(sheet), render_pdf(sheet)
    files = write_folder(out / sheet.name, [pdf], {"kind": "calibration"}, findings)
    how = f"flipping on the {sheet.duplex.replace('-', ' ')}" if sheet.duplex else "turned by hand"
    summary = indented(
        f"{files[0]}: one sheet of {paper_name(options.paper)}",
        [f'Print both sides, {how}, at 100% ("Actual size"). Then follow the steps on it.'],
    )
    return Written(out / sheet.name, tuple(files), tuple(findings), summary)


def _save(request: CalibrateRequest, name: str, options: SheetOptions) -> Written:
    typed = {key: getattr(options, key) for key in Profile._fields if getattr(request, key)}
    if not (typed or request.printer):
        message = "there is nothing to save. Add --back-offset, --margin or --paper."
        raise UsageError(message, "--save")
    start = read_profile(request.printer) if request.printer else Profile()
    path, profile = save_profile(name, start._replace(**typed))
    lines = (f"{key.replace('_', ' ')}: {text}" for key, text in spelt_out(profile).items())
    # The offset holds only for the way that the paper turned, which a profile does not keep.
    backs = "" if request.backs == "long-edge" else f" --backs {request.backs}"
    advice = f"Use it with: cutsheet build --printer {slug(name)}{backs}"
    return Written(path.parent, (path,), (), f"{indented(f'Saved {path}', lines)}\n{advice}")
