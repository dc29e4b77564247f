"""Locking a file and getting it onto the disk, which each system does in its own way."""

import errno
import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from .format import LARGEST_RECORD


def lock(file: FileIO) -> bool:
    """Bars other writers until the file is closed or the process ends. False if one came first."""
    if sys.platform == "win32":
        import msvcrt

        # By hand, since a lock here bars readers too, and filelock and portalocker both take the
        # first byte. Every release takes this one, which no record reaches.
        file.seek(2 * LARGEST_RECORD)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True
    from filelock import lock_descriptor

    return lock_descriptor(file.fileno(), blocking=False)


def sync(descriptor: int) -> None:
    """Returns once what was written would outlast a power cut."""
    if sys.platform == "darwin":
        import fcntl

        # Here fsync stops at the drive's cache. It is still the best that a network disk offers.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some file systems have no fsync
            raise


def sync_folder(folder: Path) -> None:
    """A new file's name is safe only once its folder is. Windows can't open one, nor needs to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)
