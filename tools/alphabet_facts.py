"""What CLDR does not say about a language. tools/build_alphabets.py adds it to alphabet.txt."""

QWERTY = "QWERTYUIOP ASDFGHJKL ZXCVBNM"
_SOUTH_SLAVIC = "QWERTZUIOPŠĐ ASDFGHJKLČĆŽ YXCVBNM"
_SWEDISH = "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM"
_NORWEGIAN = "QWERTYUIOPÅ ASDFGHJKLØÆ ZXCVBNM"
_SPANISH = "QWERTYUIOP ASDFGHJKLÑÇ ZXCVBNM"
_AZERTY = "AZERTYUIOP QSDFGHJKLM WXCVBN"
_QWERTZ = "QWERTZUIOP ASDFGHJKL YXCVBNM"
_RUSSIAN = "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ"

LAYOUTS = {
    **dict.fromkeys(["af", "en", "eo", "fy", "ga", "gd", "ha", "id", "it", "la"], QWERTY),
    **dict.fromkeys(["lt", "lv", "mi", "ms", "mt", "nl", "pl", "so", "sw", "zu"], QWERTY),
    **dict.fromkeys(["bs", "hr", "sl"], _SOUTH_SLAVIC),
    **dict.fromkeys(["fi", "sv"], _SWEDISH),
    **dict.fromkeys(["nb", "nn", "no"], _NORWEGIAN),
    **dict.fromkeys(["ca", "es", "eu", "gl", "pt"], _SPANISH),
    **dict.fromkeys(["br", "fr"], _AZERTY),
    **dict.fromkeys(["cs", "lb", "rm", "sk"], _QWERTZ),
    **dict.fromkeys(["kk", "ky", "ru"], _RUSSIAN),
    "az": "QÜERTYUİOPÖĞ ASDFGHJKLIƏ ZXCVBNMÇŞW",
    "be": "ЙЦУКЕНГШЎЗХ ФЫВАПРОЛДЖЭ ЯЧСМІТЬБЮЁ",
    "bg": "УЕИШЩКСДЗЦ ЬЯАОЖГТНВМЧ ЮЙЪФХПРЛБ",
    "da": "QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM",
    "de": "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMß",
    "el": "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",
    "et": "QWERTYUIOPÜÕ ASDFGHJKLÖÄ ZXCVBNMŠŽ",
    "fo": "QWERTYUIOPÐ ASDFGHJKLÆØ ZXCVBNM",
    "hu": "QWERTZUIOPŐÚ ASDFGHJKLÉÁŰ ÍYXCVBNMÖÜÓ",
    "is": "QWERTYUIOPÐ ASDFGHJKLÆÖ ZXCVBNMÞ",
    "mk": "ЉЊЕРТЅУИОПШЃ АСДФГХЈКЛЧЌЖ ЗЏЦВБНМ",
    "mn": "ФЦУЖЭНГШҮЗКЪ ЙЫБӨАХРОЛДП ЯЧЁСМИТЬВЮЕЩ",
    "ro": "QWERTYUIOPĂÎ ASDFGHJKLȘȚÂ ZXCVBNM",
    "sq": "QWERTZUIOPÇ ASDFGHJKLË YXCVBNM",
    "sr": "ЉЊЕРТЗУИОПШЂ АСДФГХЈКЛЧЋ ЖЏЦВБНМ",
    "tr": "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ",
    "uk": "ЙЦУКЕНГШЩЗХЇ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮҐ",
}
"""The languages to generate, each with the three letter rows of its usual keyboard."""

EXEMPLARS = {"la": "[aā b c d eē f g h iī j k l m n oō p q r s t uū v w x yȳ z]"}
"""The letters of languages for which CLDR lists none, in its notation."""

OWN_KEYS = {"de": "ÄÖÜ"}
"""Letters that have keys of their own, though CLDR groups them with their base."""

ADDED = {"ky": {2: "ВФЦЩЬ"}}
"""Letters of the school alphabet that CLDR calls auxiliary, by the edition that gave them keys."""

VOWELS = "AEIOUÆØƏАЕИОУЫЭЮЯІЄӘӨҮҰΑΕΗΙΟΥΩ"
"""Without their marks."""
MARKED_CONSONANTS = "ЙЎ"

# Learners' lists mark the stress of Cyrillic words. The marks are no part of the spelling.
STRESS_MARKS = "\N{COMBINING ACUTE ACCENT}= \N{COMBINING GRAVE ACCENT}="

_TURKIC = {"replace": "i\N{COMBINING DOT ABOVE}=İ i=İ ı=I ș=ş Ș=Ş", "lower": "I=ı"}
_APOSTROPHE = {"replace": f"{STRESS_MARKS} \N{MODIFIER LETTER APOSTROPHE}=’"}

EXTRA_FIELDS = {
    "az": _TURKIC,
    "be": _APOSTROPHE,
    "br": {"replace": "\N{MODIFIER LETTER APOSTROPHE}=’"},
    "ca": {"replace": "ŀ=l· Ŀ=L·"},
    "de": {"replace": "ẞ=ß", "long forms": "ß=SS", "endings": "EN ER UNG CHEN LICH"},
    "el": {"replace": "ς=σ Ϊ\N{COMBINING ACUTE ACCENT}=ΐ Ϋ\N{COMBINING ACUTE ACCENT}=ΰ"},
    "fr": {"replace": "œ=oe Œ=OE æ=ae Æ=AE", "endings": "ER EUR TION ETTE EAU"},
    "ha": {"replace": "\N{MODIFIER LETTER APOSTROPHE}=’"},
    "it": {"endings": "ARE ONE INO ETTA ZIONE"},
    "la": {"replace": "œ=oe Œ=OE æ=ae Æ=AE", "endings": "US UM IS RE"},
    "nl": {"replace": "ĳ=ij Ĳ=IJ"},
    "pt": {"endings": "AR EIRO ÇÃO INHO DADE"},
    "ro": {"replace": "ş=ș Ş=Ș ţ=ț Ţ=Ț"},
    "tr": _TURKIC,
    "uk": _APOSTROPHE,
    # These orders and cuts are released: changing them would change levels and the solver's ties.
    "en": {
        "commonest": "EAROITNLSCUHPDMGBYKWFVZJXQ",
        "solver order": "ESIARNTOLCDUGPMHBYFVKWZXJQ",
        "level cuts": "-0.045 0.715",
        "endings": "ER ING TION LE Y",
    },
    "es": {
        "commonest": "AOREINLCTSUMDPBGVHFJZÑQYXKWÓÍÁÉÚÜ",
        "solver order": "AEORINCTLSDUMPBGHFVZJQÑYXKW",
        "level cuts": "-0.425 0.175",
        "endings": "AR ERO CIÓN ILLA DAD",
    },
}
