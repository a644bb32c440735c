"""A server starts on any system, and ends without a fuss."""

import multiprocessing
import os
import signal
import sys

import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.harness import HOST, free_port, loopback_flags, running
from tests.server import jobs
from tests.waiting import wait_until

LONG = "view=solve&solve=cards&game=uk90&strips=1&time=3"


def progress_in(message):
    return ForwardMsg.FromString(message).delta.new_element.progress.value


@pytest.mark.parametrize("system", ["Darwin", "Windows"])
def test_a_worker_answers_on_a_system_without_glibc(system):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        mean = pool.apply_async(jobs.work_on, [system]).get(60)
    assert mean == pytest.approx(24 * 76 / 25)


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
        if working:
            wait_until(lambda: progress_in(ws.recv(60)) >= 1, "progress", pause=lambda _: None)
        wait_until(lambda: len(server.family) >= 3, "the worker")
        family = server.family
        os.killpg(server.process.pid, signal.SIGINT)  # As a terminal does.
        assert psutil.wait_procs(family, 30)[1] == []
        assert "Traceback" not in (log := server.log.read_text()), log
