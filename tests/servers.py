"""`tableside serve`, run as a user runs it."""

import re
import subprocess
import sys
from contextlib import contextmanager

TABLESIDE = (sys.executable, "-m", "tableside")


@contextmanager
def served(*arguments, command=TABLESIDE, **options):
    """Yields the port, on loopback."""
    command = [*command, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            yield int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        finally:
            server.terminate()
