"""Keeps a long-running server's memory close to what it really holds."""

import ctypes
import platform
from functools import cache

from bingo.cache import MEGABYTE

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


@cache
def return_freed_arrays() -> None:
    """By default glibc keeps freed arrays of up to 32 MB, in a separate heap for each of many
    threads. Every rerun is a new thread, so those heaps add up to more than all the tables."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_ARENA_MAX, 2)
        mallopt(M_MMAP_THRESHOLD, 4 * MEGABYTE)
        mallopt(M_TRIM_THRESHOLD, 16 * MEGABYTE)
