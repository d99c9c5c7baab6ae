"""The routes. docs/programmers/web.md is the contract."""

import asyncio
import gc
import logging
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NoReturn, cast
from urllib.parse import quote

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler
from msgspec import Struct

from buzzbox.core.errors import Unusable
from buzzbox.core.messages import said, tr
from buzzbox.core.seats import phone_button
from buzzbox.languages import READER, for_reader
from buzzbox.text.font_file import font_file
from buzzbox.web import formulas, guards, manual, page_files, pages, themes
from buzzbox.web.address import reachable_addresses
from buzzbox.web.backups import receive_backup
from buzzbox.web.library import LibraryRoutes
from buzzbox.web.packs import add_pack, print_pack
from buzzbox.web.pictures import picture_response, small_picture_response
from buzzbox.web.relay import Relay
from buzzbox.web.scoresheets import CONTENT_TYPES, lay_out
from buzzbox.web.second_screen import SOUNDS
from buzzbox.wire.phones import (
    BACKUP_SENT,
    HOW_TO_PRINT,
    MAY_RESTORE,
    MAY_UPLOAD,
    PACK_ADDED,
    WHICH_BACKUP,
    WHICH_EXPORT,
    WHICH_PACK,
    WHICH_PICTURE,
    WHICH_SCORESHEET,
    Client,
    Listening,
    Outcome,
    Reply,
    Role,
    WebOptions,
)

_STATIC = Path(str(files("buzzbox.web"))) / "static"
_PAGES = {
    "/": "phone.html",
    "/host": "phone.html",
    "/screen": "screen.html",
    "/library": "library.html",
}
_RECHECK_S = 3
_POLLER_STAYS_S, _LONGEST_POLL_S = 60, 4
# A whole room can be behind one router, so an address is allowed what 500 phones need.
_MOST_STREAMS = 1200
_MOST_WATCHERS = 64  # of /screen
_GUESSES_AT_ONCE = 8
_SLOW_DOWN = tr("Too many messages; slow down")


class _Message(Struct):
    command: str = ""  # none, from a socket, asks for the sheet again
    turn: str | None = None


class _Site:
    def __init__(self, relay: Relay, game_files: dict[str, str]) -> None:
        self._relay, self._game_files = relay, game_files
        # By token, so that one phone cannot spend the room's share behind one address; and by
        # address, since a token costs nothing.
        self._commands, self._requests = guards.Allowance(30, 10), guards.Allowance(3000, 300)
        self._files = guards.Allowance(15_000, 1000)
        self._guessing = asyncio.Semaphore(_GUESSES_AT_ONCE)
        self._guesses, self._address_guesses = guards.Allowance(5, 0.1), guards.Allowance(30, 0.5)
        self._streams: Counter[str] = Counter()  # by address
        self._stream_names: Counter[str] = Counter()  # by the name that a page gave its stream
        self._progress: dict[str, str] = {}  # of each host's upload, by their key

    def app(self) -> web.Application:
        @web.middleware
        async def limited(request: web.Request, handler: Handler) -> web.StreamResponse:
            allowance = self._requests if request.path.startswith("/api/") else self._files
            if not allowance.take(request.remote or ""):
                raise web.HTTPTooManyRequests(text=said(_SLOW_DOWN, pages.language_of(request)))
            READER.set(pages.language_of(request))
            return await handler(request)

        app = web.Application(
            middlewares=[limited, guards.same_site_only], client_max_size=guards.LARGEST_MESSAGE
        )
        app.on_response_prepare.append(guards.add_safety_headers)
        app.add_routes(
            [
                *(web.get(path, self._page) for path in _PAGES),
                web.static("/static", _STATIC),
                *manual.routes(),
                web.get("/games/{game}/{file}", self._game_file),
                web.get("/fonts/{weight:bold|regular}.ttf", self._font),
                web.get("/fonts/maths.ttf", formulas.font),
                web.get("/formula", formulas.formula),
                web.get("/screen.jpg", self._jpeg),
                web.get("/screen.mjpg", self._jpeg_stream),
                web.get("/screen.running", self._stream_is_running),
                web.get("/screen.sound", self._sound_stream),
                web.static("/sounds", SOUNDS),
                web.get("/theme.{kind:css|png}", self._theme),
                web.post("/api/{role:host}/file/{kind:[a-z]{1,12}}", self._take_file),
                web.get("/api/{role:host}/file.{kind:yaml|xlsx}", self._give_file),
                web.get("/api/{role:host|play}", self._sheet),
                web.post("/api/{role:host}/pack", self._upload),
                *LibraryRoutes(self._ask_as_host).routes(),
                web.get("/api/{role:host}/pack/progress", self._upload_progress),
                web.get("/api/{role:host|play}/picture", self._picture),
                web.get("/api/{role:host}/pack.pdf", self._print),
                web.get("/api/{role:host}/scoresheet.{kind:pdf|xlsx}", self._scoresheet),
                web.get("/api/{role:host}/export.{kind:[a-z]{1,8}}", self._export),
                web.get("/api/{role:play}/buzzer", self._buzzer),
                web.post("/api/{role:play}/buzzer", self._press_unstamped),
                web.get("/api/{role:host}/backup.zip", self._download_backup),
                web.post("/api/{role:host}/backup.zip", self._upload_backup),
                web.post("/api/{role:host|play}", self._post),
                web.get("/api/{role:host|play}/socket", self._socket),
            ]
        )
        return app

    async def _page(self, request: web.Request) -> web.StreamResponse:
        response = pages.page(_STATIC / _PAGES[request.path], request)
        if not guards.key_of(request):
            token = secrets.token_urlsafe(32)
            response.set_cookie(
                guards.COOKIE, token, max_age=pages.YEAR_S, httponly=True, samesite="Lax"
            )
        return response

    async def _game_file(self, request: web.Request) -> web.StreamResponse:
        if request.path not in self._game_files:
            raise web.HTTPNotFound
        return web.FileResponse(self._game_files[request.path])

    async def _font(self, request: web.Request) -> web.StreamResponse:
        body = await asyncio.to_thread(font_file, request.match_info["weight"] == "bold")
        return web.Response(
            body=body, content_type="font/ttf", headers={"Cache-Control": f"max-age={pages.YEAR_S}"}
        )

    async def _jpeg(self, request: web.Request) -> web.StreamResponse:
        with self._stream(request, _MOST_WATCHERS), self._relay.visit(None, linger_s=2):
            return web.Response(
                body=await self._relay.picture.after(None), content_type="image/jpeg"
            )

    async def _jpeg_stream(self, request: web.Request) -> web.StreamResponse:
        # It is long and random, since a browser gives up on a stream whose picture holds it.
        boundary = secrets.token_hex(16)
        response = web.StreamResponse(
            headers={"Content-Type": f"multipart/x-mixed-replace; boundary={boundary}"}
        )
        part, jpeg = f"\r\n--{boundary}\r\nContent-Type: image/jpeg\r\n\r\n".encode(), None
        with (
            self._stream(request, _MOST_WATCHERS),
            _counted(self._stream_names, request.query_string),
            self._relay.visit(None),
            suppress(ConnectionError),
        ):
            await response.prepare(request)
            await response.write(part)
            while True:
                jpeg = await self._relay.picture.after(jpeg)
                await response.write(jpeg + part)  # a browser shows a part when the next one starts
        return response

    async def _sound_stream(self, request: web.Request) -> web.StreamResponse:
        with self._stream(request, _MOST_WATCHERS), self._relay.visit(None):
            return await self._relay.listeners.serve(request)

    async def _theme(self, request: web.Request) -> web.StreamResponse:
        make = themes.styles if request.match_info["kind"] == "css" else themes.logo
        return make(self._relay.theme)

    async def _take_file(self, request: web.Request) -> web.StreamResponse:
        try:
            ask = partial(self._ask_as_host, request)
            await page_files.receive(request, request.match_info["kind"], ask)
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        return _json(Reply(True))

    async def _give_file(self, request: web.Request) -> web.StreamResponse:
        kind = request.match_info["kind"]
        try:
            name, content = await page_files.content_of(kind, partial(self._ask_as_host, request))
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        return _download(content, name, kind)

    async def _stream_is_running(self, request: web.Request) -> web.StreamResponse:
        """A browser does not tell a page when its stream ends, so the page asks us."""
        return web.json_response(request.query_string in self._stream_names)

    async def _sheet(self, request: web.Request) -> web.StreamResponse:
        client = _client(request)
        if not self._commands.take(client.key):
            raise web.HTTPTooManyRequests(text=said(_SLOW_DOWN, pages.language_of(request)))
        with self._stream(request), self._relay.visit(client, _POLLER_STAYS_S):
            latest = self._relay.sheet(client)
            if latest.value and request.query.get("after") == latest.version:
                with suppress(TimeoutError):
                    await asyncio.wait_for(latest.after(latest.value), _LONGEST_POLL_S)
            else:
                await self._relay.ask(client, "", None)  # so that the sheet is not an old one
            response = web.Response(body=await latest.after(None), content_type="application/json")
            response.headers["Buzzbox-Version"] = latest.version
            return response

    async def _post(self, request: web.Request) -> web.StreamResponse:
        status, reply = await self._carry_out(request, _client(request), await request.read())
        return _json(reply, status)

    async def _upload(self, request: web.Request) -> web.StreamResponse:
        client = _client(request)
        try:
            folder = Path(await self._ask_as_host(request, MAY_UPLOAD))
            tell = partial(self._progress.__setitem__, client.key)
            added = partial(self._relay.ask, client, PACK_ADDED, None)
            report = await add_pack(request, folder, tell, added)
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        if not report.ok:
            return _json(Reply(False, report.text, report=report.notes, doubt=report.doubt), 409)
        return _json(
            Reply(True, "", report.text, report.notes, None, report.name, report.from_a_table)
        )

    async def _upload_progress(self, request: web.Request) -> web.StreamResponse:
        return _json(Reply(True, notice=self._progress.get(_client(request).key, "")))

    async def _picture(self, request: web.Request) -> web.StreamResponse:
        try:
            found = await self._ask_as_host(
                request, f"{WHICH_PICTURE} {request.query.get('number', '')[:9]}"
            )
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        path, start_s = msgspec.json.decode(found, type=tuple[str, float])
        if request.match_info["role"] == "play":
            return await small_picture_response(Path(path))
        return await picture_response(Path(path), start_s)

    async def _print(self, request: web.Request) -> web.StreamResponse:
        try:
            path = await self._ask_as_host(request, WHICH_PACK)
            flags = msgspec.json.decode(await self._ask_as_host(request, HOW_TO_PRINT))
            pdf = await print_pack(path, flags, _paper(request))
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        return _download(pdf, Path(path).stem, "pdf")

    async def _scoresheet(self, request: web.Request) -> web.StreamResponse:
        kind = request.match_info["kind"]
        try:
            scoresheet = await self._ask_as_host(request, WHICH_SCORESHEET)
            return _download(await lay_out(scoresheet, kind, _paper(request)), "scoresheet", kind)
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)

    async def _export(self, request: web.Request) -> web.StreamResponse:
        kind = request.match_info["kind"]
        try:
            text = await self._ask_as_host(request, f"{WHICH_EXPORT} {kind}")
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        return _download(text.encode(), "match", kind)

    async def _download_backup(self, request: web.Request) -> web.StreamResponse:
        try:
            path = await self._ask_as_host(request, WHICH_BACKUP)
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        saved_as = {"Content-Disposition": "attachment; filename=buzzbox-backup.zip"}
        return web.FileResponse(path, headers=saved_as | {"Cache-Control": "no-store"})

    async def _upload_backup(self, request: web.Request) -> web.StreamResponse:
        try:
            await receive_backup(request, Path(await self._ask_as_host(request, MAY_RESTORE)))
            await self._ask_as_host(request, BACKUP_SENT)
        except Unusable as error:
            return _json(Reply(False, str(error)), 409)
        return _json(Reply(True))

    async def _ask_as_host(self, request: web.Request, question: str) -> str:
        outcome = await self._relay.ask(_client(request), question, None)
        if outcome.error:
            raise Unusable(outcome.error)
        return outcome.notice

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        client = _client(request)
        socket = web.WebSocketResponse(
            max_msg_size=guards.LARGEST_MESSAGE, heartbeat=20, compress=False
        )

        async def push_sheets() -> None:
            sheet = None
            with suppress(ConnectionError):
                while True:
                    sheet = await self._relay.sheet(client).after(sheet)
                    await socket.send_str(sheet.decode())

        with self._stream(request), self._relay.visit(client), suppress(ConnectionError):
            await socket.prepare(request)
            pusher = asyncio.create_task(push_sheets())
            try:
                async for message in socket:
                    if message.type != WSMsgType.TEXT:
                        break
                    _, reply = await self._carry_out(request, client, message.data)
                    await socket.send_str(msgspec.json.encode(for_reader(reply)).decode())
                    if reply.error == _SLOW_DOWN:
                        await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            finally:
                pusher.cancel()
        return socket

    async def _buzzer(self, request: web.Request) -> web.StreamResponse:
        button = phone_button(_client(request).key)
        socket = web.WebSocketResponse(
            max_msg_size=guards.LARGEST_MESSAGE, heartbeat=20, compress=False
        )
        with self._stream(request), suppress(ConnectionError):
            await socket.prepare(request)
            await self._relay.buzzers.serve(button, socket)
        return socket

    async def _press_unstamped(self, request: web.Request) -> web.StreamResponse:
        if self._relay.buzzers.press_unstamped(phone_button(_client(request).key)):
            return _json(Reply(True))
        return _json(Reply(False, tr("This phone is not a buzzer")), 409)

    async def _carry_out(
        self, request: web.Request, client: Client, text: str | bytes
    ) -> tuple[int, Reply]:
        if not self._commands.take(client.key):
            return 429, Reply(False, _SLOW_DOWN)
        try:
            message = msgspec.json.decode(text, type=_Message)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return 400, Reply(False, 'Send JSON such as {"command": "next"}')
        if message.command.lower().split()[:1] not in (["pair"], ["code"]):
            outcome = await self._relay.ask(client, message.command, message.turn)
        elif (guessed := await self._guess(request, client, message)) is None:
            return 429, Reply(False, tr("Too many wrong codes; wait a moment, then try again"))
        else:
            outcome = guessed
        reply = Reply(not outcome.error, outcome.error, outcome.notice)
        return 409 if outcome.error else 200, reply

    async def _guess(
        self, request: web.Request, client: Client, message: _Message
    ) -> Outcome | None:
        """A guess is paid for in advance, or many could be sent before the first was answered.

        They queue, so that a room's right codes cannot use the allowance up between them.
        """
        rate_limiters = (self._guesses, client.key), (self._address_guesses, request.remote or "")
        async with self._guessing:
            if not all(allowance.take(sender) for allowance, sender in rate_limiters):
                return None
            outcome = await self._relay.ask(client, message.command, message.turn)
            for allowance, sender in () if outcome.guess else rate_limiters:
                allowance.take(sender, -1)
            return outcome

    def _stream(
        self, request: web.Request, most: int = _MOST_STREAMS
    ) -> AbstractContextManager[None]:
        if self._streams[sender := f"{request.remote} {most}"] >= most:
            raise web.HTTPTooManyRequests(text=for_reader(tr("Too many open connections")))
        return _counted(self._streams, sender)


@contextmanager
def _counted(counts: Counter[str], name: str) -> Iterator[None]:
    counts[name] += 1
    try:
        yield
    finally:
        counts[name] -= 1
        if not counts[name]:
            del counts[name]


def _client(request: web.Request) -> Client:
    if (key := guards.key_of(request)) is None:
        raise web.HTTPUnauthorized(text="Send a token of 32 characters or more, as a Bearer.")
    return Client(cast(Role, request.match_info["role"]), key, READER.get().tag)


def _paper(request: web.Request) -> str:
    return "letter" if request.query.get("paper") == "letter" else "a4"


def _download(content: bytes, name: str, kind: str) -> web.Response:
    saved_as = f"attachment; filename*=UTF-8''{quote(name, safe='')}.{kind}"
    headers = {"Content-Disposition": saved_as}
    content_type = CONTENT_TYPES.get(kind, "application/octet-stream")
    return web.Response(body=content, content_type=content_type, headers=headers)


def _json(value: Struct, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(for_reader(value)), status=status, content_type="application/json"
    )


async def serve(options: WebOptions) -> NoReturn:
    logging.getLogger("aiohttp.server").disabled = True  # a stranger's bad request is not our news
    relay = Relay()
    runner = web.AppRunner(
        _Site(relay, options.game_files).app(), access_log=None, handler_cancellation=True
    )
    await runner.setup()
    gc.freeze()  # a full collection would walk every imported module while the phones wait
    told = None
    while True:
        try:
            if not runner.addresses:
                await web.TCPSite(runner, options.bind, options.port, backlog=1024).start()
            hosts, port = reachable_addresses(options.bind), runner.addresses[0][1]
            best, *others = (f"{host}:{port}" for host in hosts or ["127.0.0.1"])
            news = Listening(best, others=tuple(others))
        except OSError as error:
            for site in runner.sites:
                await site.stop()
            news = Listening(trouble="taken" if "in use" in str(error).lower() else "refused")
        if news != told:
            relay.tell(told := news)
        await asyncio.sleep(_RECHECK_S)
