"""What a view may know about the copy of the site that it is drawn in."""

from dataclasses import dataclass

EVENTS = "events"
"""The desk's page."""


@dataclass(frozen=True)
class Site:
    root: str = ""
    """The way from the current page to the site's root, such as `../../`."""
    from_disk: bool = False
    """The store kit: with no server to find a folder's index, links must name files."""
    address: str = ""
    """Where another device can reach the site, ending in a slash. Blank if nowhere."""
    store: str = ""
    """Its name, if this copy is a store's."""
    guest: str = ""
    """A scenario that the site lacks, whose pages are made on the device."""

    def link(self, page: str, anchor: str = "") -> str:
        """`page` is a path under docs/ without `.md`, such as `necromunda/tourney/index`."""
        if self._is_guests(page):
            shell = self.link(page.replace(self.guest, "device", 1))
            return f"{shell}?scenario={self.guest}#{anchor}".removesuffix("#")
        path = f"{page}.html" if self.from_disk else online_path(page)
        return f"{self.root}{path}#{anchor}" if anchor else f"{self.root}{path}"

    def public_link(self, page: str, anchor: str = "") -> str:
        """A link that works on another device, or blank if there is no address to give."""
        page = "games" if self._is_guests(page) else page
        return Site(self.address).link(page, anchor) if self.address else ""

    def _is_guests(self, page: str) -> bool:
        return bool(self.guest) and page.startswith(f"{self.guest}/")


def online_path(page: str) -> str:
    return page.removesuffix("index") if page.rpartition("/")[2] == "index" else f"{page}/"
