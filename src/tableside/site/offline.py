"""What a finished site needs to work with no network: an app manifest and a list to precache."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from tableside.runtime.cache import digest
from tableside.site.output import read_folder
from tableside.site.settings import Settings

MANIFEST = "manifest.webmanifest"
SERVICE_WORKER = "service-worker.js"
_BUNDLES = ("assets/tableside.js", "assets/tableside.css")
_NOT_PRECACHED = (SERVICE_WORKER, "404.html", "sitemap.xml.gz")


def app_manifest(settings: Settings, description: str) -> str:
    icons = [
        {"src": f"assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": f"Tableside at {settings.store_name}" if settings.store_name else "Tableside",
        "short_name": "Tableside",
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1f2530",
        "theme_color": "#1f2530",
        "icons": [*icons, {**icons[-1], "purpose": "maskable"}],
    }
    return json.dumps(manifest, indent=1)


def seal_release(site: Path) -> None:
    """Stamps every page with one hash of the whole site, and lists the files for the worker.

    The stamp keeps a browser's cache from pairing a new page with an old script, and lets the
    service worker refuse a page of another release.
    """
    files = {path: data for path, data in read_folder(site).items() if path != "sitemap.xml.gz"}
    release = digest(*(path.encode() + data for path, data in files.items()))
    for path in files:
        if path.endswith(".html"):
            for bundle in _BUNDLES:
                stamped = f'{bundle}?v={release}"'.encode()
                files[path] = files[path].replace(f'{bundle}"'.encode(), stamped)
            (site / path).write_bytes(files[path])
    entries = [_entry(path, data) for path, data in files.items() if path not in _NOT_PRECACHED]
    header = f"self.release = {json.dumps({'id': release, 'files': entries})};\n"
    (site / SERVICE_WORKER).write_bytes(header.encode() + files.get(SERVICE_WORKER, b""))


def _entry(path: str, data: bytes) -> Mapping[str, str]:
    entry = {"url": f"./{path}".removesuffix("index.html"), "revision": digest(data)}
    # Some hosts add to the pages that they serve, so a page is known by its stamp instead.
    if not path.endswith(".html"):
        entry["integrity"] = f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
    return entry
