"""The store kit: the whole site as one zip that runs from disk."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tableside.errors import BuildError
from tableside.project import progress
from tableside.runtime.archive import zipped
from tableside.site.build import build_site
from tableside.site.output import read_folder
from tableside.site.settings import KIT_FILE, Settings

LARGEST_KIT, FOR_EACH_FILE = 10_000_000, 100_000
_FOR_SERVERS = ("404.html", "sitemap.xml", "sitemap.xml.gz")


def build_kit(settings: Settings) -> bytes:
    progress("Building the store kit")
    with TemporaryDirectory() as folder:
        build_site(Path(folder), replace(settings, from_disk=True, offers_kit=False))
        files = read_folder(Path(folder))
    kit = zipped({path: data for path, data in files.items() if path not in _FOR_SERVERS})
    limit = LARGEST_KIT + FOR_EACH_FILE * len(settings.scenarios or ())
    if len(kit) > limit:
        largest = max(files, key=lambda path: len(files[path]))
        raise BuildError(
            f"The kit is {len(kit) / 1e6:.1f} MB, over its limit of {limit / 1e6:.1f} MB. "
            f"Its largest file is {largest}."
        )
    return kit


def build_site_with_kit(out: Path, settings: Settings) -> None:
    progress("Building the site")
    build_site(out, replace(settings, offers_kit=True))
    (out / KIT_FILE).write_bytes(build_kit(settings))
