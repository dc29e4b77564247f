"""Makes an editable install importable as `pasyans`, though the folders stand at the top."""

import compileall
import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EditableLinks(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            return
        root = Path(self.root)
        package = root / "build" / "editable" / "pasyans"
        shutil.rmtree(package, ignore_errors=True)
        package.mkdir(parents=True)
        for name in self.build_config.target_config["only-include"]:
            (package / name).symlink_to(root / name, target_is_directory=(root / name).is_dir())
            # As pip does for an ordinary install; where Python may not cache, starts stay quick.
            if (root / name).is_dir():
                compileall.compile_dir(package / name, quiet=2)
