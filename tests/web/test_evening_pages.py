"""An evening, themes and /screen, in a real browser."""

import io
import json

import pytest
from openpyxl import load_workbook
from PIL import Image

from buzzbox.packs.own_format import as_yaml
from tests.rigs import media_files
from tests.rigs.browser import Box, Phone, Script, chromium
from tests.rigs.play import trivia_pack
from tests.rigs.window import eventually

pytestmark = pytest.mark.needs("chromium")

# It notes each sound that the page starts, and whether that has anything in it.
# The page drops a cue that takes a second to load, as on a busy machine, so its clock is stopped.
LISTEN = """() => {
  performance.now = () => 0;
  window.heard = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    const loud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.02);
    const { state } = this.context;
    heard.push({ seconds: this.buffer.duration, loops: this.loop, loud, state });
    return start.apply(this, when);
  };
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


def upload(phone, label, name, content):
    chooser = phone.page.locator("label.picker", has_text=label).locator("input")
    chooser.set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


def photo(size=(3000, 2000), kind="JPEG"):
    media_files.scenery(size).save(content := io.BytesIO(), kind)
    return content.getvalue()


def download(phone, label):
    with phone.page.expect_download() as started:
        phone.page.get_by_text(label).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_an_evening_is_planned_and_run_from_phones(browser, home):
    with Box() as box:
        host = Phone(browser, box.pairing_link()).sees("Trivia").shoot("evening-front")
        host.tap("A whole evening").shoot("evening-list").tap("Plan your own", "Add", "A slide")
        host.tap("Title").type("<img src=x> & co")
        upload(host, "Put a picture", "notes.jpg", b"no picture")
        host.sees("notes.jpg: That file is no picture")
        upload(host, "Put a picture", "sponsor.jpg", photo())
        host.sees("Take the picture off").shoot("evening-slide").tap(
            "Done", "Add", "Everybody answers", "Young Minds"
        )
        host.tap("Use these", "Teams").shoot("evening-part").tap("Done", "Add", "A break", "Done")
        host.tap("Title and league", "Start a league").type("Fridays").tap("Back")
        host.sees("<img src=x> & co").shoot("evening-plan").tap("Start the evening")
        [picture] = (home / "evenings/pictures").iterdir()
        assert Image.open(picture).size == (1800, 1200)
        code = host.sees("the code is").sheet["brief"]["notes"][0]["text"]
        ann, bob = (Phone(browser, f"{box.url}/?code={code}") for _ in range(2))
        ann.sees("What shall we call you").shoot("evening-door").type("Ann").sees("You are in, Ann")
        bob.sees("What shall we call you").type("Bob").sees("You are in, Bob")
        host.sees("Bob").shoot("evening-people").tap("Everyone is in", "Next: Quiz")
        ann.sees("Your team").shoot("evening-team")
        host.shoot("evening-line-up").tap("Play it", "Start the game").sees("More")
        script = Script(box)
        script.headers = {"Cookie": f"buzzbox={host.page.context.cookies()[0]['value']}"}
        script(f"next; adjust {eventually(lambda: bob.sheet['seat'])} 3; finish")
        if any(choice["label"] == "Show the results" for choice in script.sheet["choices"]):
            host.tap("Show the results")
        host.tap("The evening’s table").sees("1st: Bob, 10").shoot("evening-table").tap(
            "Next: Break"
        )
        bob.sees("1st, with 10 points").page.locator("#period").wait_for()
        bob.shoot("evening-break")
        host.tap("Next: The finale").sees("Won by Bob").tap("The league").shoot("evening-league")
        name, content = download(host, "Download the league")
        assert name == "Fridays.xlsx"
        assert [row[1] for row in load_workbook(io.BytesIO(content))["League"].values][1:] == [
            "Bob",
            "Ann",
        ]
        host.tap("Close the evening").sees("Saved games")


def test_phones_follow_the_theme_and_the_host_makes_it_their_own(browser):
    def wears(phone, colour):
        phone.page.wait_for_timeout(50)
        return phone.page.locator("h1").evaluate("node => getComputedStyle(node).color") == colour

    with Box() as box:
        host, guest = Phone(browser, box.pairing_link()), Phone(browser, box.url)
        host.tap("Theme and motion", "Classroom")
        eventually(lambda: wears(guest, "rgb(0, 0, 0)") and wears(host, "rgb(0, 0, 0)"))
        host.shoot("theme-classroom").tap("Show a title").type("<b>Year 5</b>")
        upload(host, "Add a logo", "badge.png", photo((900, 900), "PNG"))
        guest.sees("<b>Year 5</b>").page.locator("header img[src^='/theme.png']").wait_for()
        assert Image.open(io.BytesIO(box.fetch("/theme.png")[1])).size == (360, 360)
        host.page.locator("input[name=Background]").fill("#101040")
        host.tap("Use these colours").sees("Those colours cannot be read").shoot("theme-refused")
        host.tap("Use the nearest colours")
        eventually(lambda: b"--stage: #101040" in box.fetch("/theme.css")[1])
        name, shared = download(host, "Download this theme")
        assert name == "My Classroom.yaml"
        host.tap("Playtime").shoot("theme-playtime")
        upload(host, "Upload a theme", "odd.yaml", b"wipe: spin")
        host.sees("odd.yaml: Line 1: “wipe” must be")
        upload(host, "Upload a theme", name, shared)
        guest.sees("<b>Year 5</b>").shoot("theme-guest")
        stranger = Script(box).headers
        assert box.fetch("/api/host/file/theme", shared, **stranger)[0] == 409
        assert box.fetch("/api/host/file.yaml", **stranger)[0] == 409
        box.stop(), box.start()
        eventually(lambda: b"--stage: #101040" in box.fetch("/theme.css")[1])


@pytest.mark.parametrize("driver", ["dummy", "none-such"])
def test_the_second_screen_has_cues_music_and_clips_after_one_tap(
    browser, tmp_path, monkeypatch, driver
):
    """Even from a box that has no sound device of its own."""
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    media_files.write_sound(tmp_path / "the-answer.m4a")
    pack = trivia_pack(settings={"dares": "off", "pace": "10"})
    pack.single[0].clues[0].media = "the-answer.m4a"
    (path := tmp_path / "pack.yaml").write_text(as_yaml(pack))
    with Box(path, "--players", "Ann,Bob") as box:
        host, screen = Script(box, paired=True), Phone(browser, f"{box.url}/screen", 1200)
        page, asked = screen.page, []
        page.on("request", lambda request: asked.append(request.url))
        page.evaluate(LISTEN)
        eventually(lambda: page.locator("img").evaluate("node => node.naturalWidth"))
        screen.shoot("screen-silent")

        def hears(wanted):
            page.wait_for_timeout(50)
            return any(wanted(each) and each["loud"] for each in page.evaluate("heard"))

        assert page.evaluate("heard") == []
        screen.tap("Tap for sound")
        eventually(lambda: hears(lambda each: each["loops"] and each["seconds"] > 30))
        host("next")
        eventually(lambda: hears(lambda each: 2.7 < each["seconds"] < 2.9))
        assert f"{box.url}/sounds/opening-climbing.wav" in asked
        host("start; next; pick 1 1")
        eventually(
            lambda: hears(lambda each: each["seconds"] == 0.5 and each["state"] == "running")
        )
        assert "answer" not in json.dumps(asked)
        assert not screen.errors
