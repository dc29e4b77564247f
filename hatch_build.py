"""What a build of pasyans does beyond copying files."""

import compileall
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent
checkout = runpy.run_path(str(ROOT / "checkout.py"))


class BuildHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        wanted = checkout["is_wanted"]()
        return ["cython>=3.1", "filelock>=3.30", "setuptools>=65"] if wanted else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        is_compiled = checkout["is_wanted"]() and self.compile_engine()
        if version == "editable":
            build_data["force_include_editable"][str(self.link_package())] = "pasyans_checkout.pth"
        elif is_compiled:
            folder = checkout["build_folder"](ROOT, checkout["sources"](ROOT))
            for file in folder.rglob(f"*{checkout['SUFFIX']}"):
                build_data["force_include"][str(file)] = file.relative_to(folder).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def compile_engine(self) -> bool:
        failed = subprocess.call([sys.executable, ROOT / "build_engine.py"])
        if failed:
            self.app.display_warning("The engine was not compiled, and runs as Python.")
        return not failed

    def link_package(self) -> Path:
        """Makes the checkout importable as `pasyans`, and gives the .pth file that installs it."""
        folder = ROOT / "build" / "editable"
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "pasyans").mkdir(parents=True)
        wheel = self.build_config.target_config
        for name, installed_as in (wheel["sources"] | wheel["force-include"]).items():
            link, is_folder = folder / installed_as, (ROOT / name).is_dir()
            link.symlink_to(ROOT / name, target_is_directory=is_folder)
            if is_folder:  # as pip would; where Python may not cache, starts stay quick
                compileall.compile_dir(link, quiet=2)
        (folder / "pasyans_checkout.py").symlink_to(ROOT / "checkout.py")
        pth = folder / "checkout.pth"
        pth.write_text("import pasyans_checkout; pasyans_checkout.install()\n", "utf-8")
        return pth
