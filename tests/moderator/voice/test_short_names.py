import pytest

from moderator.voice.short_names import shortened


@pytest.mark.parametrize(
    ("name", "others", "said"),
    [
        ("Emma Thompson", [], "Emma Thompson"),
        ("Maximiliana Featherstonehaugh", ["Max", "Maximilian Roth"], "Maximiliana"),
        ("Ana of the House of Brandenburg", [], "Ana"),
        ("Aunt Margaret Featherstonehaugh", [], "Aunt Margaret"),
        ("Dr. Bartholomew Higginbottom", [], "Dr. Bartholomew"),
        ("Дмитрий Александрович Преображенский", [], "Дмитрий"),
        ("Christopher James Smith", ["christopher"], "Christopher James"),
        ("Christopher James Smith", ["Christopher James Jones"], "Christopher James Smith"),
        ("Wolfeschlegelsteinhausen", [], "Wolfeschlegelsteinhausen"),
    ],
)
def test_a_long_name_is_cut_only_where_nobody_else_could_be_meant(name, others, said):
    assert shortened(name, others) == said
