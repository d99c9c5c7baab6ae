"""Every scene with the fewest and the most seats and the longest real texts.

`python -m tests.rigs.gallery DIR [WIDTHxHEIGHT]` saves them to look at.
"""

import atexit
import dataclasses
import shutil
import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import msgspec
import pygame
import yaml
from PIL import Image

from buzzbox.app.home import finish_writing
from buzzbox.app.menus import trouble
from buzzbox.appliance import checks
from buzzbox.appliance.network_keeper import NetworkKeeper
from buzzbox.appliance.wifi import Network, WifiStatus
from buzzbox.core.scenes import Check
from buzzbox.evenings.programme import Part, Programme
from buzzbox.games.quiz.rules.autoplay import guess
from buzzbox.games.quiz.rules.state import expected
from buzzbox.games.trivia.rules.pack import Category, Clue
from buzzbox.hardware.boxfile import BusyPin
from buzzbox.packs.own_format import as_yaml
from buzzbox.screen.painter import Painter
from buzzbox.screen.suspense import Suspense
from buzzbox.wire.screen import Delivery, Opened, SoundOutput
from tests.rigs import hard_texts, media_files
from tests.rigs.night import Night
from tests.rigs.play import quiz_pack, survey_pack, survey_question, trivia_pack

CLUE = (
    "In the longest winter of that year the keeper of this remote northern lighthouse, having "
    "run out "
    "of oil, tallow and patience, wrote to the harbour board to complain that the supply boat had "
    "brought him nothing but marmalade, a barometer and forty copies of a pamphlet concerning the "
    "moral improvement of seamen; name the island on which his celebrated tower still stands today"
)
CATEGORY = "Words That Sound Like a Thing You Can Eat or Wear"
NAME = "MarmaladeAdmirersWanted"
SIX = ["Les Renards", "Heron", "Fox", "Panda 🐼", "Lynx", "Koala"]
LONG_NAMES = [f"The Quizzical Wombats {n:02}" for n in range(1, 16)] + [NAME + "W"]


class _Prelude:
    def __init__(self, night):
        self.frame = Suspense().filter(Delivery(night.frame, ("winner",)), 0).frame


def write_packs(folder):
    folder.mkdir(parents=True)
    pack = trivia_pack()
    pack.description = (
        "A description that runs on for as long as any host is likely to let it. " * 2
    )
    for category in pack.single + pack.double:
        category.category = CATEGORY
        for clue in category.clues:
            clue.clue, clue.hint = CLUE, ""
            clue.answer = "The Outer Flannan Isles, west of Lewis"
    pack.final.clue, pack.final.category = CLUE, CATEGORY
    Image.effect_mandelbrot((800, 600), (-2, -1.2, 1, 1.2), 40).save(folder / "wide.png")
    for clue, media in zip(
        pack.single[1].clues, ("wide.png", "tune.wav", "gone.jpg"), strict=False
    ):
        clue.clue, clue.media = "Name what you see or hear", media
    (folder / "tune.wav").touch()
    (folder / "long.yaml").write_text(yaml.safe_dump(msgspec.to_builtins(pack)))


def seat(night, names):
    night.press(*range(1, len(names) + 1))
    seats = night.evening.games.plan.seats
    seats[:] = [msgspec.structs.replace(s, name=name) for s, name in zip(seats, names, strict=True)]


def trivia_night(night, names):
    everyone, match = range(1, len(names) + 1), None

    def give(*lines):
        for line in lines:
            match.command(line, night.now_us)
        return night

    yield "menu", night
    yield "add", night.choose("Add a pack")
    yield "packs", night.keys("/1")
    yield "settings", night.keys("1 111" if len(names) > 8 else "1")
    seat(night.keys("↵"), names)
    yield "seating", night
    yield "rules", night.keys("↵")
    yield "categories", night.keys("↵")
    match = night.evening.games.session.match
    give("score 1 -12400" if len(names) > 8 else "score 1 -4", "score 2 88", "control 2")
    yield "board", night.keys("↵")
    yield "board-column", night.keys("1")
    yield "hint", night.keys("1↵").wait(3.5)
    yield "floor", night.press(*reversed(everyone))
    yield "paused", night.keys("*")
    yield "photo", night.keys("1")
    yield "players", night.keys("*4")
    yield "which-seat", night.keys("1")
    yield "spare", night.keys("2")
    yield "rebound", night.keys(".*-")
    yield "answer", night.press(1).keys("+")
    yield "rulings", give(*(f"adjust {n} 0" for n in everyone[:6])).keys("*0")
    yield "adjust", night.keys(".")
    yield "ruling", night.keys(".").choose(f"{names[0]}: right")
    night.phone("guests", "claim 1"), night.phone("others", f"claim {len(names)}")
    yield "claims", night.keys("//4").choose("Players’ phones")
    yield "which-phone", night.keys("1")
    night.keys(".*")
    yield "draw", night.keys("↵12").press(*everyone).keys("↵")
    yield "photo-draw", night.keys("*1")
    yield "picture", night.keys("↵+↵21")
    yield "sound", night.keys(".↵↵↵22")
    yield "missing", night.keys(".↵↵↵23")
    yield "skip", night.keys(".")
    yield "wager", night.keys("↵↵↵64 4")
    yield "refusal", night.keys("99999↵")
    give("skip", "next", "next", "skip", "next", "skip")
    unit = match.table().settings.unit
    yield "slips", give(*(f"wager {n} {2 * unit}" for n in everyone if n > 1)).keys("1")
    night.keys(".")
    yield "writing", give(f"wager 1 {2 * unit}", "next", "read")
    match.command("answer Some island or other", night.now_us, actor=1)
    yield "judging", night.wait(15).keys("-")
    yield "decided", _Prelude(give(*["right"] * (len(names) - 1)))
    give("score 1 500", "score 2 500")
    yield "results", give("disqualify 3") if len(names) > 2 else night
    yield "leave", night.keys("↵3")


def write_hard_pack(folder):
    """A column of formulas, one of pictures, one of clips, and two of scripts."""
    folder.mkdir(parents=True)
    for name, size in {"tall": (600, 800), "wide": (800, 600), "long": (1200, 400)}.items():
        media_files.scenery(size).save(folder / f"{name}.jpg")
    media_files.write_video(folder / "film.mp4", 2, busy=True)
    media_files.write_sound(folder / "song.m4a")
    scripts = [Clue(text, text[:9]) for text in hard_texts.SENTENCES.values()]
    columns = {
        r"Sums with \(\pi r^2\)": [Clue(text, r"\(\frac{1}{2}\)") for text in hard_texts.FORMULAS],
        "Pictures 📷": [
            Clue("Which peak is this?", "The Matterhorn", media="tall.jpg"),
            Clue(CLUE, "The Flannan Isles", media="wide.jpg"),
            Clue("", "The Eiger", media="wide.jpg"),
            Clue("Name the range", "The Alps", media="long.jpg"),
            Clue("What is the highest peak in Africa?", "Kilimanjaro", answer_media="wide.jpg"),
        ],
        "音乐和电影": [
            Clue("Name that tune", "A scale", media="song.m4a", start="1"),
            Clue("What is on the television?", "A test card", media="film.mp4"),
            Clue("", "A test card", media="film.mp4"),
        ],
        "لغات العالم": scripts[:5],
        "ภาษาต่างประเทศ": scripts[5:],
    }
    single = [Category(name, clues) for name, clues in columns.items()]
    pack = trivia_pack(single=single, double=[], settings={"dares": "off"})
    pack.final.answer_media = "tall.jpg"
    (folder / "hard.yaml").write_text(as_yaml(pack), "utf-8")
    return pack


def hard_night(night, pack, names):
    seat(night.keys("11↵"), names)
    yield "seating", night
    yield "board", night.keys("↵↵↵")
    for count, (column, row) in enumerate(pack.cells("single")):
        yield f"{column}{row}-hint", night.keys(f"{column}{row}↵").wait(3.5)
        night.press(count % len(names) + 1)
        if column in (2, 3):
            yield f"{column}{row}-floor", night
        yield f"{column}{row}-answer", night.keys("+")
        night.keys("↵")
    seats = range(1, len(names) + 1)
    for line in (*(f"wager {n} 2" for n in seats), "next", "read", "stop", *["right"] * len(names)):
        night.evening.games.session.match.command(line, night.now_us)
    yield "decided", _Prelude(night)
    yield "results", night


def hard_frames(new_folder=TemporaryDirectory):
    for names in ([*hard_texts.NAMES, hard_texts.TOWER], [*hard_texts.NAMES, *LONG_NAMES[:8]]):
        with new_folder() as folder:
            pack, night = write_hard_pack(Path(folder, "packs")), Night(Path(folder), buttons=18)
            for name, shown in hard_night(night, pack, names):
                if len(names) < 8 or name[0] not in "145":
                    yield f"hard-{len(names)}-{name}", shown.frame
            night.evening.games.close()
    with new_folder() as folder:
        for name, night in cards_night(Night(Path(folder)), hard_texts.NAMES):
            yield f"hard-cards-{name}", night.frame
        night.evening.games.close()


def write_survey(folder):
    folder.mkdir(parents=True)
    questions = [survey_question(n, range(40, 0, -4)[:n]) for n in (10, 1, 2, 3, 4, 5, 7, 9)]
    pack = survey_pack(questions=questions, settings={"threshold": "900"})
    for question in pack.questions + pack.final:
        question.question = (
            "Name something that people always mean to take on holiday, but leave behind on the bed"
        )
        question.answers[0].answer = "A phone charger or its travel plug"
    (folder / "long.yaml").write_text(yaml.safe_dump(msgspec.to_builtins(pack)))


def survey_night(night):
    yield "settings", night.keys("21")
    seat(night.keys("↵"), LONG_NAMES[-2:])
    yield "rules", night.keys("↵")
    yield "ready", night.keys("↵")
    night.app.give(f"members 1 {NAME}, Bo")
    yield "duel", night.keys("↵").press(1)
    yield "countdown", night.keys("1↵ 3 0 -- +")
    yield "steal", night.keys("-")
    yield "settled", night.keys("2")
    for size in (1, 2, 3, 4, 5, 7, 9):
        yield f"board{size}", night.keys("↵↵").press(2).keys("1↵")
        night.keys("----" * (size > 1))
    night.app.give("score 1 12000")
    yield "final-clock", night.keys("↵↵ 11 2- 31")
    yield "final-first", night.keys("↵↵↵↵↵↵")
    yield "final-second", night.keys("↵↵↵ 12 21 41 51 ↵↵↵↵↵↵↵")
    yield "results", night.keys("↵")
    night.evening.phones.address = "192.168.100.200:8080"
    yield "phones", night.keys("*4").choose("Host")


def cards_night(night, names):
    night.evening.phones.address = "192.168.100.200:8080"
    if len(names) > 3:
        night.evening.venue = dataclasses.replace(night.evening.venue, wifi=("Pub", "quiz;night"))
    yield "print", night.keys("31.")
    yield "rules", night.keys("/↵")
    yield "empty", night.keys("↵")
    match = night.evening.games.session.match
    for name in names:
        night.app.give(f"join {name}")
    yield "lobby", night
    night.keys("↵").app.give("score 2 3")
    while match.table().state.phase == "playing":
        if len(match.table().state.plays) == len(names) // 2:
            yield "prompt", night
        actor, line = match.game.autoplay(match.table())[0].split(": ")
        match.command(line, night.now_us, int(actor))
    yield "one", night
    yield "all", night.wait(200)
    yield "paused", night.keys("*")
    yield "players", night.choose("Players")
    yield "which", night.keys("/").choose("Remove")
    yield "won", night.keys(".* 2")
    night.app.give("finish")
    yield "results", night


def bowl_night(night, teams, members):
    night.evening.phones.address = "192.168.100.123:8080"
    night.choose("Bowl").choose("Opening").keys("45")
    yield "settings", night
    yield "empty", night.keys("↵")
    for team in range(teams):
        night.keys("+" * bool(team)).press(*range(team * members + 1, team * members + members))
        night.phone(f"phone {team}", f"code {night.frame.view.code}")
        night.phone(f"phone {team}", f"join {team + 1} Zoë")
    for seat in range(1, teams + 1) if members > 4 else ():
        night.app.give(f"rename {seat} {LONG_NAMES[seat]}")
        for member in range(1, members):
            night.app.give(f"rename-player {seat}.{member} {LONG_NAMES[member + 4]}")
    yield "seating", night
    yield "rules", night.keys("↵")
    yield "ready", night.keys("↵")
    yield "reading", night.keys("↵")
    yield "buzz", night.press(2, members + 1)
    yield "photo", night.keys("*1")
    yield "players", night.keys("*4")
    yield "which-member", night.keys("21")
    yield "open", night.keys(".*-↵")
    yield "bounce", night.press(members + 1).keys("+ + -")
    yield "answer", night.keys("+ -- ↵").keys("/")
    night.app.give("finish")
    yield "results", night


def write_quiz(folder):
    folder.mkdir(parents=True)
    pack, long = quiz_pack(title=CATEGORY), CLUE[:200]
    media_files.scenery((800, 600)).save(folder / "wide.jpg")
    text, choice, number, _, order = pack.rounds[0].questions
    pack.rounds[0].round, pack.rounds[0].intro = CATEGORY, CLUE[:140]
    for asked in (*pack.rounds[0].questions, *pack.rounds[1].questions):
        asked.question, asked.note = long, CLUE[:120]
    choice.options += ["The Outer Flannan Isles, west of Lewis", r"\(\frac{1}{2}\)", "长江"]
    order.order += ["Po", "Elbe", "Vistula", "Dnieper", "The Don and its tributaries"]
    text.answer_media = number.media = "wide.jpg"
    pack.rounds[0].questions.append(
        msgspec.structs.replace(choice, media="wide.jpg", options=choice.options[:4])
    )
    (folder / "long.yaml").write_text(as_yaml(pack), "utf-8")


def quiz_night(night, names):
    night.evening.phones.address = "192.168.100.200:8080"
    yield "settings", night.choose("Quiz").choose("Words")
    yield "rules", night.keys("↵")
    yield "empty", night.keys("↵")
    match, seen = night.evening.games.session.match, set()
    for name in names:
        match.command(f"join {name}", night.now_us)
    yield "lobby", night
    match.command("next", night.now_us)
    while not match.is_over:
        table = match.table()
        state = table.state
        if state.phase == "asking":
            for seat in expected(table)[1:]:
                match.command(f"answer {guess(table, seat)}", night.now_us, seat)
        if (name := f"{state.round}{state.question}-{state.phase}") not in seen:
            seen.add(name)
            if len(names) == 6 or name[:2] in ("11", "12") or state.phase == "standings":
                yield name, night
        if state.phase == "open":
            night.app.give(f"button {state.buzzers[0]} 1")
            night.press(1)
        elif state.phase in ("asking", "answering"):
            match.command("close" if state.phase == "asking" else "right", night.now_us)
        else:
            for line in match.game.autoplay(table):
                actor, _, command = line.rpartition(": ")
                match.command(command, night.now_us, int(actor or 0))
    yield "results", night


def teams_night(night):
    night.evening.phones.address = "192.168.100.123:8080"
    night.choose("Trivia").keys("1↵*")
    for team in range(16):
        night.keys("+" * bool(team)).press(*range(team * 4 + 1, team * 4 + 5))
    yield "seating", night
    yield "floor", night.keys("↵↵↵11↵").press(7)


def set_up_night(home):
    keeper = NetworkKeeper(lambda: None)
    keeper.status = WifiStatus(True, True, hotspot=("Buzzbox-WM7K", "mw3kq9xh2mwp"))
    keeper.nearby = [Network(b"W" * 32, strength=100, known=True), Network(b"Cafe", "open", 61)]
    keeper.nearby.append(Network(b"Staff", "unsupported", 40))
    outputs = SoundOutput("Headphones", "The headphone socket"), SoundOutput("0", "HDMI 0", False)
    busy = [BusyPin("GPIO7", "spi0 CS1"), BusyPin("GPIO8", "spi0 CS0")]
    found = [Check("FAIL", "GPIO", str(busy[0])), *checks.screen(Opened(True, False))]
    found += [Check("note", "Button box", "none found; if one is plugged in, try another cable")]
    found += [Check("ok", "USB buttons", "Generic USB Joystick")] * 5
    keypads = []
    night = Night(
        home,
        network=keeper,
        has_keys=lambda: bool(keypads),
        screen=lambda: Opened(True, True, outputs),
        examine=lambda: found,
    )
    evening = night.evening
    evening.phones.listening_at(["192.168.100.200:8080", "10.42.0.1:8080"])
    yield "welcome", night
    evening.navigator.go(trouble.first_page(evening, evening.navigator.page, [], busy))
    yield "welcome-busy-pin", night
    yield "welcome-menu", night.keys("1").choose("Phone and")
    keypads.append("keypad")
    yield "menu", night
    yield "sound", night.choose("Sound")
    yield "outputs", night.choose("Where")
    yield "checks", night.keys("//").choose("Check").finish_job()
    yield "backup", night.keys("/").choose("Back up")
    yield "no-stick", night.choose("Restore")
    yield "network", night.keys("//").choose("Network")
    yield "addresses", night.choose("The address")
    yield "wifi", night.keys("/1")
    yield "join", night.keys("1")
    yield "password", night.keys("2" + "w" * 63)
    yield "spelling", night.keys("/3 40 11 02 + 1")
    yield "picture", night.keys("////").choose("Fit").keys("111")
    fault = Check("FAIL", "Box file", "Line 3: “GPIO99” is no pin of the Pi’s header\nAnd more")
    (home / "box.yaml").touch()
    evening.navigator.go(trouble.first_page(evening, evening.navigator.page, [fault], []))
    yield "box-file", night
    finish_writing()


def evening_night(night, names):
    night.evening.phones.address = "192.168.100.200:8080"
    tonight, words = night.evening.tonight, (CATEGORY + " at Home Too")[:60]
    tonight.store.pictures.mkdir(parents=True)
    media_files.scenery((800, 600)).save(tonight.store.pictures / "sponsor.jpg")
    parts = [
        Part("slide", words, CLUE[:300]),
        Part("slide", words, CLUE[:300], "sponsor.jpg"),
        Part("game", game="buzzer", teams=2 if len(names) < 8 else 16, weight=2),
        Part("break", words, minutes=120),
        Part("game", "Young Minds", game="quiz", pack="young-minds"),
        Part("game", game="buzzer"),
    ]
    plan = Programme(title=words, league=CATEGORY[:40], parts=parts)
    tonight.store.write_plan(tonight.store.new_plan_path(), plan)
    yield "list", night.keys("↵")
    yield "plan", night.keys("1")
    yield "part", night.keys("3")
    night.keys("/↵")
    for number, name in enumerate(names, 1):
        tonight.guests.join(name, str(number) if number <= 16 else "", f"phone {number}")
    yield "people", night
    night.app.give("next")
    yield "slide", night
    yield "picture-slide", night.keys("↵")
    yield "teams", night.keys("↵")
    night.keys("↵↵")
    match = night.evening.games.match
    for seat in (2, 2, 1, 1, 1):
        night.keys("↵").wait(0.3).press(match.seats[seat - 1].buttons[0]).keys("+")
    night.app.give("finish")
    night.evening.tonight.follow_game()  # as the daemon does after each command
    yield "table", night.wait(9).keys("↵")
    yield "break", night.keys("↵")
    yield "alone", night.keys("↵")
    yield "unseated", night.keys(".↵")
    yield "menu", night.keys("*")
    yield "awards", night.choose("Go to the finale").keys("↵")
    yield "champion", night.keys("↵")
    yield "league", night.keys("↵")
    yield "nights", night.keys("0")


def theme_night(night):
    yield "themes", night.keys(".")
    night.app.give(f"title {'W' * 4} {CATEGORY[:35]}")
    media_files.scenery((600, 200)).save(logo := night.evening.venue.home.folder / "logo.png")
    night.evening.navigator.page.uploads()["logo"].take(logo)
    yield "front", night.keys("/")
    night.evening.phones.address = "192.168.100.200:8080"
    yield "header", night.start().keys("↵")
    night.evening.games.close()


def frames(new_folder=TemporaryDirectory):
    """Each frame with a name. Its pictures exist only until the next table is set."""
    for label, names in {
        "2": ["Ann", "Bob"],
        "6": SIX,
        "7": LONG_NAMES[:7],
        "16": LONG_NAMES,
    }.items():
        with new_folder() as folder:
            write_packs(Path(folder, "packs"))
            night = Night(Path(folder), buttons=18)
            for name, shown in trivia_night(night, names):
                yield f"trivia-{label}-{name}", shown.frame
            night.evening.games.close()
    for names in (["Ann", "Bob", "Cy"], LONG_NAMES[:6], [*LONG_NAMES, "Di", "Ed", "Flo", "Gus"]):
        with new_folder() as folder:
            for name, night in cards_night(Night(Path(folder)), names):
                yield f"cards-{len(names)}-{name}", night.frame
            night.evening.games.close()
    with new_folder() as folder:
        night = Night(Path(folder)).keys("31 22 ↵↵" + "+↵" * 4 + "↵+")
        yield "cards-4-table", night.frame
        night.evening.games.close()
    with new_folder() as folder:
        write_survey(Path(folder, "packs"))
        for name, night in survey_night(Night(Path(folder))):
            yield f"survey-2-{name}", night.frame
        night.evening.games.close()
    for teams, members in ((2, 4), (4, 8)):
        with new_folder() as folder:
            wifi = ("Buzzbox", "secret words") if teams > 2 else None
            for name, night in bowl_night(Night(Path(folder), 32, wifi=wifi), teams, members):
                yield f"bowl-{teams}-{name}", night.frame
            night.evening.games.close()
    with new_folder() as folder:
        for name, night in teams_night(Night(Path(folder), 64)):
            yield f"teams-16-{name}", night.frame
        night.evening.games.close()
    for names in (SIX, LONG_NAMES, [f"The Wombats {n:03}" for n in range(300)]):
        with new_folder() as folder:
            write_quiz(Path(folder, "packs"))
            for name, night in quiz_night(Night(Path(folder)), names):
                yield f"quiz-{len(names)}-{name}", night.frame
            night.evening.games.close()
    with new_folder() as folder:
        for name, night in set_up_night(Path(folder)):
            yield f"set-up-{name}", night.frame
    for names in (SIX, LONG_NAMES, [f"The Wombats {n:03}" for n in range(300)]):
        with new_folder() as folder:
            for name, night in evening_night(Night(Path(folder), 16), names):
                yield f"evening-{len(names)}-{name}", night.frame
            finish_writing()
    with new_folder() as folder:
        for name, night in theme_night(Night(Path(folder))):
            yield f"own-theme-{name}", night.frame
    yield from hard_frames(new_folder)


@cache
def kept_frames():
    """All of `frames`, made once for the tests of a process. Their pictures stay until it ends."""
    atexit.register(shutil.rmtree, parent := mkdtemp())
    return list(frames(lambda: nullcontext(mkdtemp(dir=parent))))


def settled(painter, frame):
    """The frame's canvas when nothing moves any more."""
    painter.pictures.wait_for(frame)
    painter.motion.settled = True
    return painter.lay_out(frame, 0, 0)


if __name__ == "__main__":
    size = [int(length) for length in (*sys.argv[2:], "1280x720")[0].split("x")]
    painter = Painter(pygame.Surface(size))
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for index, (name, frame) in enumerate(frames()):
        pygame.image.save(painter.still(frame, 0, index * 10), Path(sys.argv[1], f"{name}.png"))
