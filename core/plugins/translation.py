"""A language other than English: its catalogues, compiled in memory, so that none is ever stale."""

import re
from collections.abc import Iterable
from gettext import GNUTranslations, c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.plurals import PLURALS
from babel.messages.pofile import PoFileError, read_po

from ..errors import UnreadableInput
from ..messages import Language, Message
from ..model.cards import RANKS, SUITS, Card


class Translation(Language):
    """What these files say, the first before the rest. Whatever they lack stays in English."""

    def __init__(self, code: str, files: Iterable[Path]) -> None:
        self.code = code
        self.catalogue, self.faults = _merged(files)
        write_mo(compiled := BytesIO(), self.catalogue)
        self._gettext = GNUTranslations(BytesIO(compiled.getvalue()))

    def word(self, said: Message | str) -> str:
        if isinstance(said, str):
            return said
        if not said.arguments:
            return self.text(said.template)
        if said.plural and isinstance(count := said.arguments["count"], int):
            template = self._gettext.ngettext(said.template, said.plural, count)
        else:
            template = self._gettext.gettext(said.template)
        return template.format_map({n: self._argument(n, v) for n, v in said.arguments.items()})

    def text(self, english: str, context: str | None = None) -> str:
        key = " ".join(english.split())
        if not key or not self.catalogue.get(key, context):
            return english
        return self._gettext.pgettext(context, key) if context else self._gettext.gettext(key)

    def card(self, name: str) -> str:
        if not re.fullmatch(f"[{RANKS}][{SUITS}]", name):
            return name  # face down, a joker, or an author's own
        rank, suit = name[0], name[1]
        return self.text(rank, "rank") + self.text(suit, "suit")

    def names(self, title: str) -> list[str]:
        if not self.catalogue.get(title, "game"):
            return []
        return [name.strip() for name in self.text(title, "game").split(";")]

    def for_a_page(self) -> dict[str, object]:
        entries = [entry for entry in self.catalogue if entry.id]
        keys = ["\x04".join(filter(None, [e.context, forms(e.id)[0]])) for e in entries]
        return {
            "texts": {key: forms(entry.string) for key, entry in zip(keys, entries, strict=True)},
            # A page may run no formula.
            "forms": _forms_picked(self.catalogue),
        }

    def _argument(self, name: str, value: object) -> object:
        if isinstance(value, Message):
            return self.word(value)
        if isinstance(value, Card):
            return self.card(str(value))
        if name == "label":
            return self.text(str(value), "label")
        if name == "game":
            return next(iter(self.names(str(value))), value)
        return value


def read_catalogue(file: Path) -> Catalog:
    """Raises `UnreadableInput`."""
    try:
        text = BytesIO(file.read_text("utf-8-sig").encode())
        catalogue = read_po(text, locale=file.stem, abort_invalid=True)
        _forms_picked(catalogue)  # which raises if its rule is no formula
    except (OSError, ValueError, LookupError, ArithmeticError, PoFileError) as error:
        raise UnreadableInput(f"can't read the catalogue {file}: {error}") from error
    return catalogue


def plural_fault(catalogue: Catalog) -> str | None:
    """Says what is wrong, unless the rule picks among just the forms that its language has."""
    code, given = catalogue.locale_identifier or "", catalogue.num_plurals
    needed, rule = PLURALS.get(code) or PLURALS.get(code.partition("_")[0]) or (given, "")
    if given != needed:
        return f"Plural-Forms must be nplurals={needed}; plural={rule};"
    if not set(_forms_picked(catalogue)) <= set(range(given)):
        return f"Plural-Forms picks a form that is not among its {given}"
    return None


def _forms_picked(catalogue: Catalog) -> list[int]:
    """Gives each count's plural form. From 100 on, every language's repeat each hundred."""
    return list(map(c2py(catalogue.plural_expr), range(200)))


def forms(text: str | Iterable[str] | None) -> list[str]:
    """An entry's English or its translation: one text, or one for each plural form."""
    return [text] if isinstance(text, str) else list(text or [""])


def is_translated(entry: Entry) -> bool:
    return all(forms(entry.string)) and not entry.fuzzy


def fault_in(entry: Entry) -> str | None:
    """Says why a translation that has been begun can't be used."""
    texts = forms(entry.string)
    if not any(texts) or entry.fuzzy:
        return None
    if not all(texts):
        return "a plural form is missing"
    wanted = _placeholders(forms(entry.id)[-1])
    unformatted = wanted and {(name, "", None) for name, _, _ in wanted}  # {count} for {count:,}
    if any(_placeholders(text) not in (wanted, unformatted) for text in texts):
        return "other placeholders"
    return None


def _placeholders(template: str) -> set[tuple[str | None, ...]] | None:
    """Gives each one's name, format and conversion."""
    try:
        return {part[1:] for part in Formatter().parse(template) if part[1] is not None}
    except ValueError:  # a lone brace
        return None


def _merged(files: Iterable[Path]) -> tuple[Catalog, list[str]]:
    """Leave out a faulty file or entry, so that it stops no game, and list those faults."""
    merged, faults = None, []
    for file in files:
        try:
            catalogue = read_catalogue(file)
        except UnreadableInput as error:
            faults.append(str(error))
            continue
        entries = [entry for entry in catalogue if entry.id]
        for entry in entries:
            catalogue.delete(entry.id, entry.context)
        if fault := plural_fault(catalogue):
            faults.append(f"{file}: {fault}")
            entries = [entry for entry in entries if not entry.pluralizable]
        merged = catalogue if merged is None else merged  # for its rule of plural forms
        for entry in entries:
            if fault := fault_in(entry):
                faults.append(f"{file}, line {entry.lineno}: {fault}")
            elif is_translated(entry) and not merged.get(entry.id, entry.context):
                merged[entry.id] = entry
    return (Catalog() if merged is None else merged), faults
