"""`make dress`: docs/reference/pi.md to the letter, then a night of faults, in an emulated PC.

Unlike the tests it needs root and the package indexes, since the manual's commands do.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from buzzbox.screen.theme import HONEY, seat_colour
from tests.dress.card import manual_commands, write_card
from tests.dress.machine import Machine
from tests.rigs import guest

_BUTTONS, _LAMPS, _LIVE_LAMP = (4, 5), (17, 18), 21
_LOG = "/var/lib/buzzbox/buzzbox.log"
_PACK = "/var/lib/buzzbox/packs/Zoë’s*.yaml"
_MAIN = "$(systemctl show --value -p MainPID buzzbox)"


def lamp(pin, level):
    return f"grep -q {level} $LINES/sim_gpio{pin}/value"


def passed(what):
    print(f"ok  {what}", flush=True)


def first_start(machine):
    machine.shows(HONEY)
    assert machine.run(f"stat -c %U /proc/{_MAIN}") == "buzzbox"
    assert machine.run("cat /sys/module/kernel/parameters/consoleblank") == "0"
    machine.run("journalctl -b -u plymouth-start | grep Started")
    machine.run("systemctl is-enabled lightdm && ! systemctl is-active lightdm")
    machine.run("! grep -qs plymouthd /proc/*/comm")
    passed("it boots past the splash and the desktop into the menu, as an unprivileged user")


def the_fonts(machine):
    machine.run("ls /var/cache/buzzbox/fontconfig/*cache*")
    assert not machine.run("find /var/cache/buzzbox -type f -newer /proc/1")
    machine.run("printf 'category,clue,answer\\n王 김,தமிழ் 🎉,⇌\\n' > /tmp/scripts.csv")
    as_the_service = "sudo -u buzzbox CACHE_DIRECTORY=/var/cache/buzzbox /opt/buzzbox/bin/buzzbox"
    assert machine.run(f"{as_the_service} pack check /tmp/scripts.csv").endswith(": fine")
    passed("it has fonts for every script, and their cache was built before it first started")


def the_second_sound_card(machine):
    machine.keys("↵ 92 4")  # Enter chooses English
    machine.hears(0, 0)
    assert max(machine.heard(1), default=0) < 1000
    machine.keys("5 3")
    machine.hears(1, 0)
    machine.keys("///")
    passed("the second sound card is chosen from the keypad, and plays the test")


def a_login(machine):
    machine.chord("ctrl", "alt", "f2")
    machine.until("grep -q tty2 /sys/class/tty/tty0/active && systemctl is-active getty@tty2")
    machine.run("sleep 3")
    for key in ("p", "i", "ret"):
        machine.chord(key)
    machine.until("grep -q '^login$' /proc/*/comm")
    assert HONEY not in (colour for _, colour in machine.picture().getcolors(1 << 24))
    machine.chord("ctrl", "alt", "f1")
    machine.shows(HONEY)
    machine.run("sleep 3")
    passed("Ctrl+Alt+F2 gives a login, and Ctrl+Alt+F1 brings the menu back")


def a_bad_box_file(machine):
    machine.run("echo 'buttons: [{pin: 99}]' > /var/lib/buzzbox/box.yaml")
    machine.run("systemctl restart buzzbox")
    machine.shows(HONEY)
    started = machine.run(f"sleep 3; echo {_MAIN}")
    machine.keys("3↵")
    machine.until(f"! test -e /proc/{started} && systemctl is-active buzzbox")
    machine.shows(HONEY)
    machine.run("sleep 3; ls /var/lib/buzzbox/box-earlier-1.yaml")
    passed("a bad box file gets a screen, from which the standard pins are chosen")


def pack_from_a_stick(machine, folder):
    rows = "".join(f"Rivers,Clue {row},Answer,{'x' * (row == 5)}\n" for row in range(1, 6))
    (sheet := folder / "Zoë’s quiz.csv").write_text(f"category,clue,answer,double dare\n{rows}")
    machine.plug_in(machine.make_stick(sheet))
    machine.keys("81")
    machine.until(f"ls {_PACK}")
    machine.run("sleep 2")
    machine.pull_out()
    passed("a USB stick is mounted, and its spreadsheet is added under its own name")


def a_clue(machine):
    since = len(machine.heard(1))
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
    machine.hears(1, since)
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
    machine.television = 3840, 2160
    machine.boot()
    machine.shows(HONEY)
    games = "sudo -u buzzbox BUZZBOX_HOME=/var/lib/buzzbox /opt/buzzbox/bin/buzzbox games"
    results = machine.run(f"{games} --csv /var/lib/buzzbox/saves/game-0001.buzzbox")
    assert "2,Heron,1," in results, results
    machine.run(f"! grep 'buzzbox.screen stopped' {_LOG}")
    assert "pair=" not in machine.run(f"journalctl; cat {_LOG}")
    passed("a power cut loses no score, and no log holds a pairing link")
    machine.run("""grep '"1920x1080": 60 ' /sys/kernel/debug/dri/0/state""")
    assert machine.picture().size == (1920, 1080)
    passed("a 4K television is driven at 1080p and 60 Hz")


def upkeep(machine):
    stop, doctor = manual_commands("Troubleshooting", "troubleshooting")
    assert "ok    Display" in machine.run(f"{stop}; {doctor}")
    machine.run("/opt/buzzbox/bin/buzzbox service remove; ! systemctl start buzzbox")
    machine.run(manual_commands("Installing by hand")[-2])
    offline = "export PIP_NO_INDEX=1 PIP_FIND_LINKS=/rig/wheels PATH"
    machine.run(f"{offline}; make -C /home/pi/buzzbox install && systemctl start buzzbox")
    machine.run(f"ls {_PACK} /var/lib/buzzbox/saves/game-0001.buzzbox")
    machine.shows(HONEY)
    passed("the doctor finds nothing wrong; removing and installing again keeps packs and saves")


def a_stick_pulled_half_way(machine):
    big = "/var/lib/buzzbox/packs/big.wav"
    machine.run(f"head -c 20M /dev/urandom > {big}")
    machine.plug_in(stick := machine.make_stick())
    machine.keys("2 97")
    machine.chord("kp_1", wait=False)
    machine.run("until test -s /media/*/.buzzbox-backup-1.zip.new; do sleep 0.05; done")
    machine.pull_out()
    machine.until(f"grep -q 'stick was pulled out before' {_LOG}")
    machine.run(f"rm {big}")
    machine.plug_in(stick)
    machine.keys("/1")
    machine.until("ls /media/*/buzzbox-backup-1.zip && grep -q ' /media/.* ro,' /proc/mounts")
    machine.run("sleep 1")
    machine.keys("///")
    passed("a stick pulled out during a backup is named, and takes the next one")


def main(folder):
    machine = Machine(*write_card(guest.kernel_release(), folder), folder)
    try:
        machine.boot()
        first_start(machine)
        the_fonts(machine)
        the_second_sound_card(machine)
        a_login(machine)
        a_bad_box_file(machine)
        pack_from_a_stick(machine, folder)
        a_clue(machine)
        a_hang(machine)
        a_power_cut(machine)
        upkeep(machine)
        a_stick_pulled_half_way(machine)
        machine.keys("0")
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
