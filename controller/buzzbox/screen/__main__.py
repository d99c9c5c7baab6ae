import sys

import msgspec

from buzzbox.screen.process import get_ready, run
from buzzbox.wire.screen import ScreenOptions

get_ready()
# With a head start it is sent its options later, or nothing if the box does not open after all.
if options := sys.argv[1] if sys.argv[1:] else sys.stdin.buffer.readline():
    run(msgspec.json.decode(options, type=ScreenOptions))
