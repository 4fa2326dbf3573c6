"""A scenario as a link and a QR code."""

from dataclasses import dataclass, replace

import htpy as h
from markupsafe import Markup

from rules_core.files.handouts import Handout
from rules_views.widgets.site import Site
from tableside.workshop.editing import scoring_only

# A code holds 2,953 characters, but on paper a camera needs larger squares than that leaves.
_EASILY_SCANNED, _LARGEST_CODE = 1900, 2953


@dataclass(frozen=True)
class Handed:
    link: str
    """With no address that another device could reach, a bare code stands in for it."""
    in_qr: str
    """Blank if even the rules alone are too long."""
    about_qr: str


def handed(handout: Handout, site: Site) -> Handed:
    def link_to(each: Handout) -> str:
        return site.public_link("device/index", f"scenario={each.code}") or each.code

    link = short = link_to(handout)
    if len(link) > _EASILY_SCANNED:
        short = link_to(replace(handout, text=scoring_only(handout.text), is_whole=False))
    if len(short) > _LARGEST_CODE:
        return Handed(link, "", "The rules are too long for a QR code. Hand out the link or file.")
    how = "Scan this to set up and score." if site.address else "Paste this code’s text into Open."
    if short != link or not handout.is_whole:
        how += " It carries what scoring needs: the prose is too long for a code."
    return Handed(link, short, how)


def on_sheet(handed: Handed) -> Markup:
    """widgets/device/pages.js draws the code."""
    code = h.div(".ts-sheet-qr__code", data_qr=handed.in_qr) if handed.in_qr else None
    return Markup(h.div(".ts-sheet-qr")[code, h.p[handed.about_qr]])
