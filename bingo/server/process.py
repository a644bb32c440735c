"""How a long-running process holds memory, and frees it promptly and without long pauses."""

import ctypes
import gc
import platform
from functools import cache

from bingo.cache import MEGABYTE, answers, deals, tables

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


@cache
def _glibc() -> ctypes.CDLL | None:
    """The C library, if it is glibc. It is looked up only on Linux, as that can fail elsewhere."""
    on_glibc = platform.system() == "Linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if on_glibc else None


def tune(tables_mb: int, deals_mb: int, answers_mb: int) -> None:
    """Sizes this process's caches and sets up its memory. Call it once, after the imports."""
    for each, megabytes in (tables, tables_mb), (deals, deals_mb), (answers, answers_mb):
        each.resize(megabytes)
    gc.freeze()  # Otherwise each full collection pauses every visitor while it scans the modules.
    return_freed_arrays()


def return_freed_arrays() -> None:
    """Tells glibc to hand freed arrays back to the system.

    By default glibc keeps freed arrays of up to 32 MB, in a separate heap for each of many threads.
    Every rerun is a new thread, so those heaps add up to more than all the tables.
    """
    if glibc := _glibc():
        glibc.mallopt(M_ARENA_MAX, 2)
        glibc.mallopt(M_MMAP_THRESHOLD, 4 * MEGABYTE)
        glibc.mallopt(M_TRIM_THRESHOLD, 16 * MEGABYTE)


def give_back() -> None:
    """Hands back to the system the gaps that smaller arrays have left in glibc's heaps."""
    if glibc := _glibc():
        glibc.malloc_trim(0)
