import random
import re
from statistics import mode

import pytest

from generator.core.colour import Colour
from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.core.geometry import Box, rectangle
from generator.core.length import INCH, PAPER_SIZES, Size
from generator.core.marks import Shape
from generator.export.pdf import render_pdf
from generator.impose.document import Document, Page
from generator.layout.flow.pages import flow_pages
from generator.layout.frame import Frame
from tests.support.readback import ink_coverage, pdf_image, pdf_text
from tests.support.text import runs_of, text_of, typesetter

LETTER = PAPER_SIZES["letter"]
SETTER = typesetter()
WORDS = "each player places a tile and then moves one of their creatures to an adjacent square"


def figure(name, room):
    if not (size := re.fullmatch(r"(\d+) by (\d+)", name)):
        raise BadValue(f"there is no {name}", "Add it.", "missing-image")
    width, height = (int(side) * INCH for side in size.groups())
    return Frame(
        Size(width, height), (Shape(rectangle(Box(-99, -99, 9999, 9999)), Colour(0, 255, 0)),)
    )


def flow(markdown, paper=LETTER, low_ink=False):
    findings = Findings()
    pages = flow_pages(
        markdown,
        paper,
        SETTER,
        figure,
        footer="Footer",
        accent=Colour(90, 40, 140),
        low_ink=low_ink,
        findings=findings,
        place=Place("rules.md"),
    )
    return pages, list(findings)


def as_pdf(frames):
    pages = tuple(Page(frame.size, marks=frame.marks) for frame in frames)
    return render_pdf(Document("rules", "Rules", "rules", pages))


def body_runs(page):
    return list(runs_of(page.marks))[:-2]


def prose(rng, count):
    return " ".join(rng.choices(WORDS.split(), k=count))


def rulebook(seed, sections):
    """About 130 words a section, with a table and a figure."""
    rng = random.Random(seed)
    rows = "".join(f"| Row{n} | {n} | {prose(rng, 14)} |\n" for n in range(9))
    parts = ["# Title", "*A tagline*"]
    for number in range(sections):
        parts += [f"## Heading{number}", prose(rng, rng.randint(30, 80))]
        parts.append("\n".join(f"{n}. {prose(rng, rng.randint(5, 25))}" for n in (1, 2, 3)))
        parts.append(f"> {prose(rng, 30)}")
    parts.insert(4, "![Caption](<3 by 2>)")
    parts.insert(rng.randrange(3, len(parts), 4) + 1, f"| Name | Rest | Text |\n|-|-:|-|\n{rows}")
    return "\n\n".join(parts)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_full_rulebook_takes_two_pages_at_a_readable_size(paper):
    markdown = rulebook(0, 9)
    assert len(re.findall("[a-z]+", markdown)) > 1300
    pages, findings = flow(markdown, PAPER_SIZES[paper])
    assert (len(pages), findings) == (2, [])
    assert mode(run.size for page in pages for run in body_runs(page)) >= 9
    assert pdf_text(as_pdf(pages), 1).endswith("Footer 2 / 2")


@pytest.mark.parametrize("seed", range(12))
def test_every_word_is_printed_in_order_inside_the_margins(seed):
    paper = [*PAPER_SIZES.values(), Size(4 * INCH, 6 * INCH)][seed % 6]
    markdown = rulebook(seed, 4 + seed)
    pages, findings = flow(markdown, paper)
    assert findings == []
    printed = " ".join(text_of(run) for page in pages for run in body_runs(page))
    wanted = rf"\b(?:Heading\d+|Row\d|{WORDS.replace(' ', '|')})\b"
    assert re.findall(wanted, printed) == re.findall(wanted, markdown)
    for page in pages:
        runs = body_runs(page)
        for run, after in zip(runs, [*runs[1:], None], strict=True):
            right = run.x + run.size * sum(word.width for word in run.words)
            assert 18 <= run.x < right <= paper.width - 18
            assert 18 + run.size * 0.7 <= run.y <= paper.height - 30
            if text_of(run).startswith("Heading"):
                assert after and 0 < after.y - run.y < 40, "a heading was stranded"


def test_the_last_page_is_balanced():
    (page,), _ = flow(prose(random.Random(1), 400))
    left, right = ([r.y for r in body_runs(page) if (r.x > 306) == side] for side in (False, True))
    assert 0 <= len(left) - len(right) <= 1


def test_escapes_and_unknown_tags_stay_text():
    markdown = r"\*a\* <b>b</b> <script>c</script> \:coin\: `:coin:` 2 * 3 &amp; [d](https://e.org)"
    pages, findings = flow(markdown)
    printed = " ".join(map(text_of, body_runs(pages[0])))
    assert printed == "*a* b <script>c</script> :coin: :coin: 2 * 3 & d (https://e.org)"
    assert [each.code for each in findings] == ["unknown-markup"]


def test_lists_are_numbered_and_nested():
    pages, _ = flow("9. nine\n   - inner\n10. ten :coin:", Size(4 * INCH, 6 * INCH))
    runs = {text_of(run).strip(): run for run in body_runs(pages[0])}
    assert list(runs) == ["9.", "nine", "–", "inner", "10.", "ten"]
    assert runs["9."].y == runs["nine"].y
    assert runs["nine"].x == runs["ten"].x < runs["inner"].x


def test_a_long_table_repeats_its_header():
    pages, _ = flow("| Name | Cost |\n|-|-|\n" + "| imp | 1 |\n" * 150)
    texts = [text_of(run) for page in pages for run in body_runs(page)]
    assert (texts.count("imp"), texts.count("Name")) == (150, 2 * len(pages))


def test_a_table_of_many_columns_goes_across_the_page():
    pages, findings = flow(f"{'| movement ' * 9}|\n{'|-' * 9}|\n{'| 1 ' * 9}|")
    header = [run for run in body_runs(pages[0]) if text_of(run) == "movement"]
    assert (findings, len({run.y for run in header}), header[-1].x > 480) == ([], 1, True)


@pytest.mark.parametrize(("name", "width"), [("3 by 2", 216), ("6 by 1", 432), ("20 by 2", 536)])
def test_a_figure_keeps_its_size_if_the_page_has_room(name, width):
    pages, _ = flow(f"![Caption](<{name}>)")
    red, green, _ = pdf_image(as_pdf(pages), dpi=72).split()
    row = [(red.getpixel((x, 60)), green.getpixel((x, 60))) for x in range(612)]
    assert row.count((0, 255)) == pytest.approx(width, abs=2)


def test_low_ink_has_no_fills():
    full, low = (pdf_image(as_pdf(flow("# T\n\n> a", low_ink=each)[0])) for each in (False, True))
    assert ink_coverage(low) < ink_coverage(full) / 10


def test_every_problem_is_reported():
    row = f"| a |\n|-|\n| {'word ' * 3000} |"
    _, findings = flow(f"\ue000 :coyn:\n\n![a](nothing.yaml)\n\n{'w' * 200}\n\n{row}")
    codes = ["missing-glyph", "missing-image", "text-overflow", "text-overflow", "unknown-icon"]
    assert sorted(finding.code for finding in findings) == codes
    assert {finding.place.file for finding in findings} == {"rules.md"}


def test_endless_nesting_is_printed_or_reported():
    pages, findings = flow("*a " * 600 + "b* " * 600)
    printed = " ".join(text_of(run) for page in pages for run in body_runs(page))
    assert (printed.split(), findings) == (["a"] * 600 + ["b"] * 600, [])
    for markdown in ("> " * 500 + "deep", "- " * 500 + "deep", "---\n" * 10_001):
        with pytest.raises(ContentError, match="past the rulebook"):
            flow(markdown)


def test_any_markdown_on_any_paper_gives_pages_and_keeps_its_words():
    rng = random.Random(2)
    bits = ["# ", "## ", "> ", "- ", "1. ", "\n", "\n", "\n\n", "    ", "---", "|", "\n|-|\n", "*"]
    bits += [" kept ", " kept ", "![](<1 by 9>)", "`", "\\", ":coin:", "\t"]
    for _ in range(200):
        markdown = "".join(rng.choices(bits, k=rng.randint(0, 25)))
        paper = rng.choice([LETTER, Size(INCH, INCH), Size(INCH / 10, 9 * INCH)])
        pages, findings = flow(markdown, paper)
        assert pages
        if paper == LETTER and "|" not in markdown and "```" not in markdown:
            printed = " ".join(text_of(run) for page in pages for run in body_runs(page))
            assert (printed.count("kept"), findings) == (markdown.count("kept"), [])


def test_markdown_drops_no_words():
    (page,), _ = flow("[Action]: Discard\n\n| a | b |\n|-|-|\n| Wild | red \\| blue |")
    assert all(word in pdf_text(as_pdf([page])) for word in ("[Action]: Discard", "red | blue"))
    with pytest.raises(ContentError, match="more cells than its header"):
        flow("> | a | b |\n> |-|-|\n> | Wild | red | blue |")
