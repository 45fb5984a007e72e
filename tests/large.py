"""Large records and classes, made quickly."""

from hangman.classroom import participants, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import Answer, Participant
from hangman.store import rounds
from hangman.values import CLASS_RULES, Mark
from hangman.words.entry import Entry

_LONG_AGO = 1_700_000_000.0


def words(count):
    return [Entry(f"otter{n}", "It floats on its back", "Animals") for n in range(count)]


def long_record(player, count):
    def play(db):
        for n, entry in enumerate(words(count)):
            is_won, moment = n % 3 > 0, _LONG_AGO + n
            played = rounds.Round(
                *(player.id, "normal en", f"{n:016x}", "normal", "en", "loose", 6, entry, moment),
                moves=tuple("EATRNSIO"),
                status="won" if is_won else "lost",
                misses=n % 4 if is_won else 6,
                finished_at=moment,
            )
            rounds.dismiss(db, rounds.add(db, played))

    player.db.write(play)


def large_class(teacher, word_count, pupil_count, class_name="", by_link=False, ask="letters"):
    """Every pupil has played every word. Where they write, two in three get it wrong."""
    rules = CLASS_RULES._replace(ask=ask)
    wanted = Assignment("Year 7", "en", tuple(words(word_count)), rules, class_name)
    made, marks = sharing.give(teacher, wanted, by_code=True, by_link=by_link), list(Mark)

    def answer(word, turn):
        attempt = None if ask == "letters" else word + "s" * (turn % 3)
        return Answer(marks[turn % len(marks)], 2, attempt=attempt, finished_at=_LONG_AGO)

    def play(db):
        for n in range(pupil_count):
            texts = (entry.text for entry in made.entries)
            answers = {word: answer(word, turn) for turn, word in enumerate(texts, n)}
            pupil = Participant(f"{n:016x}", f"Pupil {n}", answers=answers, by_code=True)
            participants.take_in(db, made, pupil)

    teacher.db.write(play)
    return made
