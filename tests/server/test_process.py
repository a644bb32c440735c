"""A server starts on any system, and ends without a fuss."""

import ctypes
import os
import platform
import signal
import sys
import time
from types import SimpleNamespace

import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from bingo.server import process, queue, worker
from tests.harness import HOST, free_port, loopback_flags, running

LONG = "view=solve&solve=cards&game=uk90&strips=1&time=3"


def refuse(*_):
    raise OSError("This system does not allow that")


@pytest.mark.parametrize("system", ["Darwin", "Windows"])
def test_the_set_up_asks_nothing_that_another_system_refuses(monkeypatch, system):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "libc_ver", refuse)
    monkeypatch.setattr(ctypes, "CDLL", refuse)
    if system == "Windows":
        monkeypatch.delattr(signal, "pthread_sigmask")
    # These would outlast the test.
    started = []
    monkeypatch.setattr("bingo.cache.Cache.resize", lambda *_: None)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(worker, "watcher", SimpleNamespace(set=started.append))
    monkeypatch.setattr(worker, "_end_with_the_server", lambda: None)
    monkeypatch.setattr(process, "_glibc", process._glibc.__wrapped__)
    with queue._deaf_to_ctrl_c():
        worker.start("signals")
    process.give_back()
    assert started == ["signals"]


@pytest.mark.slow
@pytest.mark.parametrize("working", [False, True], ids=["worker starting", "worker busy"])
def test_ctrl_c_ends_the_server_and_its_worker_without_a_traceback(working):
    port, run = free_port(), BackMsg()
    run.rerun_script.page_name, run.rerun_script.query_string = "plan", LONG
    command = [sys.executable, "-m", "bingo.server.launcher", *loopback_flags(port)]
    with (
        running(command, port, own_group=True) as server,
        connect(f"ws://{HOST}:{port}/_stcore/stream", subprotocols=["streamlit"], proxy=None) as ws,
    ):
        ws.send(run.SerializeToString())
        while working and ForwardMsg.FromString(ws.recv(60)).delta.new_element.progress.value < 1:
            pass
        while len(family := server.family) < 3:
            time.sleep(0.01)
        os.killpg(server.process.pid, signal.SIGINT)  # As a terminal does.
        assert psutil.wait_procs(family, 30)[1] == []
        assert "Traceback" not in (log := server.log.read_text()), log
