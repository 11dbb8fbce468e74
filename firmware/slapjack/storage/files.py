"""Where the box keeps things, and how it writes them so that a power cut does no harm."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("SLAPJACK_HOME") or user_data_path("slapjack", appauthor=False))


def write_whole(path: Path, data: bytes) -> None:
    """After a power cut, the file is either the old one or the new one."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync(path.parent)


def remove(path: Path) -> None:
    if path.exists():
        path.unlink()
        _sync(path.parent)


def name_for_damaged(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path:
    """Renames a damaged file, with any journal of SQLite's, to a name that is still free."""
    aside = name_for_damaged(path)
    if (journal := Path(f"{path}-journal")).exists():
        journal.rename(f"{aside}-journal")
    return path.rename(aside)


def _sync(folder: Path) -> None:
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
