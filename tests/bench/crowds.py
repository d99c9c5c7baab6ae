"""A quiz with hundreds of phones: on real sockets against the real daemon, from one address."""

import asyncio
import os
import random
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import yaml

from buzzbox.app.session import reopen
from buzzbox.daemon.prompt_loop import run_promptly
from buzzbox.games.quiz.rules.pack import Round
from buzzbox.priority import no_collecting
from buzzbox.saves.file import read_whole
from tests.bench import lamps
from tests.bench.figures import Figure, at_most, percentile
from tests.rigs.browser import Box, Script
from tests.rigs.crowd import crowd
from tests.rigs.play import quiz_pack


@contextmanager
def _quiz_box(rounds):
    """Each round has ten questions, two of each kind."""
    with TemporaryDirectory() as home:
        pack = quiz_pack(
            rounds=[Round(questions=quiz_pack().rounds[0].questions * 2)] * rounds, tiebreak=None
        )
        Path(home, "quiz.yaml").write_text(
            yaml.safe_dump(msgspec.json.decode(msgspec.json.encode(pack)))
        )
        os.environ |= {"BUZZBOX_HOME": home, "SDL_VIDEODRIVER": "offscreen"}
        with Box(Path(home, "quiz.yaml"), "--set", "seconds=0", "--size", "1920x1080") as box:
            yield box, Script(box, paired=True)("start"), Path(home)


def _family(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *map(int, children)]


def _peak_mb(pid):
    statuses = (Path(f"/proc/{each}/status").read_text() for each in _family(pid))
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1024


def _processor_s(pid):
    """Of the daemon and the web server. The screen's drawing does not depend on the answers."""
    wanted = [
        p for p in _family(pid) if b"buzzbox.screen" not in Path(f"/proc/{p}/cmdline").read_bytes()
    ]
    threads = (thread for each in wanted for thread in Path(f"/proc/{each}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


async def _failures(jobs):
    return sum(
        isinstance(each, Exception) for each in await asyncio.gather(*jobs, return_exceptions=True)
    )


async def _join_all(box, host, phones, within_s):
    code, rng = host.sheet["brief"]["notes"][0]["text"], random.Random(1)

    async def join(phone):
        await asyncio.sleep(rng.uniform(0, within_s))
        await phone.join(code)

    return await _failures(map(join, phones))


async def _ask(host, phones):
    """Goes on to the next question. Gives how long it took to be on every phone."""
    while True:
        await asyncio.sleep(0.25)
        started_s = time.monotonic()
        assert (await asyncio.to_thread(host.post, "next"))[0] == 200
        await phones[0].until(lambda _, since_s=started_s: phones[0].sheet_at_s > since_s)
        if phones[0].sheet["phase"] == "asking":
            shown = await asyncio.gather(
                *(p.until(lambda s: s["phase"] == "asking") for p in phones)
            )
            return 1000 * (max(shown) - started_s)


async def _answer_all(phones, within_s, rng):
    async def answer(phone):
        await asyncio.sleep(rng.uniform(0, within_s))
        started_s = time.monotonic()
        taken = (await phone.say(f"answer {phone.some_answer()}"))["ok"]
        return 1000 * (time.monotonic() - started_s) if taken else None

    return await asyncio.gather(*map(answer, phones))


async def _play(box, host, seats, questions, figures):
    rng, shown_ms, answered_ms = random.Random(1), [], []
    async with crowd(box.url, seats) as phones:
        figures["refused"] = await _join_all(box, host, phones, 9)
        await asyncio.gather(*(phone.socket.close() for phone in phones))
        figures["refused"] += await _failures(phone.connect() for phone in phones)
        for _ in range(questions):
            with no_collecting():
                shown_ms.append(await _ask(host, phones))
            answered_ms += await _answer_all(phones, 1, rng)
            assert (await asyncio.to_thread(host.post, "close"))[0] == 200
    figures |= {"shown": shown_ms, "answered": answered_ms, "memory": _peak_mb(box.process.pid)}


async def _cost_us(box, host, seats, passes):
    """The same fifty phones answer at the same pace, while the others sit connected."""
    async with crowd(box.url, seats) as phones:
        await _join_all(box, host, phones, seats / 100)
        await _ask(host, phones)
        await asyncio.sleep(1)
        before_s, rng = _processor_s(box.process.pid), random.Random(1)
        for _ in range(passes):
            await _answer_all(phones[:49], 0.2, rng)
        return (_processor_s(box.process.pid) - before_s) * 1e6 / (49 * passes)


def _evening(seats, rounds, questions):
    with _quiz_box(rounds) as (box, host, home):
        run_promptly(_play(box, host, seats, questions, figures := {}))
        box.process.terminate(), box.process.wait()
        [save] = (home / "saves").glob("*.buzzbox")
        figures["saved"] = sum(len(step.posts) for step in read_whole(save).match.steps)
        started_s = time.monotonic()
        _, file = reopen(save)
        figures |= {"reopen": time.monotonic() - started_s, "size": save.stat().st_size / 1e6}
        file.close()
    return figures


def _lamps_ms(presses):
    with lamps.Room("buzzbox-quiz") as room:
        alone, _ = room.clean_presses(presses)
        command = [sys.executable, "-m", "tests.bench.crowds", str(room.port)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as watchers:
            assert watchers.stdout.readline()
            watched, _ = room.clean_presses(presses)
            watchers.kill()
    return percentile(alone, 0.99), percentile(watched, 0.99)


def measure(quick):
    room = _evening(300, 10, 4 if quick else 100)
    yield at_most(
        "A question on all of 300 phones, p99", percentile(room["shown"], 0.99), 150, "ms"
    )
    taken = [ms for ms in room["answered"] if ms is not None]
    yield at_most(
        "300 answers in a second: saved and acknowledged, p99", percentile(taken, 0.99), 250, "ms"
    )
    lost = len(room["answered"]) - min(len(taken), room["saved"])
    yield Figure("  refused or lost", f"{lost} of {len(room['answered'])}", "0", not lost)
    refused = room["refused"]
    yield Figure(
        "300 joining in 10 s, then all back at once: refused", f"{refused} of 600", "0", not refused
    )
    costs_us = []
    for seats in (50, 500):
        with _quiz_box(1) as (box, host, _):
            costs_us.append(run_promptly(_cost_us(box, host, seats, 10 if quick else 50)))
    yield Figure(
        "The processor's time for an answer, 50 / 500 seats", "{:.0f} / {:.0f} µs".format(*costs_us)
    )
    yield at_most("  the one to the other", costs_us[1] / costs_us[0], 2, "×")
    hall = _evening(500, 6, 4 if quick else 60)
    yield at_most("500 seats and 60 questions: the save", hall["size"], 50, "MB")
    yield at_most("  reopening it", hall["reopen"], 2, "s")
    yield at_most("  peak memory, all processes", hall["memory"], 350, "MB")
    alone_ms, watched_ms = _lamps_ms(40 if quick else 400)
    yield Figure("Press to lamp in a buzz round, p99, with no phone", f"{alone_ms:.2f} ms")
    yield at_most("  with 300 phones connected", watched_ms, alone_ms + 1, "ms")


async def _watch(url):
    async with crowd(url, 300) as phones:
        await asyncio.gather(*(phone.connect() for phone in phones))
        print("connected", flush=True)
        await asyncio.sleep(600)


if __name__ == "__main__":
    os.nice(10)  # real phones have their own processors
    asyncio.run(_watch(f"http://127.0.0.1:{sys.argv[1]}"))
