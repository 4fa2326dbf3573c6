"""The scripts, styles and Python runtime that the pages load."""

import json

from tableside import project


def build_assets(*, from_disk: bool) -> dict[str, bytes]:
    """File contents by path in the site. `from_disk` packs the runtime for `file://`."""
    bundles = json.loads(project.run_node(project.ROOT / "widgets" / "build" / "bundle.js"))
    return {
        "assets/tableside.js": bundles["main.js"].encode(),
        "assets/tableside.css": bundles["main.css"].encode(),
    }
