"""One open board: it takes the browser's moves to a session, and answers with the scene.

The browser sends a move again until it is acknowledged, so every move must be harmless twice.
Each names its round, and a bought letter says how many were bought before it. A server carries the
messages over a websocket, with `serve`; the offline edition hands them to a Conversation itself.
"""

import asyncio
import json
from contextlib import AbstractContextManager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from hangman.classroom import pupils
from hangman.classroom.participants import NotInSet
from hangman.classroom.teams import TeamSession
from hangman.engine.errors import HangmanError, InvalidGuess, RepeatedGuess, StorageUnavailable
from hangman.play import coach
from hangman.play.activity import Hint
from hangman.play.modes import friends
from hangman.play.scene import Advised, Board, Outcome, Stage, Wrote
from hangman.play.session import Session
from hangman.ui.web.between_people import TEAM_GAME, with_people
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.site import Caller, Listener, Site, browser_topic
from hangman.ui.web.snapshot import Json, snapshot, translator
from hangman.ui.web.visitor import NO_COOKIES, UseOfBoard, Visitor, load_long_lists
from hangman.values import Cue

LONGEST_MESSAGE = 4096
"""In bytes. The server refuses a longer one by its header, before reading it."""
_LONGEST_ID = 40
_CHECK_SET_SECONDS = 2
_UNREADABLE = 1003
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Conversation:
    def __init__(self, site: Site, caller: Caller, hello: Json) -> None:
        self._visitor = Visitor(site, caller)
        self._address = TEAM_GAME if hello == TEAM_GAME.fields else BoardAddress.read(hello)
        self._session: Session | TeamSession | None = None
        self._board: Board | None = None
        """The one that was last sent."""
        self._listener: Listener | None = None

    def listening(self, listener: Listener) -> AbstractContextManager[None]:
        """`listener` is called when something else has changed this board: `look` again then."""
        self._listener = listener
        topics = [self._address.class_code]
        with suppress(StorageUnavailable):
            topics.append(self._visitor.player.id)
        return self._visitor.site.tabs.listening(filter(None, topics), listener)

    async def watch_class_set(self, listener: Listener) -> None:
        """A command line, or a teacher who erases their data, deletes a set and tells no board."""
        while self._address.class_code and (pupil := self._address.pupil):
            await asyncio.sleep(_CHECK_SET_SECONDS)
            with suppress(StorageUnavailable):
                if self._session and not pupils.is_here(self._visitor.player, pupil):
                    listener()

    async def look(self) -> Json:
        """The scene as it is stored now."""
        self._session = None
        try:
            session = await self._open()
            reply = self._snapshot(session, await self._advice_that_stands(session))
            return reply if "due" in reply else reply | {"due": self._visitor.words_due()}
        except StorageUnavailable as trouble:
            return self._waiting(trouble)
        except HangmanError as error:
            return {"page": "error", "error": self._visitor.tr.message(error.message)}

    async def answer(self, move: Json) -> Json:
        """The reply has `ack` once the move is stored or refused, and otherwise `waiting`."""
        try:
            reply = await (self.look() if move.get("do") == "look" else self._play(move))
        except StorageUnavailable as trouble:
            self._session = None
            reply = self._waiting(trouble)
        except HangmanError:  # the board itself is gone, as when its class set is deleted
            reply = await self.look()
        if "waiting" not in reply:
            reply["ack"] = move.get("id")
        return reply

    async def _open(self) -> Session | TeamSession:
        visitor, session = self._visitor, self._session
        if session is None:
            visitor.reload()
            if self._address is TEAM_GAME:
                session = TeamSession(visitor.player)
            else:
                await load_long_lists(visitor)
                session = self._address.open(visitor)
            self._session, self._board = session, None
        return session

    async def _advice_that_stands(self, session: Session | TeamSession) -> Advised | None:
        """Only the coach's letter is stored, so its reason is worked out again."""
        scene = session.scene
        if not (scene.board and scene.advised_key):
            return None
        advice = await self._visitor.site.work(coach.advise, scene.board.view)
        is_current = advice.key == scene.advised_key and session.scene.board == scene.board
        return Advised(advice) if is_current else None

    async def _play(self, move: Json) -> Json:
        session = await self._open()
        if isinstance(session, TeamSession):
            return self._play_in_teams(session, move)
        board = self._board or session.scene.board
        if isinstance(named := move.get("round"), str) and not (board and board.id == named):
            session.return_to(named)
            board = session.scene.board
        if board is None or named != board.id:
            return self._snapshot(session)
        try:
            outcome = await self._apply(session, board, move)
        except (StorageUnavailable, NotInSet):
            raise
        except HangmanError as refusal:
            # On a board that is over it was a late key, or there is no next word to be had.
            return await self.look() if board.is_over else self._refused(session, refusal)
        self._tell_other_tabs()
        return self._snapshot(session, outcome)

    def _play_in_teams(self, session: TeamSession, move: Json) -> Json:
        board, kind, text = (
            value if isinstance(value := move.get(name), str) else ""
            for name in ("round", "do", "text")
        )
        try:
            outcome = session.play(_request(move), board, kind, text)
        except (InvalidGuess, RepeatedGuess) as refusal:
            return self._refused(session, refusal)
        self._tell_other_tabs()
        return self._snapshot(session, outcome)

    async def _apply(self, session: Session, board: Board, move: Json) -> Outcome | None:
        match move:
            case {"do": "guess", "text": str(text)}:
                return session.guess(text, resent=move.get("resent") is True)
            case {"do": "reveal", "bought": int(bought)} if bought < board.letters_bought:
                return session.bought_letter(bought)
            case {"do": "coach"}:
                question = session.coach_question()
                advice = await self._visitor.site.work(coach.advise, question)
                self._session = session  # a `look` in the meantime may have opened another
                return session.take_advice(question, advice)
            case {"do": "clue" | "reveal" | "hear" as hint}:
                return session.hint(Hint(hint))
            case {"do": "undo"}:
                friends.undo(session.player, board.id, _request(move))
                session.refresh()
            case {"do": "skip"}:
                session.skip()
            case {"do": "next"} if self._address.challenge is None:
                session.next_round()
        return _answer_in_writing(session, board, move)

    def _snapshot(self, session: Session | TeamSession, outcome: Outcome | None = None) -> Json:
        visitor, scene = self._visitor, session.scene
        self._board = scene.board
        reply = snapshot(visitor, self._address, scene, outcome)
        reply = with_people(visitor, self._address, session, reply)
        if not scene.is_playing:
            reply["due"] = visitor.words_due()
        if not visitor.caller.is_recognised:
            reply["notices"].append(visitor.tr.message(NO_COOKIES))
        return reply

    def _refused(self, session: Session | TeamSession, refusal: HangmanError) -> Json:
        said = translator(self._visitor, self._address, session.scene).message(refusal.message)
        return self._snapshot(session) | {"message": said, "spoken": said, "refused": True}

    def _tell_other_tabs(self) -> None:
        self._visitor.site.tabs.notify(self._visitor.player.id, but=self._listener)

    def _waiting(self, trouble: StorageUnavailable) -> Json:
        tr = self._visitor.tr
        return {"waiting": tr("{cause} Your moves are waiting.", cause=trouble.message)}


def _request(move: Json) -> str:
    return ascii(move.get("id"))[:_LONGEST_ID]


def _answer_in_writing(session: Session, board: Board, move: Json) -> Wrote | None:
    """Each of these moves belongs to one stage of a round, so it does nothing a second time."""
    cue = next((cue for cue in Cue if cue == move.get("cue")), Cue.COVERED)
    match board.stage, move:
        case Stage.WRITING, {"do": "write", "text": str(text)}:
            return session.write(text, cue)
        case Stage.WRITING, {"do": "pass"}:
            return session.dont_know(cue)
        case Stage.CARD, {"do": "know"}:
            session.write_at_once()
        case Stage.OVER, {"do": "typo"}:
            session.excuse_typo()
        case Stage.OVER, {"do": "accept"}:
            session.accept_answer()
    return None


async def serve(socket: WebSocket) -> None:
    """The first message says which board is open. Each one after it is a move."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        site: Site = socket.app.state.site
        caller = site.identify(socket)
        conversation = Conversation(site, caller, hello=await _receive(socket))
        is_stale, is_someone_else = asyncio.Event(), asyncio.Event()

        def hang_up() -> None:
            is_someone_else.set()
            is_stale.set()

        follower = asyncio.create_task(_follow(socket, conversation, is_stale, is_someone_else))
        watcher = asyncio.create_task(conversation.watch_class_set(is_stale.set))
        try:
            with (
                conversation.listening(is_stale.set),
                site.tabs.listening([browser_topic(caller.player_id)], hang_up),
            ):
                await _send(socket, await conversation.look())
                use = UseOfBoard(site, caller)
                while True:
                    move = await _receive(socket)
                    await _send(socket, await conversation.answer(move))
                    use.note(move)
        finally:
            follower.cancel()
            watcher.cancel()


async def _follow(
    socket: WebSocket,
    conversation: Conversation,
    is_stale: asyncio.Event,
    is_someone_else: asyncio.Event,
) -> None:
    """Sends the board again whenever something else has changed it."""
    with suppress(WebSocketDisconnect):
        while await is_stale.wait() and not is_someone_else.is_set():
            is_stale.clear()
            await _send(socket, await conversation.look())
        await socket.close()  # the board connects again, as whoever the browser is now


async def _send(socket: WebSocket, reply: Json) -> None:
    if socket.application_state is not WebSocketState.CONNECTED:
        raise WebSocketDisconnect
    await socket.send_text(_to_json(reply))


async def _receive(socket: WebSocket) -> Json:
    event = await socket.receive()
    if event["type"] != "websocket.disconnect":
        with suppress(ValueError, RecursionError):
            message = json.loads(event.get("text") or "")
            if isinstance(message, dict):
                return message
        await socket.close(_UNREADABLE)
    raise WebSocketDisconnect
