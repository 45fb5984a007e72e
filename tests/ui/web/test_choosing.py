"""What the pages offer to choose, and what the static site says of itself."""

import asyncio
import re

from hangman.lists import own_lists
from hangman.players.settings import Defaults, Settings
from hangman.services import LOCAL_PLAYER
from hangman.text.choices import MOST_CATEGORIES
from hangman.ui.web.app import make_app
from hangman.ui.web.site import Caller, Launch, Site
from hangman.values import Packs, Starter
from hangman.words.entry import Entry
from tests.ui.web.class_sets import as_read, followed, id_of, stored
from tests.ui.web.harness import Client
from tools.site.build import screens


def options(page, name):
    select = re.search(f'(?s)<select id="field-{name}".*?</select>', page.text)[0]
    return re.findall('<option value="(.*?)"', select)


def test_evils_chooser_changes_only_evils_words(server):
    player = Client(server)
    player.post("settings", do="words", source="built-in")
    player.post("settings", do="words", category="food")
    chooser = re.search('(?s)<dialog id="chooser".*?</dialog>', player.get("evil").text)[0]
    assert re.findall('<a [^>]*href="(.*?)"', chooser) == ["./settings?mode=evil"]
    assert ('name="source"' in chooser, 'form="to-built-in"' in chooser) == (True, False)
    reply = player.post("settings?mode=evil", do="words", source="starter", then="./evil")
    assert reply.headers["location"] == "./evil"
    with stored(server, id_of(player)) as record:
        settings = Settings(record, Defaults())
        assert isinstance(settings.source("evil"), Starter)
        assert settings.source("normal") == Packs("en", "food")


def test_a_category_with_too_few_pictures_gives_way_and_is_not_offered(server):
    player = Client(server)
    player.post("settings", do="words", source="built-in", lang="fr")
    words = {"category": "videogames", "pictures_only": True}
    page = followed(player, player.post("settings", do="words", then="./settings", **words))
    assert "too few pictures" in page.text
    assert {"animals", "videogames"} & set(options(page, "category")) == {"animals"}


def test_of_very_many_categories_the_largest_are_offered(server):
    player = Client(server)
    entries = [Entry(f"otter{n}", category=f"c{n}") for n in range(MOST_CATEGORIES + 50)]
    entries += [Entry("plum", category="zest"), Entry("lime", category="zest")]
    with stored(server, id_of(player)) as record:
        many = own_lists.save(record, "Many", "en", entries)
    player.post("settings", do="words", source=many)
    for screen in ("settings", "teams"):
        offered = options(player.get(screen), "category")
        assert (len(offered), offered[-1]) == (1 + MOST_CATEGORIES, "zest")


def test_the_static_site_claims_no_server_cookie_or_class_code(services):
    caller = Caller(LOCAL_PLAYER, "", "en", None, is_recognised=True)
    site = Site(services, Launch(Defaults()), "https://x.test/", lambda _: caller, is_shared=False)
    app, pages = make_app(site), dict.fromkeys(screens(), b"")

    async def draw(screen):
        async def receive():
            return {"type": "http.request"}

        async def send(message):
            pages[screen] += message.get("body", b"")

        request = {"method": "GET", "path": f"/{screen}", "query_string": b"", "headers": []}
        await app({"type": "http", **request}, receive, send)

    for screen in pages:
        asyncio.run(draw(screen))
    assert "kept in this browser only" in as_read(pages["statistics"].decode())
    claim = re.compile(rb"(?i)(this|the) server|cookie|class(&#39;|')s code")
    assert [screen for screen, page in pages.items() if claim.search(page)] == []
