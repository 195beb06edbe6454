import io

import pytest
from fontTools.ttLib import TTFont

from moderator import fonts


def lacking(data, text):
    glyphs = TTFont(io.BytesIO(data)).getBestCmap()
    return [character for character in text if ord(character) not in glyphs]


@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("notosanskr", "李雷김민준さくら♠♥♦♣"),
        ("notosansarabic", "محمد"),
        ("notosanshebrew", "שרה"),
        ("notosans", "प्रिया"),
        ("notocoloremoji", "🎉👑♠♥♦♣"),
        ("notosanssymbols2", "♛★✓♠♥♦♣"),
        ("notosansmath", "𝓐≥"),
    ],
)
def test_each_family_holds_what_flutter_asks_it_for(family, text):
    assert lacking(fonts.fallback(family), text) == []


def test_an_unknown_family_still_gets_a_font():
    assert TTFont(io.BytesIO(fonts.fallback("notosansogham"))).getBestCmap()


def test_the_display_face_is_small_and_has_accents():
    assert len(fonts.display_woff2()) < 40_000
    assert lacking(fonts.display_woff2(), "Řehoř Łucja Zoë 4:59") == []
