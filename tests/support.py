"""Running the real command, and playing in process with a clock that the test sets."""

import base64
import subprocess
import sys
import zlib
from pathlib import Path

from hangman.classroom import hand_ins, participants, pupils, sharing
from hangman.classroom.assignments import Assignment
from hangman.play import answers
from hangman.play.modes import friends
from hangman.play.scene import Stage
from hangman.players import restoring
from hangman.players.settings import Defaults, Settings
from hangman.values import CLASS_RULES

SAMPLES = Path(__file__).parent / "importing" / "samples"
HANGMAN = [sys.executable, "-X", "utf8", "-m", "hangman"]
NOON = 1_798_200_000.0  # 2026-12-25 12:00 UTC
WRONG = "zxqjkwvfyghb"
"""Letters that are in none of the tests' words."""


class Clock:
    def __init__(self):
        self.now = NOON

    def __call__(self):
        self.now += 0.001
        return self.now


def hangman(*arguments, typed=(), status=0, **options):
    """Run the command to its end, typing one line for each item of `typed`."""
    done = subprocess.run(
        [*HANGMAN, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        **options,
    )
    assert "Traceback" not in done.stderr
    assert done.returncode == status, done.stderr
    return done


def start_classic(*arguments):
    return subprocess.Popen(
        [*HANGMAN, "classic", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def read_until(process, text):
    seen = ""
    while text not in seen:
        line = process.stdout.readline()
        assert line, f"ended without {text!r}: {seen}"
        seen += line
    return seen


def with_rules(activity, **rules):
    return activity._replace(rules=activity.rules._replace(**rules))


def with_words(activity, **fields):
    return activity._replace(source=activity.source._replace(**fields))


def class_rules(**rules):
    return CLASS_RULES._replace(**rules)


def set_ration(player, new_per_day):
    Settings(player, Defaults()).choose("learn", new_per_day=new_per_day)


def set_word(session, word, clue):
    session.deal(friends.typed_word(session.player, word, clue, session.scene.lang))


def give(teacher, entries, name="Zoo", lang="en", by="code", class_name="", due=None, **rules):
    """An assignment, `by` "code", "link" or "both"."""
    wanted = Assignment(name, lang, tuple(entries), class_rules(**rules), class_name, due)
    return sharing.give(teacher, wanted, by_code=by != "link", by_link=by != "code")


def join(device, assignment, name):
    """The session of a pupil who has joined by the code."""
    return pupils.session(device, assignment, pupils.join(device, assignment, name, by_code=True))


def start_link(device, packed, name):
    """The session of a pupil who has started a link."""
    id_ = sharing.start(device, linked := sharing.read(packed), name)
    return pupils.session(device, pupils.homework(device, linked.id), id_)


def built_link(payload, kind="L1"):
    """As another program would build one from docs/formats.md."""
    body = base64.urlsafe_b64encode(zlib.compress(payload, wbits=-15)).decode().rstrip("=")
    text = f"{kind}{len(body):04x}{body}"
    return f"{text}{zlib.crc32(text.encode()):08x}"


def restore(player, backup):
    return restoring.restore(player, restoring.read(backup))


def pupil_id(session):
    return session._mode._pupil.id


def collect(teacher, *packed):
    pasted = "\n".join(f"https://school.example/hand-in#{each}" for each in packed)
    return hand_ins.collect(teacher, hand_ins.read_paste(pasted.encode()))


def stored_answer(session):
    """Peeks, as no front end can."""
    return session._live.round.entry.text


def win(session, misses=0):
    answer = stored_answer(session)
    for letter in WRONG[:misses]:
        session.guess(letter)
    session.guess(answer)
    return answer


def right_answer(session):
    """With its article, where that is asked for."""
    round_ = session._live.round
    return answers.answer_of(round_.entry, round_.lang)


def write_rightly(session):
    session.write(answer := right_answer(session))
    return answer


def lose(session):
    answer = stored_answer(session)
    if session.scene.board.stage is Stage.WRITING:
        session.dont_know()
    wrong = (letter for letter in WRONG + "mpdu" if letter not in answer.lower())
    while not session.scene.board.is_over:
        session.guess(next(wrong))
    return answer


def play_out(session, attempts=None, cue=None):
    """To the end. `attempts` has what is written for some words; the others are written rightly."""
    while board := session.scene.board:
        word = stored_answer(session)
        if board.stage is Stage.WRITING:
            session.write((attempts or {}).get(word) or right_answer(session), cue)
        if session.scene.is_playing and session.scene.board.id == board.id:
            session.guess(word)
        session.next_round()
    return session


def hand_in_of(session):
    """What follows the # of the link on a pupil's ending."""
    assignment = session._mode._assignment
    pupil = session.player.db.read(participants.find, assignment, pupil_id(session))
    return hand_ins.make(assignment, pupil)


def handed_in(device, packed, name, attempts=None, cue=None):
    return hand_in_of(play_out(start_link(device, packed, name), attempts, cue))
