"""Archives that are the same, byte for byte, whenever their contents are."""

import io
import marshal
import zipfile
from collections.abc import Mapping

_EPOCH = (2026, 1, 1, 0, 0, 0)
_TO_START = ("encodings/", "importlib/", "sitecustomize.", "types.")
_WITHOUT_REFERENCES = 2  # Later versions of marshal vary with how objects happen to be shared.


def zipped(files: Mapping[str, bytes], *, compress: bool = True) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, _EPOCH)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
            archive.writestr(entry, files[name], method, 9)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def packed(modules: bytes) -> bytes:
    """A zip of modules, as widgets/runtime/sitecustomize.py reads it.

    An index comes first, then the modules, then a zip of those that are needed before that can run.
    """
    first, index, code = {}, [], bytearray()
    for path, content in unzipped(modules).items():
        if path.startswith(_TO_START):
            first[path] = content
        else:
            name = path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
            index.append((name, path, len(code), len(content)))
            code += content
    head = marshal.dumps(index, _WITHOUT_REFERENCES)
    return len(head).to_bytes(4) + head + code + zipped(first, compress=False)
