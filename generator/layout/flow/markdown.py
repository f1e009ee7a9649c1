"""Reads Markdown into a tree of blocks, and a block's words into spans."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from generator.core.findings import BadValue
from generator.core.limits import RULEBOOK_BLOCKS, RULEBOOK_DEPTH
from generator.layout.flow.commands import add_commands, size_pictures
from generator.layout.text.segments import INLINE
from generator.model.markup import escaped, parse_markup
from generator.model.spans import TextSpan
from generator.model.values import Distance

MarkdownNode: TypeAlias = SyntaxTreeNode

_DEEPEST_EMPHASIS = 8


class Image(NamedTuple):
    source: str
    caption: "Words"
    width: Distance | None = None
    height: Distance | None = None
    is_inline: bool = False
    """Whether it is in a line of text, and not a block below it."""

    @property
    def sides(self) -> tuple[Distance | None, Distance | None]:
        return self.width, self.height


Words: TypeAlias = Sequence[TextSpan | Image]


def parse_markdown(markdown: str) -> list[MarkdownNode]:
    """Raises BadValue past a limit, or if words would be lost."""
    # The parser drops what lies deeper than it may go, so it may go deeper than we accept.
    reader = MarkdownIt("commonmark", {"html": False, "maxNesting": RULEBOOK_DEPTH.most + 5})
    add_commands(reader)
    # Left unjoined, an escaped character can be told from a typed one.
    # A line such as `[Action]: Discard` would vanish as the definition of a link.
    tokens = reader.enable("table").disable(["text_join", "reference"]).parse(markdown)
    _refuse_lost_cells(tokens, markdown.split("\n"))
    RULEBOOK_DEPTH.enforce(max((token.level for token in tokens), default=0), "the rulebook")
    RULEBOOK_BLOCKS.enforce(sum(not token.nesting for token in tokens), "the rulebook")
    size_pictures(tokens)
    return SyntaxTreeNode(list(_shallow(tokens))).children


def _refuse_lost_cells(tokens: Iterable[Token], lines: Sequence[str]) -> None:
    """The parser drops whatever a table's row has beyond its header's columns."""
    columns = 0
    for token in tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and columns and token.map:
            row = lines[token.map[0]].lstrip("> \t")
            cells = re.split(r"(?<!\\)\|", row.removeprefix("|"))
            if "".join(cells[columns:]).strip():
                message = f"the table row {row[:60]!r} has more cells than its header"
                raise BadValue(message, "Add a column, or write a bar in a cell as \\|.")


def _shallow(tokens: Iterable[Token]) -> Iterator[Token]:
    """The parser lets emphasis nest without end. Past a point, its words are kept and no more."""
    depth = 0
    for token in tokens:
        depth += token.nesting == 1
        if token.children:
            token.children = list(_shallow(token.children))
        if token.block or not token.nesting or depth <= _DEEPEST_EMPHASIS:
            yield token
        depth -= token.nesting == -1


@lru_cache(maxsize=4096)  # A rulebook is set at several sizes, to find the best.
def spans_of(node: MarkdownNode, bold: bool = False) -> Words:
    """The words of a paragraph, heading or cell, with the pictures that are among them."""
    images: list[Image] = []
    spans: list[TextSpan | Image] = []
    markup = "".join(_as_markup(node, images))
    for span in parse_markup(f"<strong>{markup}</strong>" if bold else markup):
        first, *others = span.text.split(INLINE)
        spans.append(span._replace(text=first))
        for text in others:
            spans += (*images[:1], span._replace(text=text))
            del images[:1]
    return [span for span in spans if isinstance(span, Image) or span.text]


@lru_cache(maxsize=4096)
def images_of(node: MarkdownNode) -> Sequence[Image]:
    """Those that go below its words."""
    images = (_image(each) for each in node.walk() if each.type == "image")
    return [image for image in images if not image.is_inline]


def words_of(spans: Words) -> str:
    return " ".join("".join(each.text for each in spans if isinstance(each, TextSpan)).split())


def _image(node: MarkdownNode) -> Image:
    width, height, is_inline = map(node.meta.get, ("width", "height", "inline"))
    return Image(unquote(str(node.attrs["src"])), spans_of(node), width, height, bool(is_inline))


def _as_markup(node: MarkdownNode, images: list[Image]) -> Iterator[str]:
    """What a card would say to look the same. Each picture is added to `images`."""
    for child in node.children:
        text = child.content.replace(INLINE, "") if child.token else ""
        match child.type:
            case "text":
                # Tags and icons are ours to read. Markdown has had its say on the rest.
                yield escaped(text, "\\*%&")
            case "text_special":
                yield escaped(text) if text != "&" else "&amp;"
            case "code_inline":
                yield f"<strong>{escaped(text)}</strong>"
            case "softbreak" | "hardbreak":
                yield " " if child.type == "softbreak" else "\n"
            case "image" if (image := _image(child)).is_inline:
                images.append(image)
                yield INLINE
            case "strong" | "em":
                yield from (f"<{child.type}>", *_as_markup(child, images), f"</{child.type}>")
            case "inline":
                yield from _as_markup(child, images)
            case "link":
                yield from _as_markup(child, images)
                # On paper, a link can only be followed if it is spelt out.
                address = unquote(str(child.attrs["href"]))
                if "://" in address and address != unquote(words_of(spans_of(child))):
                    yield escaped(f" ({address})")
