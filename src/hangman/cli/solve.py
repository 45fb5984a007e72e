"""`hangman solve`."""

from argparse import Namespace

from hangman.cli import flags
from hangman.cli.output import local_player, print_json
from hangman.engine.errors import HangmanError, Message
from hangman.play import coach
from hangman.play.positions import read_position
from hangman.text import coaching
from hangman.text.translator import Translator
from hangman.ui.classic.reverse import play_reverse
from hangman.words.lexicon import require_lexicon

_WORDS_SHOWN = 30


def solve(args: Namespace, tr: Translator) -> None:
    lang, lives = flags.language(args), args.lives or 6
    require_lexicon(lang)
    if args.pattern is None:
        if args.json or args.missed:
            raise HangmanError(Message("--missed and --json need a pattern, such as _E_E____."))
        play_reverse(local_player(tr), tr, lang, lives)
        return
    view = read_position(args.pattern, args.missed, lang, lives)
    advice = None if view.answer else coach.advise(view, exact_accents=False)
    words = coach.fitting_words(view)
    if args.json:
        print_json({"letter": advice and advice.key, "count": len(words), "words": words})
        return
    print(coaching.advice(tr, advice) if advice else tr("No blank is left to guess."))
    if words:
        print(", ".join(words[:_WORDS_SHOWN]))
    if (rest := len(words) - _WORDS_SHOWN) > 0:
        print(tr("…and {n} more; --json prints them all.", n=tr.number(rest)))
