"""The kernels' disk cache, tried on a copy of jit.py and a kernel of one line."""

import ast
import runpy
import shutil
from pathlib import Path

import pytest
from numba.core import config

from tutor.search import jit

ROOT = Path(jit.__file__).parents[2]


@pytest.fixture
def start(tmp_path, capsys, monkeypatch):
    """Loads the copy afresh, as a new process would. Gives the kernel's answer, and whether
    the wait was announced."""
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path / "cache"))
    search, rules = tmp_path / "tutor/search", tmp_path / "engine/rules.py"
    search.mkdir(parents=True)
    rules.parent.mkdir()
    shutil.copy(jit.__file__, search)
    (search / "tiny.py").write_text("@kernel\ndef turns():\n    return TURNS\n")

    def start(turns):
        rules.write_text(f"TURNS = {turns}\n")
        names = runpy.run_path(rules) | {"kernel": runpy.run_path(search / "jit.py")["kernel"]}
        answer = runpy.run_path(str(search / "tiny.py"), names, "<dynamic>")["turns"]()
        printed = capsys.readouterr()
        assert not printed.out
        return answer, "Compiling" in printed.err

    return start


def test_a_kernel_is_compiled_aloud_at_first_and_again_only_when_the_engine_changes(start):
    assert [start(24), start(24), start(26)] == [(24, True), (24, False), (26, True)]


def test_a_kernel_works_with_nowhere_to_cache_it(start, tmp_path, monkeypatch):
    monkeypatch.setattr(config, "CACHE_DIR", "")
    for blocked in ("tutor/search/__pycache__", "home"):
        (tmp_path / blocked).touch()
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert start(24) == (24, True)
    assert not list(tmp_path.rglob("*.nbi"))


def test_the_search_imports_none_of_our_code_that_its_cache_ignores():
    imported = set()
    for file in (ROOT / "tutor/search").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module.replace(".", "/"))
            elif isinstance(node, ast.Import):
                imported.update(alias.name.replace(".", "/") for alias in node.names)
    ours = {module for module in imported if module.startswith(("engine", "tutor"))}
    assert ours
    assert all(module.startswith(jit.SOURCE_FOLDERS) for module in ours), ours
