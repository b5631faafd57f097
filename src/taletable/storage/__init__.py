"""Where the rooms' logs are kept. Importing this loads no database driver."""

from pathlib import Path

from .base import Conflict, StorageError, Store

__all__ = ["Conflict", "StorageError", "Store", "open_store"]


async def open_store(data: str | Path) -> Store:
    """Open the store in the folder `data`, making both if they are missing."""
    if isinstance(data, str) and "://" in data:
        # The rest of a URL may hold a password, so only its scheme is repeated.
        scheme = data.partition("://")[0]
        raise StorageError(f"Games cannot be kept at a {scheme}:// address. Give a folder.")

    from .sqlite import SqliteStore

    return SqliteStore(Path(data))
