"""The controls that choose a setting or a rule. Every form that has one draws these."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from hangman.play.activity import Activity
from hangman.players.settings import Settings
from hangman.text import choices
from hangman.text.translator import Translator
from hangman.ui.web.screens import Visit
from hangman.values import Rules


class Field(NamedTuple):
    name: str
    label: str
    options: Mapping[Any, str]
    value: Any


def of_settings(
    tr: Translator, settings: Settings, activity: Activity, names: Iterable[str]
) -> list[Field]:
    pickers = choices.pickers(tr, settings, activity)
    return [
        Field(name, pickers[name].label, pickers[name].values(), settings.shown(name, activity))
        for name in names
        if name in pickers
    ]


def of_rules(tr: Translator, rules: Rules, names: Iterable[str] = Rules._fields) -> list[Field]:
    return [
        Field(name, picker.label, picker.values(), getattr(rules, name))
        for name, picker in choices.rule_pickers(tr).items()
        if name in names
    ]


def sent(visit: Visit, fields: Iterable[Field]) -> dict[str, Any]:
    """By name. Raises if a value is not on offer. A field that was not sent keeps its value."""
    return {
        name: visit.choice(name, options) if name in visit.form else value
        for name, _, options, value in fields
    }
