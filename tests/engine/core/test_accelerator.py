import importlib.machinery
import importlib.util
import json
import os
import shutil
import subprocess
import sys

import needs
import numpy as np
import pytest

import footlight
from footlight._core import accelerator
from footlight._render import forest

SCRIPT = """
import hashlib, json, random
from footlight import Image, ImageTexture, Node2D, SceneTree, Sprite2D, Vector2
from footlight._core import accelerator

rng, tree, seen = random.Random(1), SceneTree(), []
tree.root.size = 160, 120
texture, nodes = ImageTexture(Image([[(1.0, 0.5, 0.2, 0.7)] * 9] * 5)), [tree.root.add_child(Node2D())]
values = [0, 3, -0.0, 1e-3, 77.7, 1e300, 10**400, float("nan"), float("inf"), True, "1", None, (4, 5.5), [1, 2, 3]]
values += [Vector2(60.25, 40), (1e308, 1e308), (float("inf"), -float("inf")), "ab"]
names = ["position", "x", "y", "rotation", "scale", "skew", "visible", "z_index", "elevation", "process_mode"]
acts = [
    lambda node, value: setattr(node, rng.choice(names), value),
    lambda node, value: node.position + value,
    lambda node, value: value * Vector2(2, 3) - node.scale / value,
    lambda node, value: nodes.append(node.add_child(Sprite2D(texture=texture, position=(rng.random() * 40, 9)))),
    lambda node, value: node.add_child(rng.choice(nodes)),
    lambda node, value: rng.random() < 0.1 and node is not nodes[0] and node.free(),
    lambda node, value: (node.get_path(), node.global_transform),
]
for _ in range(4000):
    try:
        seen.append(repr(rng.choice(acts)(rng.choice(nodes[:1] + nodes[-12:]), rng.choice(values))))
    except Exception as error:
        seen.append(type(error).__name__)
for node in filter(None, nodes):
    node.position, node.scale, node.visible = (rng.random() * 40, rng.random() * 30), (1.1, 0.9), True
pixels = tree.root.get_texture().get_image().pixels
print(json.dumps([accelerator.problem, seen, hashlib.sha256(pixels).hexdigest(), float(pixels[..., 0].std())]))
"""


def run(code, *options, **env):
    command = [sys.executable, "-P", *options, "-c", code]
    done = subprocess.run(command, env=os.environ | {"FOOTLIGHT_PURE": ""} | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_results_and_errors_are_the_same_with_and_without_it():
    (problem, *compiled), (reason, *plain) = (json.loads(run(SCRIPT, FOOTLIGHT_PURE=each)) for each in "01")
    if problem:
        needs.missing(f"the accelerator: {problem}")
    assert reason == "FOOTLIGHT_PURE is set" and compiled == plain
    assert {"FreedError", "ValueError", "TypeError"} <= set(plain[0]) and plain[2] > 1


def test_it_is_used_for_all_its_modules_or_none():
    assert footlight.Sprite2D().x == 0
    loaders = {type(importlib.import_module(f"footlight.{name}").__loader__) for name in accelerator.MODULES}
    assert (importlib.machinery.ExtensionFileLoader in loaders, len(loaders)) == (not accelerator.problem, 1)
    typed = {file.relative_to(accelerator.PACKAGE).with_suffix("") for file in accelerator.PACKAGE.rglob("*.pxd")}
    assert {".".join(each.parts) for each in typed} == set(accelerator.MODULES)


def test_a_build_of_older_sources_is_not_used(tmp_path, monkeypatch):
    (folder := tmp_path / "_compiled").mkdir()
    for name, value in {"PACKAGE": tmp_path, "MODULES": ("hot",), "problem": ""}.items():
        monkeypatch.setattr(accelerator, name, value)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.delenv("FOOTLIGHT_PURE", raising=False)
    for file in (tmp_path / "hot.py", tmp_path / "hot.pxd", folder / f"hot{accelerator.SUFFIX}"):
        file.touch()
    accelerator.install()
    assert "not built" in accelerator.problem
    (folder / accelerator.STAMP).write_text(accelerator.checksum())
    accelerator.install()
    assert not accelerator.problem
    (tmp_path / "hot.py").write_text("changed = True")
    accelerator.install()
    assert "sources have changed" in accelerator.problem


@pytest.mark.skipif(not importlib.util.find_spec("pip"), reason="this environment has no pip")
@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler there")
def test_without_a_compiler_the_install_succeeds(tmp_path):
    source, unwanted = tmp_path / "source", shutil.ignore_patterns("__pycache__", "_compiled")
    for folder in ("engine", "audio", "scenes", "shaders"):
        shutil.copytree(needs.REPOSITORY / folder, source / folder, ignore=unwanted)
    (source / "samples").mkdir()
    for file in ("pyproject.toml", "setup.py", "README.md", "samples/__init__.py"):
        shutil.copy(needs.REPOSITORY / file, source / file)
    options = [
        "--quiet",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--no-compile",
        "--target",
        tmp_path / "site",
    ]
    env = os.environ | {"CC": str(tmp_path / "no-compiler")}
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], env=env, check=True)
    said = run(
        "import footlight as f, footlight._cli.doctor as d; print(f.__file__, f.Node2D(x=2).position, d._speed())",
        PYTHONPATH=str(tmp_path / "site"),
    )
    assert str(tmp_path / "site") in said and "Vector2(2.0, 0.0)" in said and "not built" in said


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_any_public_name_can_be_the_first_to_be_imported():
    code = """
import ast, os, pathlib, sys, numpy, footlight
assert [name for name in sys.modules if name.startswith("footlight._") and not name.startswith("footlight._core")] == []
stub = ast.parse(pathlib.Path(footlight.__file__).with_suffix(".pyi").read_bytes())
assert sorted(ast.literal_eval(stub.body[-1].value)) == footlight.__all__
imports = [each for each in stub.body if isinstance(each, ast.ImportFrom)]
for each in {tuple(each.module.split(".")[:2]): each for each in imports}.values():
    if not os.fork():
        getattr(footlight, each.names[0].name)
        os._exit(0)
    assert os.wait()[1] == 0, each.module
    print(each.module)
"""
    assert len(run(code, OPENBLAS_NUM_THREADS="1").split()) > 40


def test_a_vector_that_is_kept_never_changes():
    node, kept, hashes = footlight.Node2D(), [], set()
    for step in range(50):
        node.position = step, -step
        hashes.add(hash(node.position))  # dropped at once, so its memory may serve again
        kept += [node.position, node.position * 2]
    assert kept == [(step * times, -step * times) for step in range(50) for times in (1, 2)]
    assert hashes == {hash((step, -step)) for step in range(50)}


@pytest.mark.parametrize("seed", range(5))
def test_composing_one_by_one_gives_the_very_numbers_that_numpy_does(seed):
    rng = np.random.default_rng(seed)
    parents = (rng.random(300) * np.arange(300)).astype(np.intp)
    together = (rng.normal(size=(3, 600)) * 10.0 ** rng.integers(-2, 2, (3, 600))).astype(np.float32)
    each, before = together.copy(), together.copy()
    for nodes, above, _ in forest.levels(parents):
        forest.compose_each(each, nodes, above)
        forest.compose_together(together.view(np.complex64), nodes, above)
    assert (each == together).all() and (each != before).mean() > 0.9
