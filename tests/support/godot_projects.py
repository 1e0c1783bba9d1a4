"""Real Godot projects from ../shared, with the Python scripts in tests/godot_projects/ beside their scenes."""

import shutil

import needs


def scripted_copy(name, folder):
    """A copy of a project in `folder`, with its scene files unchanged."""
    copy = shutil.copytree(needs.shared(f"godot/projects/{name}"), folder / name, copy_function=shutil.copyfile)
    for each in (copy, *copy.rglob("*")):
        each.chmod(0o755 if each.is_dir() else 0o644)
    scripts = needs.REPOSITORY / "tests" / "godot_projects" / name
    shutil.copytree(scripts, copy, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    return copy
