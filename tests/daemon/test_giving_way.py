"""Phones and helping processes give way to a lamp."""

import asyncio
import os
import subprocess
import sys
from importlib.resources import files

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
        web.child.send = lambda *messages: sent.extend(map(type, messages)) or True
        now_us = clock.now_us()
        clock.now_us = lambda: now_us
        web.hold_until(now_us + 1750)
        box.app.gateway.attend(Attendance((Client("play", "phone"),), False))
        web.send_soon()
        await asyncio.sleep(0.05)
        assert Show not in sent
        now_us += 1750
        await until(lambda: Show in sent)


@pytest.mark.parametrize(("is_live", "expected"), [(True, [1, 1, 1]), (False, [3])])
@in_a_loop
async def test_sheets_go_one_at_a_time_only_while_a_press_could_count(
    home, monkeypatch, is_live, expected
):
    monkeypatch.setattr("buzzbox.daemon.web_server._BATCH_S", 600)
    async with running(home, read_box(DEFAULT_BOX), web=WebOptions("127.0.0.1", 0)) as box:
        await until(lambda: box.evening.phones.address)
        await box.keys("11↵++↵↵↵" + "11↵" * is_live)
        await until(lambda: box.app.frame().live == is_live)
        web, sent = box.daemon.web, []
        web.child.send = lambda *some: sent.append(sum(type(m) is Show for m in some)) or True
        box.app.gateway.attend(Attendance(tuple(Client("play", key) for key in "abc"), False))
        web.send_soon()
        await until(lambda: sum(sent) == 3)
    assert list(filter(None, sent)) == expected


@in_a_loop
async def test_the_daemon_goes_first_only_while_a_press_could_count(home, monkeypatch):
    monkeypatch.setattr("buzzbox.daemon.loop.go_first", (asked := []).append)
    async with running(home, read_box(DEFAULT_BOX)) as box:
        await box.keys("11↵++↵↵↵")
        assert asked == [True, False]  # for the seating
        await box.keys("11↵")
        await until(lambda: asked[2:] == [True])
        await box.keys("*")
        await until(lambda: asked[2:] == [True, False])


@pytest.mark.parametrize("setting", ["", "0"])
def test_going_first_is_real_time_where_allowed_and_is_not_inherited(monkeypatch, setting):
    monkeypatch.setenv("BUZZBOX_NICE", setting)
    program = """import os, subprocess, sys, buzzbox.priority as p
def policy(): return os.sched_getscheduler(0) & ~os.SCHED_RESET_ON_FORK
print(int(p.go_first(True)), policy(), flush=True)
subprocess.run([sys.executable, "-c", "import os; print(os.sched_getscheduler(0))"])
p.go_first(False)
print(policy())"""
    said = subprocess.check_output([sys.executable, "-c", program])
    is_allowed = subprocess.run(["chrt", "-f", "1", "true"], capture_output=True).returncode == 0
    first = [1, os.SCHED_FIFO] if is_allowed and not setting else [0, os.SCHED_OTHER]
    assert list(map(int, said.split())) == [*first, os.SCHED_OTHER, os.SCHED_OTHER]


def test_the_service_is_allowed_to_go_first():
    unit = (files("buzzbox_assets") / "service/buzzbox.service").read_text()
    assert "LimitRTPRIO=1" in unit.splitlines()
