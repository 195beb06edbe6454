import pytest

from games.emperor import GAME
from games.emperor.board import ADJOINING, RING, SPACES, TOUCHING, names, reach, space_named
from games.emperor.position import Goals, moved, opening
from games.emperor.view import Crown
from tests.games.emperor.positions import HEMMED_IN, after, laid, piece_moves, step
from tests.games.random_play import legal_moves

FAR = "E30 E32 E34"


def test_the_board_has_five_rings_of_triangles():
    assert [RING.count(ring) for ring in range(5)] == [6, 18, 30, 42, 54]
    assert max(TOUCHING[space].bit_count() for space in SPACES) == 12
    assert names(ADJOINING[space_named("B2")]) == ("A1", "B1", "B3")
    assert names(ADJOINING[space_named("E1")]) == ("E2", "E54")


def test_a_lone_piece_reaches_as_many_spaces_as_the_rules_say():
    counts = [reach(space_named(name), 0).bit_count() for name in ("A1", "B2", "C3", "D4", "E5")]
    assert counts == [12, 33, 51, 57, 44]


@pytest.mark.parametrize(("houses", "one", "two"), [(2, 124, 14_600), (3, 124, 14_543), (4, 118, 12_683)])
def test_the_opening_has_the_known_number_of_moves(houses, one, two):
    start = opening(houses, Goals(60, 6))
    assert len(piece_moves(start)) == one
    assert sum(len(piece_moves(moved(start, *move))) for move in piece_moves(start)) == two


def test_a_house_that_cannot_move_passes_and_favor_is_still_scored():
    assert legal_moves(GAME, HEMMED_IN) == [{"do": "pass", "at": 0}]
    _, heard = after(HEMMED_IN, "pass")
    assert heard == "Ana cannot start a rumour, and passes. Dev gains 1 favor. It is Ben's turn."


def test_when_the_last_houses_fall_together_nobody_wins():
    result, heard = after(laid("A4", "B17 B18 B1", "B3 B4 B5", waiting="A4"), "A4 A1")
    assert (result.over, result.winners, result.out) == (True, (), ("Ana", "Ben"))
    assert (result.details["victory"], result.details["turn"]) == (None, None)
    assert heard.endswith("Ana and Ben are out. The last houses have fallen together. Nobody wins.")


def test_a_piece_flipped_and_then_removed_counts_for_influence_and_no_longer_waits():
    state = laid("A4", "E3 E5 E7", "B2 B18 B4", FAR, waiting="A4", flipped="E3", favor=(1, 0, 0))
    result, _ = after(state, "A4 A1")
    assert (result.out, result.details["influence"]["Ana"], result.details["turn"]) == (("Ben",), 3, "Cleo")


def test_a_house_that_undoes_itself_ends_its_turn_and_nobody_scores():
    result, heard = after(laid("A1", "B18 B1 B7", "A4 E5 E7", FAR, favor=(1, 0, 0)), "B7 B5")
    assert result.details["favor"] == {"Ana": 1, "Ben": 0, "Cleo": 0}
    assert heard.endswith("Ana is out of the game. Nobody scores this turn. It is Ben's turn.")


def test_a_rivals_fall_alone_wins_nothing_and_leaves_the_crown_a_line_short():
    state = laid("A4", "E3 E5 E7", "B1 B18 B4", FAR, waiting="A4", favor=(9, 8, 0))
    fallen = GAME.apply(state, step("A4 A1")).state
    assert not GAME.result(fallen).over
    assert GAME.public(fallen).crown == Crown(house=0, lines=5)


def test_favor_wins_on_the_point_before_a_rival_can_answer():
    result, _ = after(laid("A1", "B18 B1 E5", "B4 B5 E30", favor=(5, 0)), "E5 E7")
    assert (result.winners, result.details["favor"]) == (("Ana",), {"Ana": 6, "Ben": 0})


def test_influence_wins_before_favor_is_scored():
    result, heard = after(laid("A1", "E3 E5 E9", "B4 B5 E30", favor=(1, 6), influence=(59, 0)), "E5 E7")
    assert result.details["favor"] == {"Ana": 1, "Ben": 6}
    assert heard.endswith("Ana wins by influence.")


def test_the_room_hears_nothing_in_the_middle_of_a_chain():
    assert after(laid("A4", "E3 E5 E7", FAR), "E3 E8")[1] == ""


@pytest.mark.parametrize(
    ("state", "way", "reason"),
    [
        (laid("A4", "E3 E5 E7", FAR), "E4 E6", "no piece on E4"),
        (laid("A4", "E3 E5 E7", FAR), "A4 A1", "Ana must start the rumour"),
        (laid("A4", "E3 E5 E7", FAR), "E3 E3", "elsewhere than it began"),
        (laid("A4", "E3 E5 E7", FAR), "E3 E5", "already a piece on E5"),
        (laid("A4", "E3 E5 E7", FAR), "E3 B1", "B1 is too far: the Countryside gives 5"),
        (laid("A4", "E3 E5 E7", FAR), "E3 E55", "'E55' is not a space"),
        (HEMMED_IN, "E1 E4", "block the way"),
        (laid("A4", "E3 E5 E7", FAR, waiting="E5", flipped="E3"), "E5 E4", "adjoins the flipped piece on E3"),
        (
            laid("A4", "E3 E5 E7", FAR, waiting="E5", flipped="E3"),
            "E3 E1",
            "already moved. Still to move: E5",
        ),
        (laid("A4", "E3 E5 E7", FAR, waiting="E5", flipped="E3"), "E7 E9", "has not been flipped"),
    ],
)
def test_a_refusal_says_why(state, way, reason):
    assert reason in GAME.objection(state, step(way))
