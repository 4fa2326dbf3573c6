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
    """Stamps every page, and lists the files for the service worker.

    A page names the hash of its script and styles, so that no cache pairs it with old ones. It
    also carries its own, by which the worker refuses another release's and keeps an unchanged one.
    """
    files = read_folder(site)
    bundles = digest(*(files[path] for path in _BUNDLES))
    entries = []
    for path, data in files.items():
        revision = digest(data, bundles.encode()) if path.endswith(".html") else digest(data)
        if path.endswith(".html"):
            for bundle in _BUNDLES:
                data = data.replace(f'{bundle}"'.encode(), f'{bundle}?v={bundles}"'.encode())
            stamp = f'<meta name="revision" content="{revision}"></head>'
            (site / path).write_bytes(data.replace(b"</head>", stamp.encode(), 1))
        if path not in _NOT_PRECACHED:
            entries.append(_entry(path, data, revision))
    header = f"self.release = {json.dumps({'bundles': bundles, 'files': entries})};\n"
    (site / SERVICE_WORKER).write_bytes(header.encode() + files.get(SERVICE_WORKER, b""))


def _entry(path: str, data: bytes, revision: str) -> Mapping[str, str]:
    entry = {"url": f"./{path}".removesuffix("index.html"), "revision": revision}
    # Some hosts add to the pages that they serve, so a page is known by its stamp instead.
    if not path.endswith(".html"):
        entry["integrity"] = f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
    return entry
