"""The page in a Chromium from which what the oldest supported browsers lack has been taken."""

import re

import pytest
from playwright.sync_api import expect

from tests.ui.web.class_sets import ZOO, joined, link_to, make_set
from tests.ui.web.harness import expect_text, expect_word, go

TOO_NEW = r"(?<=\d)(cq[a-z]+|dvh)\b|:has(?=\()|container-type"
WITHOUT_APIS = """
delete HTMLFormElement.prototype.requestSubmit;
delete AbortSignal.timeout;
"""


def aged(page, unknown=TOO_NEW):
    """A word that is misspelt in every style sheet and script is one that the browser lacks."""

    def misspell(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=re.sub(unknown, r"\g<0>x", reply.text()))

    page.route(re.compile(r"\.(css|js)$"), misspell)
    page.add_init_script(WITHOUT_APIS)
    return page


@pytest.mark.parametrize("size", [(1024, 768), (360, 640)])
def test_the_board_is_laid_out_as_in_a_new_browser(visit, size):
    boxes = """() => [...document.querySelectorAll(".cell, .drawing, .keys")].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    }).join()"""
    page = visit(size=size)
    expect_word(page, "________")
    as_new = page.evaluate(boxes)
    aged(page).reload()
    page.wait_for_function(f"(asNew) => ({boxes})() === asNew", arg=as_new, timeout=10_000)


def test_homework_links_and_live_results_work(visit, server):
    page = aged(visit("more"))
    go(page, "list#" + link_to(ZOO))
    expect_text(page, "You play each word once")

    class_set = make_set(server, page)
    go(page, f"results?set={class_set.code}")
    with joined(server, class_set, "Beatriz"):
        expect_text(page, "Beatriz")


def test_a_browser_below_the_floor_is_told_so(visit):
    page = visit("more")
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    aged(page, "plus-lighter").reload()
    expect(notice).to_be_visible()
