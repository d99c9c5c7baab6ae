"""Twenty phones on loopback sockets: as a load, and to time a command's way to all of them."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import AsyncExitStack, contextmanager
from tempfile import TemporaryDirectory

import aiohttp
import msgspec

from buzzbox.priority import no_collecting
from tests.bench.figures import at_most, percentile
from tests.bench.wires import token_of
from tests.rigs.browser import Box, Script

PHONES = 20


async def _connect(exits, url, phone, role="play"):
    session = aiohttp.ClientSession(headers={"Authorization": f"Bearer {token_of(phone)}"})
    await exits.enter_async_context(session)
    return await exits.enter_async_context(session.ws_connect(f"{url}/api/{role}/socket"))


async def _until(socket, wanted):
    while not wanted(message := await socket.receive_json(loads=msgspec.json.decode, timeout=10)):
        pass
    return message


async def _delays_ms(box, host, commands):
    async with AsyncExitStack() as exits:
        sockets = [await _connect(exits, box.url, phone) for phone in range(PHONES)]
        code = host.sheet["brief"]["notes"][0]["text"]
        for phone, socket in enumerate(sockets):
            for command in (f"code {code}", f"join Player {phone}"):
                await socket.send_json({"command": command})
                assert (await _until(socket, lambda message: "ok" in message))["ok"]
        host("start")
        delays_ms = []
        for score in range(1, commands + 1):
            await asyncio.sleep(0.12)

            def shows_it(sheet, score=score):
                return "seats" in sheet and sheet["seats"][0]["score"] == score

            started = time.perf_counter()
            sending = asyncio.to_thread(host.post, f"score 1 {score}")
            await asyncio.gather(sending, *(_until(socket, shows_it) for socket in sockets))
            delays_ms.append(1000 * (time.perf_counter() - started))
        return delays_ms


def measure(quick):
    with TemporaryDirectory() as home:
        os.environ |= {"BUZZBOX_HOME": home, "SDL_VIDEODRIVER": "dummy"}
        # The simulated phones share this process, whose pauses would be counted against the box.
        with Box("billable-hours") as box, no_collecting():
            delays_ms = asyncio.run(
                _delays_ms(box, Script(box, paired=True)("start"), 15 if quick else 300)
            )
    yield at_most("A command to all of 20 phones, p99", percentile(delays_ms, 0.99), 50, "ms")


@contextmanager
def crowd(port, flooding):
    command = [sys.executable, "-m", "tests.bench.phones", str(port), *["flood"] * flooding]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield
        process.kill()


async def _be_a_crowd(url, flooding):
    async def listen(socket):
        async for _ in socket:
            pass

    async def flood():
        async with aiohttp.ClientSession(
            headers={"Authorization": f"Bearer {token_of(99)}"}
        ) as session:
            while True:
                await (await session.post(f"{url}/api/host", json={"command": "next"})).read()
                await asyncio.sleep(0.001)

    async with AsyncExitStack() as exits, asyncio.timeout(300):
        sockets = [await _connect(exits, url, n, "play" if n else "host") for n in range(PHONES)]
        print("connected", flush=True)
        await asyncio.gather(*map(listen, sockets), *([flood()] if flooding else []))


if __name__ == "__main__":
    os.nice(10)  # real phones have their own processors
    asyncio.run(_be_a_crowd(f"http://127.0.0.1:{sys.argv[1]}", "flood" in sys.argv))
