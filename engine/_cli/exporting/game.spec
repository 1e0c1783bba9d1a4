# PyInstaller runs this, beside the job.json that freezing.py writes.
import json
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

job = json.loads(Path(SPECPATH, "job.json").read_bytes())
modules, datas, binaries = job["modules"], copy_metadata("footlight"), []
for package in job["packages"] + job["whole"]:
    modules += [package, *collect_submodules(package)]
for package in ["glfw", *job["whole"], *job["libraries"]]:
    binaries += collect_dynamic_libs(package)
for package in job["whole"] + job["libraries"]:
    datas += collect_data_files(package, excludes=["**/tests", "**/*.pyi", "**/*.h", "**/*.a", "**/*.pxd"])

found = Analysis(
    [job["script"]],
    pathex=job["paths"],
    hiddenimports=modules,
    datas=datas,
    binaries=binaries,
    excludes=job["unused"],
    module_collection_mode={"footlight": "py"},  # Scenes name their scripts by file.
)
binaries = [each for each in found.binaries if not re.fullmatch(job["of_the_desktop"], each[0])]
datas = [each for each in found.datas if not each[0].endswith("direct_url.json")]  # It holds the maker's own path.
program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name=job["name"],
    console=sys.platform != "win32",
)
COLLECT(program, binaries, datas, name=job["name"])
sources = [source for _, source, kind in [*found.pure, *binaries, *datas] if kind != "SYMLINK" and source != "-"]
Path(SPECPATH, "sources.json").write_text(json.dumps(sources))
