import asyncio
import signal
import sys

import msgspec

from buzzbox.priority import give_way
from buzzbox.wire.phones import WebOptions

give_way(10)  # behind the lamps and the screen, from before its slow imports

if sys.platform != "win32":
    import resource

    # Each phone holds a few sockets, and the usual limit is 1,024 files, or on a Mac 256.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 8192 if hard == resource.RLIM_INFINITY else min(8192, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

from buzzbox.web.server import serve  # noqa: E402 - once it has given way

signal.signal(signal.SIGINT, signal.SIG_IGN)  # the daemon hears Ctrl-C too, and closes us
asyncio.run(serve(msgspec.json.decode(sys.argv[1], type=WebOptions)))
