"""The languages that are installed. Each is a file, such as `ru.po`, of ours or of a plugin's."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..errors import BadArgument, unknown
from ..messages import ENGLISH, Language

OUR_FOLDER = Path(__file__).resolve().parents[2] / "translations"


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
        whole = re.split("[.@]", locale)[0].replace("-", "_").lower()
        codes = {code.lower(): code for code in self.codes()}
        code = codes.get(whole) or codes.get(whole.partition("_")[0])
        if code and code not in self._read:
            from .translation import Translation  # and with it Babel, which English never needs

            files = [folder / f"{code}.po" for folder in self._folders]
            self._read[code] = Translation(code, filter(Path.exists, files))
        return self._read[code] if code else None
