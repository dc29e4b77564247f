"""The languages that are installed. Each is a file, such as `ru.po`, of ours or of a plugin's."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from ..errors import BadArgument, unknown
from ..messages import ENGLISH, Language, log
from ..rules.variant import Variant, letters_of

OUR_FOLDER = Path(__file__).resolve().parents[2] / "translations"

_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}  # as in sr_RS@latin


class Languages:
    """Those in our folder and in these. A catalogue is read when it is first asked for."""

    def __init__(self, *folders: Path) -> None:
        self._folders = (OUR_FOLDER, *folders)
        self._read = {ENGLISH.code: ENGLISH}

    def codes(self) -> list[str]:
        """`en` and then the others, such as `pt_BR` and `ru`."""
        found = {file.stem for folder in self._folders for file in folder.glob("*.po")}
        return [ENGLISH.code, *sorted(found - {ENGLISH.code})]

    def all(self) -> list[Language]:
        return list(map(self.named, self.codes()))

    def named(self, locale: str) -> Language:
        """The language of `ru`, `ru-RU` or `ru_RU.UTF-8`. Raises `BadArgument` if there is none."""
        if not (found := self._find(locale)):
            raise BadArgument(unknown("language", locale, self.codes()))
        return found

    def best(self, locales: Iterable[str]) -> Language:
        """The first of these that is installed, or else English."""
        return next(filter(None, map(self._find, locales)), ENGLISH)

    def _find(self, locale: str) -> Language | None:
        if locale in self._read:
            return self._read[locale]
        code = locale if locale in self.codes() else _nearest(locale, self.codes())
        if code and code not in self._read:
            from .translation import Translation  # and with it Babel, which English never needs

            files = [folder / f"{code}.po" for folder in self._folders]
            self._read[code] = translation = Translation(code, filter(Path.exists, files))
            for fault in translation.faults:  # only now, since showing one asks for the language
                log.warning("%s", fault)
        return self._read[code] if code else None


def _nearest(locale: str, codes: list[str]) -> str | None:
    """Picks a code with the locale's language and script: its country's, else the plainest."""
    if not (wanted := _parts(locale)):
        return None
    fitting = {code: parts for code in codes if (parts := _parts(code)) and parts[:2] == wanted[:2]}
    return min(fitting, key=lambda code: (fitting[code] != wanted, len(code)), default=None)


def _parts(locale: str) -> tuple[str, str | None, str | None] | None:
    """Reads a locale's language, its script, be it only the likely one, and its country."""
    from babel.core import get_global, parse_locale  # only here, to keep the start quick

    try:
        language, country, script, _, *modifier = parse_locale(locale.replace("-", "_"))
    except ValueError:
        return None
    likely = get_global("likely_subtags")
    usual = likely.get(f"{language}_{country}") or likely.get(language, language)
    if modifier:
        script = _SCRIPTS.get(str(modifier[0]), script)
    return language, script or parse_locale(usual)[2], country


def games_meant(name: object, games: list[Variant], languages: Languages) -> list[str]:
    """The names of the games that are known by this name too."""
    typed = letters_of(name[:60]) if isinstance(name, str) else "?"
    meant = [g.name for g in games if typed in map(letters_of, (g.title, *g.aliases))]
    if meant or typed.isascii():
        return meant
    return _known_abroad_as(typed, games, languages.all())


def _known_abroad_as(typed: str, games: list[Variant], languages: list[Language]) -> list[str]:
    """The games that have these letters as a name in some language, or in one, or nearly."""
    names = {
        letters_of(name): game.name
        for language in languages
        for game in games
        for name in language.names(game.title)
    }
    if typed in names:
        return [names[typed]]
    near = [name for name in names if typed in name] or get_close_matches(typed, names)
    return list(dict.fromkeys(names[name] for name in near))
