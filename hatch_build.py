"""The two steps that a build of pasyans has beyond copying files."""

import compileall
import runpy
import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            self.link_package()
        built = self.compile_engine()
        if built and version != "editable":
            build_data["force_include"][str(built)] = f"core/_built/{built.name}"
            build_data.update(pure_python=False, infer_tag=True)

    def link_package(self) -> None:
        """Makes the checkout importable as `pasyans`, though the folders stand at the top."""
        root = Path(self.root)
        package = root / "build" / "editable" / "pasyans"
        shutil.rmtree(package, ignore_errors=True)
        package.mkdir(parents=True)
        for name in self.build_config.target_config["only-include"]:
            (package / name).symlink_to(root / name, target_is_directory=(root / name).is_dir())
            # As pip does for an ordinary install; where Python may not cache, starts stay quick.
            if (root / name).is_dir():
                compileall.compile_dir(package / name, quiet=2)

    def compile_engine(self) -> Path | None:
        """The folder of the compiled engine; or None, and then it runs as Python."""
        engine = runpy.run_path(str(Path(self.root, "build_engine.py")))
        if not engine["compiled"]["is_wanted"]():
            return None
        try:
            return engine["build"]()
        except (engine["BuildFailed"], OSError) as failure:
            self.app.display_warning(f"{failure}\nThe engine was not compiled, and runs as Python.")
            return None
