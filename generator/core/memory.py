"""A hint to the memory allocator."""

from functools import cache


@cache
def expect_pictures() -> None:
    """Has glibc keep one picture's memory for the next, instead of asking for fresh pages.

    It does so for blocks up to the largest that it has freed. This saves a third of an export's
    time, and costs some megabytes, which is why a deck of text goes without.
    """
    bytes(30 << 20)
