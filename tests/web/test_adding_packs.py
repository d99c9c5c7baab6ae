import json

import pytest
from PIL import Image

from tests.rigs.browser import Box, Phone, Script, chromium
from tests.rigs.night import Night
from tests.rigs.window import eventually

SHEET = b"category,clue,answer\nRivers,Longest,Nile\n"


def test_only_a_paired_host_can_upload_and_is_given_the_report(home):
    with Box() as box:
        host = Script(box, paired=True)

        def upload(client, body, name="../My%20quiz.csv"):
            return json.loads(box.fetch(f"/api/host/pack?name={name}", body, **client.headers)[1])

        assert not upload(Script(box), SHEET)["ok"]
        assert ":2: this clue has no answer" in upload(host, SHEET.replace(b"Nile", b""))["error"]
        for _ in range(2):
            assert "kept: 1 clues in Single" in upload(host, SHEET + b"\n" * 5000)["notice"]
        assert sorted(path.name for path in (home / "packs").iterdir()) == [
            "My quiz-2.yaml",
            "My quiz.yaml",
        ]
        assert host("trivia").sheet["choices"][0]["label"] == "My quiz"


def test_a_pack_is_added_from_a_usb_stick_with_the_keypad(home, tmp_path, monkeypatch):
    (stick := tmp_path / "media/STICK").mkdir(parents=True)
    (stick / "rivers.csv").write_bytes(SHEET)
    monkeypatch.setenv("BUZZBOX_STICKS", str(stick.parent))
    night = Night(home).choose("Add a pack").choose("rivers.csv")
    eventually(lambda: night.scene.title == "Added")
    assert night.keys("↵/1").scene.items[0].label == "rivers"


@pytest.mark.needs("chromium")
def test_a_sheet_is_uploaded_with_its_pictures_however_it_names_them(home, tmp_path):
    (sheet := tmp_path / "Géo.csv").write_text("category,clue,answer,picture\nA,B,C,pics\\Île.PNG")
    Image.new("RGB", (8, 8)).save(picture := tmp_path / "île.png")
    with Box() as box, chromium() as browser:
        host = Phone(browser, box.pairing_link()).sees("Add a pack or a spreadsheet")
        host.page.set_input_files("input[type=file]", [picture])
        host.sees("Choose one spreadsheet")
        host.page.set_input_files("input[type=file]", [picture, sheet])
        host.sees("kept: 1 clue").shoot("host-upload")
    assert (home / "packs/Géo-media/1.png").read_bytes() == picture.read_bytes()
