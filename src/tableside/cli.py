"""The `tableside` command."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from rules_core.errors import InputError
from tableside.commands import pair, schedule
from tableside.commands.score import score_file
from tableside.errors import BuildError, ReportedError
from tableside.site.settings import KIT_FILE

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # Output redirected on Windows is in a code page, which lacks emoji and many letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except BrokenPipeError:  # Whatever was reading, such as `head`, has seen enough.
        return 1
    except (BuildError, InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except ReportedError:
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tableside", description="Read, set up and score tabletop scenarios."
    )
    parser.add_argument("--version", action="version", version=f"Tableside {version('tableside')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.add_argument("--lan", action="store_true", help="let in the phones on this network")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="default: 8000")
    serve.add_argument("--site", type=Path, metavar="DIR", help="serve a site that is built")
    serve.set_defaults(run=_imported_late("publish", "run_server"))

    build = commands.add_parser("build", help="build the online site, with its store kit")
    build.add_argument("--out", type=Path, default="site", metavar="DIR", help="default: site")
    build.set_defaults(run=_imported_late("publish", "build"))

    kit = commands.add_parser("kit", help="build the store kit, a zip that needs no network")
    kit.add_argument(
        "--out", type=Path, default=KIT_FILE, metavar="FILE.zip", help=f"default: {KIT_FILE}"
    )
    kit.set_defaults(run=_imported_late("publish", "kit"))

    for command in (serve, build, kit):
        _add_store_arguments(command)

    new = commands.add_parser("new", help="write a starter scenario file")
    new.add_argument("title", metavar="TITLE")
    new.add_argument("--out", type=Path, metavar="FILE", help="default: named after the title")
    new.set_defaults(run=_imported_late("authoring", "new"))

    check = commands.add_parser("check", help="check scenario files and play their worked games")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    check.add_argument("--json", action="store_true", help="print JSON instead of text")
    check.set_defaults(run=_imported_late("authoring", "check"))

    score = commands.add_parser("score", help="score a saved battle")
    score.add_argument("file", type=Path, metavar="FILE")
    score.add_argument("--json", action="store_true", help="print JSON instead of text")
    score.set_defaults(run=lambda options: print(score_file(options.file, as_json=options.json)))

    pairings = commands.add_parser("schedule", help="draw a tournament's qualifier pairings")
    schedule.add_arguments(pairings)
    pairings.set_defaults(run=schedule.run)

    swiss = commands.add_parser("pair", help="print the standings, and draw the next Swiss round")
    pair.add_arguments(swiss)
    swiss.set_defaults(run=pair.run)
    return parser


def _add_store_arguments(command: argparse.ArgumentParser) -> None:
    store = command.add_argument_group("a store's own copy")
    store.add_argument(
        "--rulings", type=Path, metavar="FILE", help="a sheet saved from the Store rulings page"
    )
    store.add_argument(
        "--scenarios",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="add a folder of scenario files",
    )
    store.add_argument("--store-name", default="", metavar="NAME", help="shown on every page")
    store.add_argument(
        "--site-url", default="", metavar="URL", help="where links and QR codes should lead"
    )


def _imported_late(module: str, command: str) -> Callable[[argparse.Namespace], None]:
    """MkDocs takes a while to import, and `score` and `schedule` have no use for it."""
    name = f"tableside.commands.{module}"
    return lambda options: getattr(import_module(name), command)(options)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
