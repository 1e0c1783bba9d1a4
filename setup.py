"""Builds the optional accelerator. If any step fails, the install goes on without it."""

import os
import runpy
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ACCELERATOR = runpy.run_path(str(Path(__file__).parent / "engine/_core/accelerator.py"))
PACKAGE, MODULES = ACCELERATOR["PACKAGE"], ACCELERATOR["MODULES"]
DIRECTIVES = {"language_level": 3, "annotation_typing": False, "auto_pickle": False, "initializedcheck": False}
FLAGS = ["-O2", "-g0", "-ffp-contract=off"]  # A fused multiply and add would round differently from Python.


class BuildAccelerator(build_ext):
    """Translates copies of the sources, laid out under the name that they install as."""

    def run(self) -> None:
        stamp = Path(self.get_ext_fullpath(self.extensions[0].name)).with_name(ACCELERATOR["STAMP"])
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        try:
            self._translate()
            self.force, self.parallel = True, os.cpu_count()
            super().run()
        except Exception as error:
            print(f"Footlight's accelerator was not built, so plain Python will be used: {error}", file=sys.stderr)
            self.extensions = []
        else:
            stamp.write_text(ACCELERATOR["checksum"]())

    def _translate(self) -> None:
        from Cython.Build import cythonize

        root, copies = Path(self.build_temp).resolve() / "accelerator", []
        for module in MODULES:
            source, copy = (top / module.replace(".", "/") for top in (PACKAGE, root / "footlight"))
            copy.parent.mkdir(parents=True, exist_ok=True)
            for package in (copy.parent, copy.parent.parent):
                (package / "__init__.py").touch()
            lines = source.with_suffix(".py").read_text("utf-8").split("\n")
            kept = ("" if line.endswith("# the .pxd replaces this") else line for line in lines)
            copy.with_suffix(".py").write_text("\n".join(kept), "utf-8")
            copy.with_suffix(".pxd").write_bytes(source.with_suffix(".pxd").read_bytes())
            copies.append(str(copy.with_suffix(".py")))
        made = cythonize(copies, include_path=[str(root)], compiler_directives=DIRECTIVES, force=True, quiet=True)
        sources = {each.name.rpartition(".")[2]: each.sources for each in made}
        for extension in self.extensions:
            extension.sources = sources[extension.name.rpartition(".")[2]]
            extension.extra_compile_args = [] if os.name == "nt" else FLAGS


setup(
    ext_modules=[Extension(f"footlight._compiled.{module.rpartition('.')[2]}", []) for module in MODULES],
    cmdclass={"build_ext": BuildAccelerator},
)
