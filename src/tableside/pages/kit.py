"""`{{ kit }}`: the store kit's download button, in the copies of the site that have one."""

import htpy as h
from markupsafe import Markup

from tableside.pages.page import Page
from tableside.site.settings import KIT_FILE


def download(page: Page) -> str:
    if page.settings.from_disk:
        return "**You are reading the store kit.** Copy its folder to pass it on."
    if not page.settings.offers_kit:
        return "This preview has no kit to download. `tableside kit` makes one."
    button = h.a(
        ".ts-link-button.ts-link-button--play", href=page.site.root + KIT_FILE, download=KIT_FILE
    )
    return Markup(button["Download the store kit"])
