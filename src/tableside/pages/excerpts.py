"""A scenario's rules as a script, from which its Play page shows one part at a time."""

import json

from tableside.pages.page import Page


def scripts(page: Page, html: str) -> dict[str, str]:
    """By path. A page opened from disk may load a script, but may not fetch the rules page."""
    if not (page.scenario and page.name == "index" and page.sibling("play").exists):
        return {}
    return {f"{page.scenario}/rules.js": f"window.tablesideRules = {json.dumps(html)};\n"}
