import pytest

from moderator.look.text_width import width
from moderator.public.typesetting import LONGEST_PAGE, isolated, jointed, paged
from tests.moderator.public.scenes import LONG

JOINT = '<span class="joint"></span>'


@pytest.mark.parametrize(
    ("name", "html"),
    [
        ("Maximiliana Featherstonehaugh", "Maximiliana Featherstonehaugh"),
        ("Wolfeschlegelsteinhausen Jnr.", f"Wolfeschlege{JOINT}lsteinhausen Jnr."),
        ("李雷" * 6, "李雷李雷李雷<wbr>李雷李雷李雷"),
        ("Featherstonehaughの勝ち", "Featherstonehaugh<wbr>の勝ち"),
        ("<b>Bo</b> & co", "&lt;b&gt;Bo&lt;/b&gt; &amp; co"),
    ],
)
def test_only_a_long_word_is_jointed_and_chinese_gets_no_hyphen(name, html):
    assert jointed(name) == html


@pytest.mark.parametrize("name", LONG)
def test_a_name_is_still_as_typed(name):
    assert jointed(isolated(name)).striptags() == name


def test_a_hebrew_name_with_an_apostrophe_is_isolated_whole():
    assert isolated("ג'ון, ليلى") == "<bdi>ג&#39;ון</bdi>, <bdi>ليلى</bdi>"


def test_short_sentences_share_a_page():
    assert paged(["Ana wins, and Ben is out.", "Play on."]) == ["Ana wins, and Ben is out. Play on."]


def test_a_long_list_is_cut_between_names_and_loses_no_word():
    sentences = ["All hail!", f"The winners are {', '.join(LONG)}.", "Take a bow."]
    pages = paged(sentences)
    assert " ".join(pages) == " ".join(sentences)
    assert max(map(width, pages)) <= LONGEST_PAGE
    assert all(any(name in page for page in pages) for name in LONG)


def test_japanese_is_cut_at_its_own_commas_and_gains_no_space():
    sentences = ["万歳。", f"勝者は{'、'.join(['山田太郎'] * 30)}です。", "お辞儀を。"]
    pages = paged(sentences)
    assert "".join(pages) == "".join(sentences)
    assert max(map(width, pages)) <= LONGEST_PAGE
    assert all(page.endswith(("、", "。")) for page in pages)
