"""Every sentence is marked, and every language has every sentence."""

import re
from collections import Counter

import pytest
from babel.messages.catalog import Catalog

from moderator.language import catalogues as loading
from moderator.language import known
from tests.languages import catalogues
from tests.languages.unmarked import in_the_project, unmarked

TRANSLATED = [code for code in known() if code != "en"]


def test_every_word_for_people_is_marked():
    assert list(in_the_project()) == []


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".py", 'button(ctx, "Duel")'),
        (".py", 'panel(ctx, "A latecomer")'),
        (".py", 'raise Refusal(f"{name} is out.")'),
        (".py", 'text(tr("Out") + name)'),
        (".py", 'tr(f"{name} wins.")'),
        (".html", "<p>Hold to peek</p>"),
        (".html", '<p aria-label="The rules">{{ rules }}</p>'),
        (".html", '{{ words("Wins") }}'),
        (".js", 'refuse("Tap again.");'),
    ],
)
def test_a_sentence_that_is_not_marked_is_found(suffix, source):
    assert unmarked(source, suffix)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_current_and_whole_and_says_who_made_it(code):
    assert list(catalogues.faults(catalogues.read(code))) == []
    assert "model-made" in catalogues.head_of(code)


def test_no_catalogue_holds_a_sentence_of_anothers():
    sentences = Counter(
        sentence
        for code in TRANSLATED
        for sentence in {each.string for each in catalogues.read(code) if each.id and not each.pluralizable}
        # Spanish and Portuguese have short ones in common.
        if len(re.sub(r"\{.*?\}", "", sentence)) > 40
    )
    assert [sentence for sentence, holders in sentences.items() if holders > 1] == []


def test_each_kind_of_fault_in_a_catalogue_is_found(monkeypatch):
    source, catalogue = Catalog(), Catalog("pl")
    held = {"Empty": "", "{winner} wins": "{loser}", "{loser} loses": "{loser", "<b>Bold</b>": "<b>x"}
    held |= {("{n} coin", "{n} coins"): ("a", "b"), "{0} won": "{0} x", "{} lost": "{} x"}
    for english in ("New", *held):
        source.add(english)
    for english, translated in (held | {"Old": "x"}).items():
        catalogue.add(english, translated)
    monkeypatch.setattr(catalogues, "marked", lambda: source)
    assert [fault.partition(":")[0] for fault in catalogues.faults(catalogue)] == [
        "no longer in the source",
        "missing",
        *["a placeholder with no name"] * 2,
        "not translated",
        "other placeholders",
        "a stray brace",
        "other placeholders",
        "not translated",
    ]


def test_a_new_language_is_one_file_however_long_its_glossary(tmp_path, monkeypatch):
    for module in (catalogues, loading):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    catalogues.update(code := catalogues.tidy("PT_pt"))
    path = tmp_path / "pt-PT.po"
    voiced = path.read_text("utf-8").replace("X-Espeak-Voice: ", "X-Espeak-Voice: pt")
    path.write_text("# A glossary.\n" * 500 + voiced, "utf-8")
    head = loading.about.__wrapped__(code)
    assert [head[f"X-{key}"] for key in ("Name", "Piper-Voice", "Espeak-Voice")] == [
        "Português (Portugal)",
        "",
        "pt",
    ]
    with pytest.raises(SystemExit, match="no language's code"):
        catalogues.tidy("klingon")
