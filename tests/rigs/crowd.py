"""Many players' phones on real sockets, from one address."""

import asyncio
import time
from contextlib import asynccontextmanager

import aiohttp
import msgspec

from tests.bench.wires import token_of


class CrowdPhone:
    def __init__(self, session, url, number):
        self._session, self._url, self.number = session, url, number
        self.sheet, self.sheet_at_s = {}, 0
        self._replies, self._changed = asyncio.Queue(), asyncio.Event()

    async def connect(self):
        headers = {"Authorization": f"Bearer {token_of(self.number)}"}
        self.sheet = {}
        self.socket = await self._session.ws_connect(
            f"{self._url}/api/play/socket", headers=headers
        )
        self.reader = asyncio.create_task(self._read())
        return await self.until(bool)

    async def join(self, code):
        await self.connect()
        for command in (f"code {code}", f"join Guest {self.number}"):
            reply = await self.say(command)
            assert reply["ok"], reply

    async def say(self, command):
        await self.socket.send_json({"command": command})
        return await asyncio.wait_for(self._replies.get(), 120)

    async def until(self, wanted):
        """Gives the time at which such a sheet came."""
        while not wanted(self.sheet):
            self._changed.clear()
            async with asyncio.timeout(120):
                await self._changed.wait()
        return self.sheet_at_s

    def some_answer(self):
        [asked] = self.sheet["shared"]["questions"][-1:]
        count = len(asked["items"])
        if asked["kind"] == "order":
            return " ".join(str((self.number + n) % count + 1) for n in range(count))
        return str(self.number % count + 1) if count else str(self.number % 7 + 3)

    async def _read(self):
        async for message in self.socket:
            if "page" in (heard := msgspec.json.decode(message.data)):
                self.sheet, self.sheet_at_s = heard, time.monotonic()
                self._changed.set()
            else:
                self._replies.put_nowait(heard)


@asynccontextmanager
async def crowd(url, count, first=1000):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield [CrowdPhone(session, url, first + number) for number in range(count)]
