"""What only this edition does with a list in a link. test_board.py repeats some shared tests."""

from playwright.sync_api import expect

from tests.ui.offline.host import kill_worker
from tests.ui.web.harness import Client, Server, click, expect_lives, go, tap
from tests.ui.web.test_list_links import SEA, start


def test_a_link_can_be_the_first_visit_and_its_homework_goes_on_with_no_network(visit, server):
    page = visit(f"list#{SEA}", at=server)
    start(page)
    tap(page, "z")
    expect_lives(page, 2)
    server.kill()
    try:
        kill_worker(page)
        page.set_default_timeout(90_000)  # Python starts anew, which is slow on a busy machine
        go(page, f"list#{SEA}")
        click(page, "I am Ana")
        expect_lives(page, 2)
        tap(page, "x")
        expect_lives(page, 1)
    finally:
        server.start()


def test_a_link_made_here_opens_on_a_server(visit, tmp_path):
    page = visit("assign?source=starter&lang=de&category=food")
    click(page, "Make the link")
    link = page.locator(".copyable code")
    expect(link).to_contain_text("/school/games/list#L3")
    with Server(tmp_path / "served") as served:
        opened = Client(served).post("code", do="enter", code=link.inner_text())
    assert "10 words · Deutsch" in opened.text
