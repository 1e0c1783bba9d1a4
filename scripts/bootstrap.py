"""Sets up what scripts/play, scripts/test and scripts/verify need, then runs them. Uses the standard library only."""

import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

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


def make_environment(extra: str) -> None:
    """Makes .venv, or brings it up to date if pyproject.toml has changed or the folder has moved."""
    stamp = VENV / "footlight-installed"
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and read(stamp) in [f"{state} {each}" for each in EXTRAS[EXTRAS.index(extra) :]]:
        return
    say(f"Setting up {VENV}. This takes a minute or two, once.")
    if not succeeds(PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 11))", quiet=True):
        for dead in (VENV / "bin").glob("python*"):  # links to a Python that is gone or too old
            dead.unlink()
        if not succeeds(sys.executable, "-m", "venv", "--without-pip", VENV):
            sys.exit(f"Could not create {VENV}. Is the folder writable?")
    if not (succeeds(PYTHON, "-m", "pip", "--version", quiet=True) or succeeds(PYTHON, "-m", "ensurepip", quiet=True)):
        sys.exit("This Python cannot install pip into an environment. On Debian or Ubuntu, install python3-venv.")
    target = f".[{extra}]" if extra else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--quiet", "--editable", target]
    if subprocess.run(pip, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("Could not install the Python packages: see pip's message above. Run this again to retry.")
    stamp.write_text(f"{state} {extra}")


def pytest_arguments(arguments: list[str]) -> list[str]:
    """Makes paths mean the same from the repository's root, and spreads a run of everything over the processors."""
    spelt = list(arguments)
    for index, each in enumerate(arguments):
        follows_option = index and arguments[index - 1] in ("-k", "-m", "-p", "-n")
        if each and not follows_option and os.path.lexists(each.partition("::")[0]):
            spelt[index] = str(Path.cwd() / each)
    if any(".py" in each or each.startswith(("-n", "-s", "--pdb", "--trace")) for each in arguments):
        return spelt
    return ["-n", "auto", "--maxprocesses=4", "--dist=worksteal", *spelt]


def main(mode: str = "develop", *arguments: str) -> None:
    if mode not in ("play", "test", "verify", "develop"):
        sys.exit("scripts/setup takes no arguments.")
    # Debian splits pip's installer off from Python.
    venv = [] if importlib.util.find_spec("ensurepip") else [f"python3.{sys.version_info.minor}-venv"]
    install_packages(venv + (TO_PLAY if mode == "play" else TO_TEST))
    make_environment({"play": "", "develop": "dev"}.get(mode, "test"))
    if mode == "develop":
        return
    if mode == "play":
        command = ["footlight", *([] if COMMANDS & set(arguments[:1]) else ["play"]), *arguments]
    else:
        command = ["pytest", *(["-m", "slow"] if mode == "verify" else []), *pytest_arguments(list(arguments))]
        os.chdir(ROOT)
    os.execv(PYTHON, [str(PYTHON), "-P", "-m", *command])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
