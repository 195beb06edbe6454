"""Our scripts must run on iPadOS 15.0, or on 16.4 if only the tablet's edition uses them.

Chromium has all of these, so no other test would miss them.
"""

import re

import pytest

from moderator.common.paths import ASSETS

# By the first Safari that has them.
TOO_NEW = {
    "15.2": r"navigator\.(locks|storage)\b",
    "15.4": r"\.(at|findLast|findLastIndex|showModal|randomUUID|hasOwn|throwIfAborted)\("
    r"|\b(structuredClone|BroadcastChannel|reportError)\b",
    "15.5": r"\.inert\b",
    "16": r"AbortSignal\.timeout|navigator\.permissions"
    r"|\.(toSorted|toReversed|toSpliced|requestSubmit|showPicker)\(",
    "16.4": r"\(\?<[=!]|\bstatic\s*\{|Array\.fromAsync|\bOffscreenCanvas"
    r"|screen\.orientation|navigator\.userActivation",
    "17 or later": r"AbortSignal\.any|Promise\.(withResolvers|try)\b|\.groupBy\(|URL\.(canParse|parse)\("
    r"|\.(union|intersection|difference|checkVisibility|showPopover|toBase64)\(|\brequestIdleCallback",
}


def too_new(script):
    code = re.sub(r"(^|\s)//.*", "", script)
    for guarded in re.findall(r"if \(!window\.(\w+)\) return", code):
        code = code.replace(guarded, "")
    return {safari: found[0] for safari, pattern in TOO_NEW.items() if (found := re.search(pattern, code))}


def test_the_search_finds_code_and_not_comments():
    assert too_new("fetch(url, { signal: AbortSignal.timeout(2000) }); // list.at(-1)") == {
        "16": "AbortSignal.timeout"
    }


@pytest.mark.parametrize(
    "script", sorted(ASSETS.rglob("*.js")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_a_script_uses_nothing_that_an_old_ipad_lacks(script):
    found = too_new(script.read_text("utf-8"))
    if "tablet" in script.relative_to(ASSETS).parts:
        assert "17 or later" not in found
    else:
        assert found == {}
