import re
from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import Error, expect
from websockets.exceptions import ConnectionClosed

from hangman.classroom.code_attempts import MOST_PER_VISITOR
from hangman.players import devices, own_data
from hangman.players.backup import unseal
from hangman.services import Player
from hangman.text.player_record import last_use
from hangman.text.translator import Translator
from hangman.ui.web.server import player_id_of
from tests.support import hangman
from tests.ui.web.harness import Client, accessibility_faults, click, expect_text, expect_word, go

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"
WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0"


def id_of(client):
    return player_id_of(client.cookie.partition("=")[2])


def code_of(client):
    client.post("devices", do="code")
    return re.search(r'"pairing-code"[^>]*>([\w-]+)<', client.get("devices").text)[1]


def lives_of(client):
    with client.board() as board:
        return board.lives


def having_missed(server, letters):
    client = Client(server)
    with client.board() as board:
        board.guess(*letters)
    return client


def look_again(page):
    """As when its tab is shown. If its own timer was first, the page is already leaving."""
    with suppress(Error):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_phone_becomes_the_same_player_and_gets_its_own_record_back(visit):
    laptop, phone = visit(), visit(size=(320, 640), color_scheme="dark")
    for page, letter, pattern in [(laptop, "e", "_E_É____"), (phone, "o", "_____O_O")]:
        page.keyboard.press(letter)
        expect_word(page, pattern)
    other_tab = phone.context.new_page()
    other_tab.goto(phone.url)
    go(laptop, "devices")
    faults = accessibility_faults(laptop)
    click(laptop, "Show a code")
    expect(laptop.get_by_role("img", name="QR code")).to_be_visible()
    go(phone, "code")
    phone.get_by_role("textbox").fill(laptop.get_by_test_id("pairing-code").inner_text().lower())
    phone.keyboard.press("Enter")
    expect_text(phone, "set aside, not erased")
    faults += accessibility_faults(laptop) + accessibility_faults(phone)
    expect_word(other_tab, "_____O_O")
    click(phone, "Yes, that is me")
    expect(laptop.get_by_test_id("pairing-code")).to_have_count(0)
    expect_word(other_tab, "_E_É____")
    expect_word(phone, "_E_É____")
    expect_text(phone, "now the same player")
    phone.keyboard.press("z")
    expect(phone.get_by_text("now the same player")).to_have_count(0)
    go(other_tab, "more")
    go(phone, "statistics")
    click(phone, "Sign out")
    faults += accessibility_faults(phone)
    click(phone, "Yes, sign out")
    expect_word(other_tab, "_____O_O")
    assert faults == []


def test_a_computer_that_was_left_paired_is_seen_and_signed_out_from_the_phone(visit):
    phone = visit("devices", size=(320, 640), user_agent=IPHONE)
    library = visit("more", user_agent=WINDOWS)
    click(phone, "Show a code")
    go(library, "pair?code=" + phone.get_by_test_id("pairing-code").inner_text())
    click(library, "Yes, that is me")
    expect_text(library, "now the same player")
    go(library, "statistics")
    click(library, "Erase my data")
    expect_text(library, "They also go from your other device: Safari · iPhone.")
    expect(phone.get_by_role("listitem").last).to_contain_text("Edge · WindowsUsed just now")
    phone.wait_for_load_state()
    click(phone, "Sign it out")
    assert accessibility_faults(phone) + accessibility_faults(library) == []
    click(phone, "Yes, sign it out")
    expect(phone.get_by_test_id("devices")).to_have_count(0)
    look_again(library)
    expect_text(library, "signed out from another device")


def test_the_browser_that_began_a_record_is_signed_out_for_good(server):
    library, phone, other = having_missed(server, "zx"), Client(server), Client(server)
    phone.post(f"pair?code={code_of(library)}", do="pair")
    code = code_of(library)
    other.post("devices", do="other", device=id_of(library))
    with library.board() as board:
        assert board.lives == 4
        phone.post("devices", do="other", device=id_of(library))
        with pytest.raises(ConnectionClosed):
            while board.line.recv(30):
                pass
    assert library.post(f"pair?code={code}", do="pair").status == 400
    library.post(f"pair?code={code_of(other)}", do="pair")
    for address, action in [("devices", "out"), ("statistics", "erase"), ("devices", "out")]:
        library.post(address, do=action)
        assert (lives_of(library), lives_of(phone)) == (6, 4)


def test_a_second_tap_does_not_reach_the_record_that_came_back(server):
    owner, guest = Client(server), having_missed(server, "zx")
    for address, action in [("statistics", "erase"), ("devices", "out")]:
        guest.post(f"pair?code={code_of(owner)}", do="pair")
        record = re.search(r'name="record" value="(\w+)"', guest.get(address).text)[1]
        for _ in range(2):
            guest.post(address, do=action, record=record)
        assert lives_of(guest) == 4


def paired(services, browser, to):
    owner = devices.player_on(services, to)
    devices.make_code(owner, to, to.title())
    devices.pair(services, browser, browser.title(), devices.current_code(owner).code)
    return owner


def test_a_device_shows_its_last_use_and_is_forgotten_when_its_player_is_erased(services, clock):
    owner, tr = paired(services, "phone", to="laptop"), Translator("en")
    clock.now += 3 * 3600
    for browser in ("laptop", "stranger"):
        devices.note_use(services, browser, "Laptop")
    uses = [last_use(tr, device.seconds_unused) for device in devices.others(owner, "")]
    assert uses == ["Used just now", "Last used 3 hours ago"]
    own_data.erase(owner)
    assert services.db.read(lambda db: db.execute("SELECT * FROM browsers").fetchall()) == []


def test_a_browser_that_could_come_back_to_a_record_is_listed_and_can_be_cut_off(services):
    owner = paired(services, "phone", to="library")
    visitor = paired(services, "library", to="visitor")
    assert [device.kind for device in devices.others(owner, "phone")] == ["Library"]
    assert devices.sign_out(owner, "library")
    assert devices.player_on(services, "library") == visitor
    assert devices.sign_out(visitor, "library")
    assert devices.player_on(services, "library") not in (owner, visitor)


def test_a_pupil_keeps_their_place_in_a_class_set(server, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(server.home))
    code = hangman("class", "create", "--category", "art").stdout.strip()
    school, home = Client(server), Client(server)
    joined = school.post(f"?class={code}", do="join", nickname="Ana")
    address = dict(parse_qsl(urlsplit(joined.headers["location"]).query))
    with school.board(**address) as board:
        shown = board.guess("e")["board"]
    home.post(f"pair?code={code_of(school)}", do="pair")
    with home.board(**address) as board:
        assert board.scene["board"] == shown
    assert hangman("class", "results", code).stdout.count("Ana") == 1


def test_a_code_works_once_and_only_when_confirmed(server):
    owner, second, third = having_missed(server, "zx"), Client(server), Client(server)
    address = f"pair?code={code_of(owner)}"
    assert "Enter it there" in owner.post(address, do="pair").text
    assert second.get(address).status == 200
    assert second.post(address, {"Origin": "https://foreign.example"}, do="pair").status == 403
    assert lives_of(second) == 6
    assert second.post(address, do="pair").status == 303
    assert "mistyped, used or over ten minutes old" in third.post(address, do="pair").text
    assert (lives_of(second), lives_of(third)) == (4, 6)


@pytest.mark.parametrize("action", ["code", "cancel", "out"])
def test_a_code_ends_when_it_is_replaced_cancelled_or_its_owner_signs_out(server, action):
    owner = Client(server)
    code = code_of(owner)
    assert code not in Client(server).get("devices").text
    owner.post("devices", do=action)
    assert Client(server).get(f"pair?code={code}").status == 400


def test_a_code_lasts_ten_minutes(services, clock):
    owner = Player(services, "owner")
    devices.make_code(owner, "owner", "")
    code = devices.current_code(owner).code
    clock.now += 599
    assert devices.owner_of(services, code) == owner
    clock.now += 1
    with pytest.raises(devices.UnknownCode):
        devices.pair(services, "other", "", code)
    assert devices.current_code(owner) is None


def test_wrong_codes_are_limited(server):
    guesser = Client(server)
    # Twice the limit, in case the count starts afresh half way.
    pages = [guesser.get(f"pair?code={n}").text for n in range(2 * MOST_PER_VISITOR + 1)]
    assert "mistyped" in pages[0]
    assert any("Too many" in page for page in pages)


def test_signing_out_of_the_first_browser_leaves_the_record_to_the_second(server):
    first, second = having_missed(server, "zx"), Client(server)
    second.post(f"pair?code={code_of(first)}", do="pair")
    with first.board() as board:
        first.post("devices", do="out")
        with pytest.raises(ConnectionClosed):
            board.line.recv(30)
    assert (lives_of(first), lives_of(second)) == (6, 4)


def test_a_backup_moves_a_record_between_browsers(visit, tmp_path):
    old, new = visit(), visit("backup", size=(320, 640))
    old.keyboard.press("e")
    expect_word(old, "_E_É____")
    go(old, "devices")
    old.get_by_role("link", name="Back up your games").click()
    with old.expect_download() as download:
        click(old, "Download a backup")
    content = download.value.path().read_bytes()
    for sent, said in [(content[:-9], "damaged"), (content, "Rounds: 1"), (content, "already")]:
        (tmp_path / "sent.json").write_bytes(sent)
        new.get_by_label("Backup file").set_input_files(tmp_path / "sent.json")
        click(new, "Restore")
        expect_text(new, said)
    assert accessibility_faults(new) == []
    go(new, "")
    expect_word(new, "_E_É____")


def test_a_backup_holds_only_the_visitors_own_data(server):
    having_missed(server, "zxqjkw")
    assert unseal(Client(server).get("hangman-backup.json").body)[0]["rounds"] == []
