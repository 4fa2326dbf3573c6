"""All that is particular to MkDocs. The work is done in `tableside.pages`."""

from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from rules_core import scenarios
from tableside.errors import BuildError
from tableside.pages import excerpts, frame, games, links, navigation, search, versions
from tableside.pages.catalogue import Catalogue
from tableside.pages.extension import TablesideExtension
from tableside.pages.page import Page
from tableside.site import offline, scenario_files, supplies
from tableside.site.assets import build_assets
from tableside.site.licences import LICENCES, all_licences
from tableside.site.output import take_inventory
from tableside.site.settings import Settings

log = get_plugin_logger("tableside")

# Material's own search and icon.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/images/favicon")


class Options(Config):  # type: ignore[no-untyped-call]
    """mkdocs.yml has nothing to set: `build_site` hands the plugin its settings."""


class TablesidePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    settings = Settings()
    registered = ExitStack()

    def on_config(self, config: MkDocsConfig) -> None:
        self.extension = TablesideExtension()
        self.sections: list[search.Section] = []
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
            files.append(File.generated(config, f"{page.path}.md", content=page.generated or ""))
        colours = games.stylesheet(self.home.catalogue.games.values())
        assets = build_assets(self.settings, colours, supplies.for_scripts(self.home))
        for path, content in assets.items():
            files.append(File.generated(config, path, content=content))
        files.append(File.generated(config, LICENCES, content=all_licences()))
        if not self.settings.from_disk:
            manifest = offline.app_manifest(self.settings, config.site_description or "")
            files.append(File.generated(config, offline.MANIFEST, content=manifest))

    def on_page_markdown(
        self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        source = self.home.other(page.file.src_uri.removesuffix(".md"))
        self.extension.page = source
        page.meta.update(source.meta, title=source.title, tableside=source)
        page.meta.update(left_out=navigation.left_out(source))

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        source: Page = page.meta["tableside"]
        self.sections += search.sections(source, html)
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
        (site / search.INDEX).write_text(search.script(self.sections), encoding="utf-8")
        for path, script in self.excerpts.items():
            (site / path).write_text(script, encoding="utf-8")
        for problem in links.broken(site):
            log.warning(problem)
        if not self.settings.from_disk:
            offline.seal_release(site)
        take_inventory(site)
        self.registered.close()

    def on_build_error(self, *, error: Exception) -> None:
        self.registered.close()
