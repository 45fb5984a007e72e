"""What a heading says about its column, in English or Spanish."""

import unicodedata
from functools import lru_cache
from itertools import pairwise

WORD, CLUE, TRANSLATION, REMARK, CATEGORY, LABEL = (
    "word",
    "clue",
    "translation",
    "remark",
    "category",
    "label",
)

# In a heading such as "Word meaning", the role that comes first here wins. Names after the bar
# are also everyday vocabulary, so one of them alone does not make a row a header.
_ROLES = {
    CLUE: "clue hint definition pista definicion meaning significado"
    " | description descripcion explanation explicacion question pregunta back reverso def",
    TRANSLATION: "translation traduccion |",
    CATEGORY: "category categories categoria | topic theme tema group grupo deck mazo",
    REMARK: "| note nota comment comentario example ejemplo sentence oracion synonym sinonimo",
    LABEL: "| # n no nro num number numero id guid notetype tag etiqueta",
    WORD: "word palabra term termino vocabulary vocabulario vocab vocablo | keyword entry entrada"
    " phrase frase expression expresion concept concepto answer respuesta front anverso",
}
_LANGUAGES = {
    "en": "english ingles inglesa | en eng",
    "es": "spanish espanol espanola castellano | es esp spa",
    "fr": "french frances francais | fr",
    "de": "german aleman deutsch | de",
    "it": "italian italiano | it",
    "pt": "portuguese portugues | pt",
    "ca": "catalan catala | ca",
    "ru": "russian ruso | ru",
    "zh": "chinese chino | zh",
    "ar": "arabic arabe | ar",
}
_FILLERS = (
    "in en al de del la el the of or o and y to s us uk mx optional opcional target key clave"
    " secret secreta new nueva nuevas spelling list lista guess adivinar a your tu su"
)
# The columns that Google Forms puts before the answers.
TIMESTAMPS = ("timestamp", "marca temporal")
_ADDRESSES = ("email address", "direccion de correo electronico")
_SECTIONS = "unit unidad lesson leccion week semana chapter capitulo tema topic list lista module"
_TITLES = "vocabulary vocabulario vocab glossary glosario"
_TITLE_PHRASES = ("word list", "spelling word", "spelling list", "lista de palabras")


class Heading:
    """A column's role and language, where its heading gives them."""

    def __init__(self, role: str | None = None, lang: str | None = None, sure: bool = False):
        self.role = role
        self.lang = lang
        self.sure = sure
        self.known = bool(role or lang)


def fold(text: str) -> str:
    """Text without case, accents or punctuation: "N.º" gives "n o"."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    kept = (c if c.isalnum() or c == "#" else " " for c in letters if not unicodedata.combining(c))
    return " ".join("".join(kept).split())


@lru_cache(maxsize=256)
def read_heading(text: str) -> Heading:
    """Understand "PISTA", "Words" or "Traducción al inglés"; other text gives an unknown one."""
    words = fold(text).split()
    if " ".join(words) in TIMESTAMPS + _ADDRESSES:
        return Heading(LABEL)
    if len(words) > 1:
        words = [word for word in words if word not in _FILLERS.split() and not word.isdigit()]
    forms = [{word, word.removesuffix("s"), word.removesuffix("es")} for word in words]
    roles = [_look_up(form, _ROLES) for form in forms]
    langs = [_look_up(form, _LANGUAGES) for form in forms]
    if not all(role or lang for role, lang in zip(roles, langs, strict=True)):
        return Heading()
    found = [match for match in roles + langs if match]
    names = [name for name, _ in found]
    return Heading(
        role=next((role for role in _ROLES if role in names), None),
        lang=next((name for name in names if name in _LANGUAGES), None),
        sure=any(sure for _, sure in found),
    )


def _look_up(forms: set[str], meanings: dict[str, str]) -> tuple[str, bool] | None:
    for meaning, names in meanings.items():
        sure, _, doubtful = names.partition("|")
        if forms.intersection(sure.split()):
            return meaning, True
        if forms.intersection(doubtful.split()):
            return meaning, False
    return None


def names_columns(cells: list[str]) -> bool:
    """Whether a row is beyond doubt a header: "word, clue" is, but "word, palabra" is not."""
    headings = [read_heading(cell) for cell in cells[:50] if cell]
    meanings = {(each.role, each.lang) for each in headings if each.known}
    if {(WORD, None), (CLUE, None)} <= meanings or {(None, "en"), (None, "es")} <= meanings:
        return True
    return len(meanings) > 1 and any(each.sure for each in headings)


def is_numbered_title(text: str) -> bool:
    """Whether a text holds something like "Unit 3"."""
    words = fold(text).split()
    pairs = pairwise(words)
    return any(word in _SECTIONS.split() and after.lstrip("#").isdigit() for word, after in pairs)


def section_label(text: str) -> tuple[str, str] | None:
    """The "unit" and the "3" of a text that starts like "Unit 3"."""
    if not any(map(str.isdigit, text[:20])):
        return None
    name, number, *_ = *fold(text).split(), "", ""
    number = number.lstrip("#")
    return (name, number) if name in _SECTIONS.split() and number.isdigit() else None


def names_sections(cells: list[str]) -> bool:
    """Whether a row heads lists that stand side by side: "Week 1, Week 2"."""
    labels = {label for cell in cells if (label := section_label(cell))}
    # "Unit 1, Lesson 2" is a title.
    return len(labels) == sum(map(bool, cells)) > 1 and len({name for name, _ in labels}) == 1


def is_title(text: str) -> bool:
    """Whether a text reads like the name of a list more than like an entry."""
    folded = fold(text)
    words = folded.split()
    return (
        is_section(text)
        or is_numbered_title(text)
        or (folded.startswith(("name", "nombre")) and "___" in text)
        or (len(words) > 1 and not set(words).isdisjoint(_TITLES.split()))
        or any(phrase in folded for phrase in _TITLE_PHRASES)
    )


def is_section(text: str) -> bool:
    """Whether a line is marked as a heading: "Animals:" or "# Animals"."""
    return text.endswith(":") or text.startswith(("# ", "## ", "### "))
