"""Runs resvg in a process of its own: its options come in as JSON, and a PNG goes out."""

import json
import sys
from contextlib import suppress

import resvg_py

if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses.
            resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[1]),) * 2)
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))
