"""All that is particular to MkDocs. The work is done in `tableside.pages`."""

from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from rules_core import scenarios
from tableside.errors import BuildError
from tableside.pages import excerpts, frame, games, links, navigation, search, versions
from tableside.pages.catalogue import Catalogue
from tableside.pages.extension import TablesideExtension
from tableside.pages.page import Page
from tableside.site import offline, rebuilding, scenario_files, supplies
from tableside.site.assets import build_assets
from tableside.site.licences import LICENCES, all_licences
from tableside.site.output import take_inventory
from tableside.site.settings import Settings

log = get_plugin_logger("tableside")

# Material's own search and icon.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/images/favicon")


class Options(Config):  # type: ignore[no-untyped-call]
    """mkdocs.yml has nothing to set: `build_site` hands the plugin its settings."""


class _Generated(File):
    def is_modified(self) -> bool:
        return not Path(self.abs_dest_path).exists()


class TablesidePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    settings = Settings()
    last = rebuilding.LastBuild()
    edited: set[str] | None = None
    """The scenarios whose pages are built again, or None to build everything."""
    registered = ExitStack()

    def on_config(self, config: MkDocsConfig) -> None:
        self.extension = TablesideExtension()
        self.pages: set[str] = set()
        if self.edited is None:
            self.last.sections = {}
        self.excerpts: dict[str, str] = {}
        config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]
        docs, added = Path(config.docs_dir), self.settings.scenarios
        self.registered = ExitStack()
        try:
            added = scenario_files.every(docs) if added is None else added
        except BuildError as error:
            raise PluginError(str(error)) from error
        self.registered.enter_context(scenarios.including(added))
        self.home = Page(docs, "index", self.settings, Catalogue(scenario_files.found(docs)))
        config.nav = navigation.outline(self.home, config.nav or [])
        known = self.home.catalogue.games.values()
        config.extra.update(
            owners=games.owners(known), game_ids={game.title: game.id for game in known}
        )
        config.site_url = config.site_url or self.settings.address or None
        config.extra.update(release=version("tableside"), settings=self.settings)
        config.extra.update(manual=navigation.MANUAL)
        if self.settings.from_disk:
            config.use_directory_urls = False
            config.theme["features"].remove("navigation.instant")

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            path = file.src_uri
            is_source = self.home.docs / path in self.home.catalogue.sources
            if is_source or path.endswith(("terms.yml", ".map")) or path.startswith(_UNUSED):
                files.remove(file)
        for page in navigation.generated(self.home):
            text = page.generated or ""
            files.append(_Generated.generated(config, f"{page.path}.md", content=text))
        if self.edited is None:
            return self._add_assets(files, config)
        for file in files.documentation_pages():
            if rebuilding.follows(self._source(file), self.edited):
                Path(file.abs_dest_path).unlink(missing_ok=True)
        return None

    def _source(self, file: File) -> Page:
        return self.home.other(file.src_uri.removesuffix(".md"))

    def _add_assets(self, files: Files, config: MkDocsConfig) -> None:
        colours = games.stylesheet(self.home.catalogue.games.values())
        scripts = supplies.for_scripts(self.home)
        assets, self.last.worker = build_assets(self.settings, colours, scripts)
        for path, content in assets.items():
            files.append(File.generated(config, path, content=content))
        files.append(File.generated(config, LICENCES, content=all_licences()))
        if not self.settings.from_disk:
            manifest = offline.app_manifest(self.settings, config.site_description or "")
            files.append(File.generated(config, offline.MANIFEST, content=manifest))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """A page that is not built again is not read, and the menu still needs its title."""
        config.extra.update(worker=self.last.worker)
        for page in nav.pages:
            page.title = page.title or self._source(page.file).title

    def on_page_markdown(
        self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        source = self._source(page.file)
        self.extension.page = source
        self.pages.add(page.file.dest_uri)
        page.meta.update(source.meta, title=source.title, tableside=source)
        page.meta.update(left_out=navigation.left_out(source))

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        source: Page = page.meta["tableside"]
        self.last.sections[source.path] = search.sections(source, html)
        for problem in source.problems:
            log.warning(f"{page.file.src_uri}: {problem}")
        html = versions.with_site_values(html, source)
        self.excerpts |= excerpts.scripts(source, html)
        return frame.framed(
            source, html, vars(self.extension.md)["toc_tokens"], config.extra["release"]
        )

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        return output.replace("</head>", f"{versions.VEIL}</head>", 1)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        sections = [each for own in self.last.sections.values() for each in own]
        (site / search.INDEX).write_text(search.script(sections), encoding="utf-8")
        for path, script in self.excerpts.items():
            (site / path).write_text(script, encoding="utf-8")
        for problem in links.broken(site, self.pages):
            log.warning(problem)
        if not (self.settings.from_disk or self.settings.is_live):
            offline.seal_release(site)
        if self.edited is None:
            take_inventory(site)
        self.registered.close()

    def on_build_error(self, *, error: Exception) -> None:
        self.registered.close()
