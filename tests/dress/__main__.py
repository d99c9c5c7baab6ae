"""`make dress`: docs/pi.md followed to the letter, then a night of faults, in an emulated PC.

Unlike the tests it needs root and the package indexes, since the manual's commands do.
"""

import os
import sys
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory

from buzzbox.screen.theme import HONEY, seat_colour
from tests.dress.card import manual_commands, write_card
from tests.dress.machine import Machine
from tests.rigs import guest

_BUTTONS, _LAMPS, _LIVE_LAMP = (4, 5), (17, 18), 21
_LOG = "/var/lib/buzzbox/buzzbox.log"
_MAIN = "$(systemctl show --value -p MainPID buzzbox)"


def lamp(pin, level):
    return f"grep -q {level} $LINES/sim_gpio{pin}/value"


def passed(what):
    print(f"ok  {what}", flush=True)


def follow_the_manual(machine, commands):
    *rest, reboot = (command.replace("$HOME", "/home/pi") for command in commands)
    for command in rest:
        machine.run(command)
    machine.restart(reboot)
    machine.shows(HONEY)


def first_start(machine):
    install, reboot = manual_commands("From a blank card")[-2:]
    follow_the_manual(machine, [install, install, reboot])
    assert machine.run(f"stat -c %U /proc/{_MAIN}") == "buzzbox"
    assert machine.run("cat /sys/module/kernel/parameters/consoleblank") == "0"
    passed("it boots into the menu, as an unprivileged user, with no network")


def pack_from_a_stick(machine, folder):
    rows = "".join(f"Rivers,Clue {row},Answer,{'x' * (row == 5)}\n" for row in range(1, 6))
    (sheet := folder / "quiz.csv").write_text(f"category,clue,answer,double dare\n{rows}")
    guest.sh("/sbin/mkfs.vfat", "-C", stick := folder / "stick.img", 8192)
    guest.sh("mcopy", "-i", stick, sheet, "::")
    disk = {"driver": "file", "filename": str(stick)}
    machine.ask("blockdev-add", driver="raw", file=disk, **{"node-name": "stick"})
    machine.ask("device_add", driver="usb-storage", drive="stick", id="stick")
    machine.until("ls /media/*/quiz.csv")
    machine.keys("61")
    machine.until("ls /var/lib/buzzbox/packs/quiz.yaml")
    machine.run("sleep 2")
    machine.ask("device_del", id="stick")
    passed("a USB stick is mounted, and its spreadsheet is added")


def a_clue(machine, folder):
    machine.keys("↵↵")
    for pin in _BUTTONS:
        machine.press(pin)
    machine.ask("device_del", id="keypad")
    machine.until(f"grep -q 'No keypad' {_LOG}")
    machine.ask("device_add", driver="usb-kbd", id="keypad", port="3")
    machine.run("sleep 4")
    machine.keys("↵↵↵ 11")
    machine.press(_BUTTONS[1])
    machine.keys("↵")
    machine.until(lamp(_LAMPS[1], 1))
    machine.shows(seat_colour(2), pixels=20_000)
    passed("a clue is played on the pins, from a USB keypad that has moved to another port")
    heard = (folder / "heard.wav").read_bytes()[44:]
    assert max(array("h", heard[: len(heard) // 2 * 2])) > 1000
    passed("it is heard")


def a_hang(machine):
    hung = machine.run(f"echo {_MAIN}")
    machine.run(f"kill -STOP {hung}")
    machine.until(f"! test -e /proc/{hung}")
    machine.until(lamp(_LAMPS[1], 0))
    machine.until("systemctl is-active buzzbox")
    machine.shows(HONEY)
    machine.keys("↵↵")
    machine.until(lamp(_LAMPS[1], 1))
    machine.keys("+")
    machine.until(lamp(_LAMPS[1], 0))
    passed("the watchdog ends a hung daemon, its lamp is cleared, and the game resumes")


def a_power_cut(machine):
    machine.run("sleep 1")
    machine.process.kill(), machine.process.wait()
    machine.boot()
    machine.shows(HONEY)
    games = "sudo -u buzzbox BUZZBOX_HOME=/var/lib/buzzbox /opt/buzzbox/bin/buzzbox games"
    results = machine.run(f"{games} --csv /var/lib/buzzbox/saves/game-0001.buzzbox")
    assert "2,Heron,1," in results, results
    machine.run(f"! grep 'buzzbox.screen stopped' {_LOG}")
    assert "pair=" not in machine.run(f"journalctl; cat {_LOG}")
    passed("a power cut loses no score, and no log holds a pairing link")


def upkeep(machine):
    stop, doctor = manual_commands("Troubleshooting", "troubleshooting")
    assert "ok    Display" in machine.run(f"{stop}; {doctor}")
    machine.run("/opt/buzzbox/bin/buzzbox service remove; ! systemctl start buzzbox")
    machine.run(f"{manual_commands('Upgrading')[-2]}; systemctl start buzzbox")
    machine.run("cd /var/lib/buzzbox; ls packs/quiz.yaml saves/game-0001.buzzbox")
    machine.shows(HONEY)
    passed("the doctor finds nothing wrong; removing and installing again keeps packs and saves")


def main(folder):
    machine = Machine(*write_card(guest.kernel_release(), folder), folder)
    try:
        machine.boot()
        first_start(machine)
        pack_from_a_stick(machine, folder)
        a_clue(machine, folder)
        a_hang(machine)
        a_power_cut(machine)
        upkeep(machine)
        machine.keys("2 8")
        machine.keys("↵", wait=False)
        assert machine.process.wait(600) == 0
        passed("the keypad shuts the machine down")
    except BaseException:
        print((folder / "console").read_text(errors="replace")[-3000:])
        raise
    finally:
        machine.process.kill()


if __name__ == "__main__":
    if os.geteuid():
        sys.exit("It builds a root file system, so run it with sudo.")
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
