"""Moving a document to another device by link, QR code or file."""

import htpy as h

from rules_core import files, scenarios
from rules_core.files import identity
from rules_views.fields import Lines
from rules_views.forms.form import Form
from rules_views.markup.parts import copy_button, notice
from rules_views.widgets.messages import Request

PASTE = Form("paste", (Lines("code", "Link or code", rows=2),), "Open", action="open")


def share_panel(request: Request, text: str, page: str, link_key: str) -> h.Node:
    """With no address that another device could reach, a bare code stands in for the link."""
    text = identity.stamped(text, identity.written_in(request.document or ""))
    code = files.pack(text)
    link = request.site.public_link(page, f"{link_key}={code}")
    what = "link" if link else "code"
    return h.div(".ts-share")[
        h.p[
            h.b["This hands over a copy. "],
            "Changes on one device do not reach the other: share again to bring it up to date.",
        ],
        h.p[
            "Scan this on the other device, or send it the link."
            if link
            else "On the other device, choose “Open” at the top of any page, and paste this code."
        ],
        _leaves_out_secrets(request, text)
        and notice(
            f"The {what} leaves out what is still secret, and any progress towards it. Enter "
            "those again on the other device, or choose “Save as a file”, which keeps everything.",
            warning=True,
        ),
        code_panel(request.id("shared"), link, code),
    ]


def code_panel(field_id: str, link: str, code: str) -> h.Node:
    what = "link" if link else "code"
    return [
        h.div(".ts-qr", data_qr=link or code),
        h.div(".ts-field")[
            h.label(for_=field_id)[what.capitalize()],
            h.input(id=field_id, type="text", readonly=True, value=link or code, data_share=what),
        ],
        copy_button(f"Copy the {what}", field_id),
    ]


def _leaves_out_secrets(request: Request, shared: str) -> bool:
    if request.document in (None, shared) or not request.scenario:
        return False
    return scenarios.find(request.scenario).without_secrets is not None


def offered(request: Request) -> bytes | str:
    """The file that an action brings, whether chosen, pasted or in the page's address."""
    if request.file is not None:
        text = files.decode(request.file)
        return files.unpack(text) if files.is_link(text) else text
    return files.pasted(PASTE.read(request)["code"] if request.form else request.value)
