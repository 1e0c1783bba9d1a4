"""Sets up what scripts/play, test, test-on and verify need, then runs them. Uses the standard library only."""

import hashlib
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
NO_SUCH_PYTHON = 77  # an exit code that pytest does not use

TO_DRAW = ["libgl1", "libegl1", "libgl1-mesa-dri"]
TO_PLAY = [*TO_DRAW, "libxcursor1", "libxi6", "libxinerama1", "libxrandr2", "libportaudio2", "libasound2-plugins"]
TO_TEST = [*TO_PLAY, "xvfb", "xdotool", "x11-xkb-utils", "pulseaudio", "pulseaudio-utils"]
EXTRAS = ["", "test", "dev"]  # each includes those before it
COMMANDS = {"play", "check", "shader", "audio", "new", "export", "doctor", "--version"}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    """Runs a step of the set-up. It writes to stderr, which leaves stdout to the real command."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output).returncode == 0
    except OSError:
        return False


def missing_packages(packages: list[str]) -> list[str]:
    """Those of these Debian packages that are not installed; none on another kind of system."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return []
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *packages]
    lines = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [package for package in packages if f"{package} installed" not in lines]


def install_packages(packages: list[str]) -> None:
    """As root, installs what is missing. Anyone else is shown the command and asked. Nothing here is fatal."""
    missing = missing_packages(packages)
    if not missing:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    # Without --no-remove, pulseaudio would take the place of a desktop's PipeWire.
    install = ["apt-get", "install", "--yes", "--no-install-recommends", "--no-remove"]
    say(f"Some system packages are missing. This installs them:\n  {shlex.join([*sudo, *install, *missing])}")
    if sudo and not agrees(" ".join(missing)):
        say("Going on without them.")
        return
    prefix = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
    succeeds(*prefix, "apt-get", "update", "-qq")
    if not succeeds(*prefix, *install, "-qq", *missing):
        for package in missing:
            succeeds(*prefix, *install, "-qq", package)
    if left := missing_packages(packages):
        say(f"Could not install {' '.join(left)}. Going on without; `scripts/play doctor` says what works.")


def agrees(question: str) -> bool:
    """Asks on a terminal, but not again about what was refused before."""
    refused = VENV / "footlight-refused"
    if not (sys.stdin and sys.stdin.isatty() and shutil.which("sudo")) or read(refused) == question:
        return False
    print("Run it now? [Y/n] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().lower().replace(" ", "") in ("\n", "y\n", "yes\n"):
        return True
    VENV.mkdir(exist_ok=True)
    refused.write_text(question)
    return False


def read(path: Path) -> str:
    return path.read_text() if path.is_file() else ""


def make_environment(extra: str, venv: Path, base: str = sys.executable) -> Path:
    """Makes an environment, or renews it if what it was built from has changed or moved. Returns its Python."""
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = venv / "footlight-installed"
    compiled = [file.with_suffix(ending) for file in sorted(ROOT.glob("engine/**/*.pxd")) for ending in (".py", ".pxd")]
    inputs = [file.read_bytes() for file in (ROOT / "pyproject.toml", ROOT / "setup.py", *compiled) if file.is_file()]
    state = hashlib.sha256(b"".join([*inputs, os.fsencode(ROOT)])).hexdigest()
    if python.exists() and read(stamp) in [f"{state} {each}" for each in EXTRAS[EXTRAS.index(extra) :]]:
        return python
    say(f"Setting up {venv}. This takes a minute or two, once.")
    if not succeeds(python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))", quiet=True):
        for dead in (venv / "bin").glob("python*"):  # links to a Python that is gone or too old
            dead.unlink()
        if not succeeds(base, "-m", "venv", "--without-pip", venv):
            sys.exit(f"Could not create {venv}. Is the folder writable?")
    if not (succeeds(python, "-m", "pip", "--version", quiet=True) or succeeds(python, "-m", "ensurepip", quiet=True)):
        sys.exit("This Python cannot install pip into an environment. On Debian or Ubuntu, install python3-venv.")
    target = f".[{extra}]" if extra else "."
    pip = [str(python), "-m", "pip", "install", "--disable-pip-version-check", "--quiet", "--editable", target]
    if subprocess.run(pip, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("Could not install the Python packages: see pip's message above. Run this again to retry.")
    stamp.write_text(f"{state} {extra}")
    return python


def output(*command: str | Path) -> str:
    """What a command prints, or nothing if it fails or is not installed."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    except OSError:
        return ""
    return "" if done.returncode else done.stdout.strip()


def pythons(version: str) -> Iterator[str]:
    """Where a version of Python may be: first among those that are there, then from a tool that can fetch one."""
    yield f"python{version}"
    yield from map(
        str, Path(output("pyenv", "root") or Path.home() / ".pyenv").glob(f"versions/{version}.*/bin/python")
    )
    yield output("uv", "python", "find", "--system", version)
    conda = VENV / f"conda-{version}"
    yield str(conda / "bin/python")
    if shutil.which("uv") and succeeds("uv", "python", "install", "--install-dir", VENV / "uv", "--no-bin", version):
        yield from map(str, VENV.glob(f"uv/cpython-{version}.*/bin/python"))
    if shutil.which("micromamba"):
        succeeds("micromamba", "create", "--yes", "--quiet", "-p", conda, "-c", "conda-forge", f"python={version}")
        yield str(conda / "bin/python")


def find_python(version: str) -> str:
    if not re.fullmatch(r"3\.(1[1-9]|[2-9]\d)", version):
        sys.exit("Usage: scripts/test-on VERSION [ARGS], where VERSION is 3.11 or later, such as 3.13.")
    for python in pythons(version):
        if python and output(python, "-c", "import sys; print(*sys.version_info[:2], sep='.')") == version:
            return python
    say(f"There is no Python {version}. Put python{version} on the PATH, or install it with pyenv, uv or micromamba.")
    sys.exit(NO_SUCH_PYTHON)


def pytest_arguments(arguments: list[str]) -> list[str]:
    """Makes paths mean the same from the repository's root, and spreads a run of everything over the processors."""
    spelt = list(arguments)
    for index, each in enumerate(arguments):
        follows_option = index and arguments[index - 1] in ("-k", "-m", "-p", "-n", "--slice")
        if each and not follows_option and os.path.lexists(each.partition("::")[0]):
            spelt[index] = str(Path.cwd() / each)
    if any(".py" in each or each.startswith(("-n", "-s", "--pdb", "--trace")) for each in arguments):
        return spelt
    return ["-n", "auto", "--maxprocesses=4", "--dist=worksteal", *spelt]


def main(mode: str = "develop", *arguments: str) -> None:
    if mode not in ("play", "test", "test-on", "verify", "develop"):
        sys.exit("scripts/setup takes no arguments.")
    home, base = VENV, sys.executable
    if mode == "test-on":
        version, arguments = "".join(arguments[:1]), arguments[1:]
        home, base = VENV / f"python-{version}", find_python(version)
    # Debian splits pip's installer off from Python.
    venv = [] if importlib.util.find_spec("ensurepip") else [f"python3.{sys.version_info.minor}-venv"]
    install_packages(venv + (TO_PLAY if mode == "play" else TO_TEST))
    python = make_environment({"play": "", "develop": "dev"}.get(mode, "test"), home, base)
    if mode == "develop":
        return
    if mode == "play":
        command = ["footlight", *([] if COMMANDS & set(arguments[:1]) else ["play"]), *arguments]
    else:
        command = ["pytest", *(["-m", "slow"] if mode == "verify" else []), *pytest_arguments(list(arguments))]
        os.chdir(ROOT)
    os.execv(python, [str(python), "-P", "-m", *command])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
