"""zlib's interface, from ISA-L where that is installed. It is quicker, and packs a little less."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import zlib
else:
    try:
        from isal import isal_zlib as zlib
    except ImportError:  # It is not built for every machine.
        import zlib

__all__ = ["deflate", "zlib"]


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, 2)
