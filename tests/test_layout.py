"""The shape of the source. The layers are import contracts, in pyproject.toml."""

import re
from graphlib import TopologicalSorter

import grimp

from tests.running import ROOT

PACKAGES = ("games", "moderator", "storage")


def test_no_module_imports_itself_by_way_of_others():
    """The contract compares siblings, and would miss a circle through a package's `__init__`."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "moderator.table.table" in TopologicalSorter(imports).static_order()


def test_only_the_table_writes_a_game_or_the_settings():
    writes = re.compile(
        r"\b(save_entry|save_settings|new_game|archive\.import_record)\b|(folder|store)\.journal\("
    )
    files = [file for file in (ROOT / "moderator").rglob("*.py") if writes.search(file.read_text("utf-8"))]
    assert {file.parent.name for file in files} == {"table", "saved", "archive"}
