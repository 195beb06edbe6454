"""The shape of the source and of the tests. The layers are import contracts, in pyproject.toml."""

import re
from graphlib import TopologicalSorter

import grimp

from tests.running import ROOT

PACKAGES = ("games", "moderator", "storage")
WHOLE_APP = {
    "benchmarks",
    "browser",
    "engines",
    "gallery",
    "languages",
    "process",
    "random_taps",
    "tablet_alone",
}
"""The folders of tests/ that try the app as a whole, and so mirror no folder of the source."""


def test_no_module_imports_itself_by_way_of_others():
    """The contract compares siblings, and would miss a circle through a package's `__init__`."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "moderator.table.table" in TopologicalSorter(imports).static_order()


def test_each_folder_of_tests_mirrors_one_of_the_source():
    folders = {file.parent.relative_to(ROOT / "tests") for file in (ROOT / "tests").glob("*/**/*.py")}
    mirrors = {folder for folder in folders if folder.parts[0] not in WHOLE_APP}
    assert mirrors
    assert [folder for folder in mirrors if not (ROOT / folder / "__init__.py").exists()] == []


def test_only_the_table_writes_a_game_or_the_settings():
    writes = re.compile(
        r"\b(save_entry|save_settings|new_game|archive\.import_record)\b|(folder|store)\.journal\("
    )
    files = [file for file in (ROOT / "moderator").rglob("*.py") if writes.search(file.read_text("utf-8"))]
    assert {file.parent.name for file in files} == {"table", "saved", "archive"}
