"""How a long-running server frees memory: promptly, and without long pauses."""

import ctypes
import gc
import platform
from functools import cache

from bingo.cache import MEGABYTE

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


@cache
def tune() -> None:
    """Once for each process, when its imports are done."""
    gc.freeze()  # Or each full collection stops every visitor to search all the modules again.
    _return_freed_arrays()


def _return_freed_arrays() -> None:
    """By default glibc keeps freed arrays of up to 32 MB, in a separate heap for each of many
    threads. Every rerun is a new thread, so those heaps add up to more than all the tables."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_ARENA_MAX, 2)
        mallopt(M_MMAP_THRESHOLD, 4 * MEGABYTE)
        mallopt(M_TRIM_THRESHOLD, 16 * MEGABYTE)
