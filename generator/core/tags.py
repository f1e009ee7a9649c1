"""What the tags and entities of a cell's markup look like, for all who must recognise one."""

import re

_VALUE = r"""(?:"[^"<>]{0,200}"|'[^'<>]{0,200}'|“[^”<>]{0,200}”|[^\s"'“<>=]{1,200})"""
_KEY = r"[A-Za-z][\w-]{0,39}"

ATTRIBUTE = re.compile(rf"({_KEY})\s?=\s?({_VALUE})")
TAG = rf"</?{_KEY}(?:=\s?{_VALUE})?(?:\s{{1,9}}{_KEY}\s?=\s?{_VALUE}){{0,12}}\s?/?>"
"""Any tag, known or not. `<1.0m`, `a < b` and `<b and c>` are none."""
KNOWN_TAG = rf"(?=</?(?i:[bius]|strong|em|su[bp]|small|span)[\s>]){TAG}"
"""One of those that go round words."""
ENTITY = r"&(?:[A-Za-z][A-Za-z0-9]{1,31}|\#[0-9]{1,7}|\#[xX][0-9A-Fa-f]{1,6});"
