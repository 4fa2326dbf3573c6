"""Builds the site with MkDocs, and fails on anything that MkDocs would only warn about."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from tableside import project
from tableside.errors import BuildError
from tableside.plugin import TablesidePlugin
from tableside.site.rebuilding import LastBuild
from tableside.site.settings import Settings


def build_site(
    out: Path, settings: Settings, *, docs: Path | None = None, last: LastBuild | None = None
) -> None:
    """Replaces whatever is in `out`. `docs` is a folder of pages to use instead of docs/.

    Given the `last` build into `out`, a live site keeps the pages that no edit has touched.
    """
    last = last or LastBuild()
    edited = last.edited(settings.scenarios or ()) if settings.is_live else None
    last.scenarios = {}
    with _warnings() as warnings:
        try:
            config = load_config(
                str(project.ROOT / "mkdocs.yml"),
                site_dir=str(out.resolve()),
                docs_dir=docs and str(docs.resolve()),
                strict=False,
            )
            plugin = config.plugins["tableside"]
            assert isinstance(plugin, TablesidePlugin)
            plugin.settings, plugin.last, plugin.edited = settings, last, edited
            build(config, dirty=edited is not None)
        except MkDocsException as error:
            raise BuildError(str(error)) from error
    if warnings:
        raise BuildError("\n".join(warning.getMessage() for warning in warnings))
    last.scenarios = {each.id: each for each in settings.scenarios or ()}


@contextmanager
def _warnings() -> Iterator[list[logging.LogRecord]]:
    handler = BufferingHandler(capacity=maxsize)
    handler.setLevel(logging.WARNING)
    # MkDocs warns of every partial build, since it cannot know which pages an edit touches.
    handler.addFilter(lambda record: "'dirty' build" not in record.getMessage())
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)
