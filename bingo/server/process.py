"""How a long-running process holds memory, and frees it: promptly, and without long pauses."""

import ctypes
import gc
import platform

from bingo.cache import MEGABYTE, answers, deals, tables

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune(tables_mb: int, deals_mb: int, answers_mb: int) -> None:
    """Once for each process, when its imports are done."""
    for shelf, megabytes in (tables, tables_mb), (deals, deals_mb), (answers, answers_mb):
        shelf.resize(megabytes)
    gc.freeze()  # Or each full collection stops every visitor to search all the modules again.
    return_freed_arrays()


def return_freed_arrays() -> None:
    """By default glibc keeps freed arrays of up to 32 MB, in a separate heap for each of many
    threads. Every rerun is a new thread, so those heaps add up to more than all the tables."""
    if GLIBC:
        GLIBC.mallopt(M_ARENA_MAX, 2)
        GLIBC.mallopt(M_MMAP_THRESHOLD, 4 * MEGABYTE)
        GLIBC.mallopt(M_TRIM_THRESHOLD, 16 * MEGABYTE)


def give_back() -> None:
    """The gaps that smaller arrays have left."""
    if GLIBC:
        GLIBC.malloc_trim(0)
