"""The words that a player types. The interface's own are valid, and so are English and Spanish."""

from enum import Enum

from hangman.engine.errors import Message
from hangman.text.translator import Translator
from hangman.words.entry import fold


class Keyword(Enum):
    """Its English forms, which the catalogues translate, and its forms in Spanish."""

    # Commands start with a sign, because any word may be a guess.
    CLUE = Message("/clue"), "? /pista"
    COACH = Message("/coach"), "/consejo"
    REVEAL = Message("/reveal"), "/letra"
    SKIP = Message("/skip"), "/saltar"
    NAMES = Message("/names"), "/nombres"
    SCORE = Message("/score"), "/marcador"
    NEW_MATCH = Message("/match"), "/partido"
    GOAL = Message("/goal"), "/meta"
    TYPO = Message("/typo"), "/errata"
    RIGHT = Message("/right"), "/correcta"
    WORDS = Message("/words"), "/palabras"
    HELP = Message("/help"), "/ayuda"
    QUIT = Message("/quit"), "/salir"

    YES = Message("y yes"), "s si"
    NO = Message("n no"), "0"
    UNDO = Message("u undo"), "d deshacer"

    def shown(self, tr: Translator) -> str:
        return tr.message(self.value[0]).split()[0]

    def matches(self, tr: Translator, typed: str) -> bool:
        english, spanish = self.value
        return fold(typed) in fold(f"{tr.message(english)} {english} {spanish}").split()
