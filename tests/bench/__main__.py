"""`make bench`: each figure beside its target. docs/reference/fairness.md gives the method."""

import compileall
import gc
import os
import sys
import time

import buzzbox
from buzzbox.priority import go_first
from tests.bench import (
    animations,
    buzzers,
    crowds,
    endurance,
    footprint,
    importing,
    lamps,
    media,
    offline,
    phones,
    recovery,
    scenes,
)

os.environ |= {"SDL_AUDIODRIVER": "dummy", "BUZZBOX_BIND": "127.0.0.1", "BUZZBOX_PORT": "0"}
# An installed box has its bytecode, and a machine that is set not to keep any would start slowly.
compileall.compile_dir(buzzbox.__path__[0], quiet=1)
quick, missed = "--quick" in sys.argv, 0
only = [word for word in sys.argv[1:] if not word.startswith("-")]
print(
    "The edges are written down pipes with their stamps, so the stamps are exact by construction."
)
print("This shows that load cannot change a winner, not how finely a real Pi can stamp.")
print(
    f"Real-time priority, as the installed box has: {'yes' if go_first(True) else 'not allowed'}\n"
)
go_first(False)
for part in (
    footprint,
    recovery,
    lamps,
    phones,
    buzzers,
    crowds,
    media,
    importing,
    scenes,
    animations,
    offline,
    endurance,
):
    name, began_s = part.__name__.split(".")[-1], time.monotonic()
    if not only or name in only:
        gc.collect()
        gc.freeze()  # a pause of this process's own would be counted against the box
        for figure in part.measure(quick):
            verdict = "" if figure.met is None else "ok" if figure.met else "MISS"
            print(f"{figure.name:58}{figure.value:>22}  {figure.target:20}{verdict}", flush=True)
            missed += figure.met is False
        print(f"({name} took {(time.monotonic() - began_s) / 60:.1f} min)\n", flush=True)
sys.exit(f"\n{missed} target(s) missed" if missed else 0)
