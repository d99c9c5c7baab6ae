"""The card in a QEMU machine with a display, a speaker and USB, worked from outside."""

import json
import socket
import subprocess

from PIL import Image

from tests.rigs.window import eventually

_KEYS = {"↵": "enter", "+": "add", "-": "subtract", "/": "divide", "*": "multiply", ".": "decimal"}
_PATIENCE_S = 900


class Machine:
    def __init__(self, root, image, folder):
        self._paths, self._folder = (root, image, folder), folder

    def boot(self):
        root, image, folder = self._paths
        # Its clock counts instructions, so its timeouts do not depend on the emulator's speed.
        # Mesa's software renderer crashes on QEMU 7.2's AVX2 gathers.
        command = f"""qemu-system-x86_64 -accel tcg -icount shift=0 -cpu max,-avx2 -m 1G -nic none
            -machine pc,i8042=off -display none -no-reboot
            -kernel {root}/vmlinuz -initrd {root}/initrd.img
            -drive file={image},format=raw,if=virtio -device qemu-xhci
            -device usb-kbd,id=keypad,port=1 -audiodev wav,id=speaker,path={folder}/heard.wav
            -device intel-hda -device hda-output,audiodev=speaker -serial file:{folder}/console
            -serial unix:{folder}/shell,server=on,wait=off
            -qmp unix:{folder}/monitor,server=on"""
        self.process = subprocess.Popen(
            [*command.split(), "-append", "root=/dev/vda rw console=ttyS0 quiet mitigations=off"],
            stderr=subprocess.DEVNULL,
        )
        self._monitor = self._connect("monitor")
        self._shell = self._connect("shell")
        self.ask("qmp_capabilities")
        assert any("booted" in line for line in self._shell)

    def _connect(self, name):
        line = socket.socket(socket.AF_UNIX)
        eventually(lambda: line.connect_ex(str(self._folder / name)) == 0)
        line.settimeout(_PATIENCE_S)
        return line.makefile("rw", errors="replace")

    def ask(self, command, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor)
        self._monitor.flush()
        while not (reply := json.loads(self._monitor.readline())).keys() & {"return", "error"}:
            pass
        assert "return" in reply, reply

    def run(self, command):
        """As root. Gives its output."""
        print(f'({command}) </dev/null; printf "\\nstatus $?\\n"', file=self._shell, flush=True)
        lines = []
        while not (line := self._shell.readline()).startswith("status"):
            assert line, "the machine has stopped"
            lines.append(line)
        assert line.split()[1] == "0", (command, "".join(lines))
        return "".join(lines).strip()

    def restart(self, command):
        print(command, file=self._shell, flush=True)
        assert self.process.wait(_PATIENCE_S) == 0
        self.boot()

    def until(self, test):
        self.run(f"for try in $(seq 240); do {test} && exit; sleep 0.5; done; false")

    def keys(self, keys, wait=True):
        for key in keys.replace(" ", ""):
            code = {"type": "qcode", "data": f"kp_{_KEYS.get(key, key)}"}
            self.ask("send-key", keys=[code])
            if wait:
                self.run("sleep 0.6")

    def press(self, pin):
        pull = f"$LINES/sim_gpio{pin}/pull"
        self.run(f"echo pull-down > {pull}; sleep 0.1; echo pull-up > {pull}; sleep 0.4")

    def picture(self):
        self.ask("screendump", filename=str(self._folder / "screen.ppm"))
        return Image.open(self._folder / "screen.ppm").copy()

    def shows(self, colour, pixels=500):
        for _ in range(60):
            if any(n >= pixels and c == colour for n, c in self.picture().getcolors(1 << 24)):
                return
            self.run("sleep 1")
        raise AssertionError(f"{colour} never showed")
