"""The command line: one thin module for each command. Nothing else prints."""

import gc
import os
import sys

INTERRUPTED = 130


def main() -> None:
    """Runs a command. Whatever the machine does to it ends in a message, not a traceback."""
    # A build makes millions of small tuples and next to no cycles: looking for them is waste.
    gc.set_threshold(1_000_000)
    # Spares a search of every installed package for plugins that we have no use for.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    try:
        from generator.cli.app import run

        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except MemoryError:
        sys.exit("error: out of memory\n    hint: Use smaller images, or build a part with --only.")
    except OSError as error:
        # Python would try the same output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(f"error: {error}\n    hint: Check that the disk has room and may be written to.")
    finally:
        gc.freeze()  # Spares the search that Python makes on its way out.
