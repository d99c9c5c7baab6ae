"""Phones and helping processes give way to a lamp."""

import asyncio
import os
import subprocess
import sys

import pytest

from buzzbox.hardware.boxfile import DEFAULT_BOX, read_box
from buzzbox.wire.phones import Attendance, Client, Show, WebOptions
from tests.rigs.running import in_a_loop, running, until


@pytest.mark.parametrize(("setting", "more"), [("", 4), ("0", 0)])
def test_a_helper_lowers_its_priority_unless_told_not_to(monkeypatch, setting, more):
    monkeypatch.setenv("BUZZBOX_NICE", setting)
    program = "import os, buzzbox.priority as p; p.give_way(4); print(os.nice(0))"
    niceness = int(subprocess.check_output([sys.executable, "-c", program]))
    assert niceness == min(19, os.nice(0) + more)


@in_a_loop
async def test_no_sheet_is_begun_just_before_a_lamp(home):
    async with running(home, read_box(DEFAULT_BOX), web=WebOptions("127.0.0.1", 0)) as box:
        await until(lambda: box.evening.phones.address)
        web, clock, sent = box.daemon.web, box.daemon.clock, []
        web.child.send = lambda message: sent.append(type(message)) or True
        now_us = clock.now_us()
        clock.now_us = lambda: now_us
        web.hold_until(now_us + 1750)
        box.app.gateway.attend(Attendance((Client("play", "phone"),), False))
        web.send_soon()
        await asyncio.sleep(0.05)
        assert Show not in sent
        now_us += 1750
        await until(lambda: Show in sent)
