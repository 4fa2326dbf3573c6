"""The site as an earlier commit built it."""

import shutil
from pathlib import Path
from subprocess import run
from tempfile import TemporaryDirectory

from tableside import project


def site_of(commit_or_folder: str) -> Path:
    """A commit is set up and built by its own Makefile, once."""
    if Path(commit_or_folder, "index.html").is_file():
        return Path(commit_or_folder)
    named = ["git", "rev-parse", "--verify", "--quiet", f"{commit_or_folder}^{{commit}}"]
    commit = run(
        named, cwd=project.ROOT, capture_output=True, text=True, check=False
    ).stdout.strip()
    if not commit:
        raise SystemExit(f"{commit_or_folder} is neither a commit nor a built site.")
    site = project.CACHE / "earlier" / commit
    if not site.is_dir():
        with TemporaryDirectory() as folder:
            archive = Path(folder, "source.tar")
            run(["git", "archive", "--output", archive, commit], cwd=project.ROOT, check=True)
            shutil.unpack_archive(archive, folder, filter="data")
            run(["make", "--silent", "setup"], cwd=folder, check=True)
            run([".venv/bin/tableside", "build", "--out", site], cwd=folder, check=True)
    return site
