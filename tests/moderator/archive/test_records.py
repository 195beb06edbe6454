"""Whatever a file holds, the reader replays it or refuses it in a sentence."""

import json
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.refusal import Refusal
from games.registry import GAMES
from moderator.archive import records
from tests.games.random_play import position
from tests.moderator.table.harness import TableHarness
from tests.seeding import TWENTY, move, save_party

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)
AWKWARD = st.sampled_from([10**400, 1e308, -0.0, "\ud800", "\x1b[2J", "{0}", "A" * 5000, [[]], {"\ud800": 1}])


@cache
def exported(game, seed):
    return records.export(position(game, seed, 40))


def places(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(value, dict | list):
            yield from places(value)


def read(content):
    try:
        summary = records.replay(records.parse(content)).summary()
    except Refusal as refusal:
        assert str(refusal).endswith((".", "…"))
        assert len(str(refusal).encode()) < 1000
        assert "\x1b" not in str(refusal)
    else:
        json.dumps(summary, allow_nan=False, ensure_ascii=False).encode()


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=100)
@given(data=st.data(), seed=st.integers(0, 2))
def test_a_record_with_any_parts_changed_is_replayed_or_refused(game, data, seed):
    record = json.loads(exported(game, seed))
    for _ in range(data.draw(st.integers(1, 2))):
        spots = list(places(record))
        (node, key), (donor, part) = (spots[data.draw(st.integers(0, len(spots) - 1))] for _ in range(2))
        borrowed = json.loads(json.dumps(donor[part]))
        node[key] = data.draw(JSON | AWKWARD | st.just(borrowed))
        if node[key] is None:
            del node[key]
    read(json.dumps(record).encode())


@pytest.mark.parametrize("game", GAMES)
@given(start=st.integers(0, 1500), length=st.integers(0, 20), junk=st.binary(max_size=20))
def test_a_record_with_any_bytes_changed_is_replayed_or_refused(game, start, length, junk):
    content = exported(game, 0)
    read(content[:start] + junk + content[start + length :])


def test_nesting_past_the_limit_is_refused_even_where_the_parser_could_just_manage_it():
    def nested(depth):
        wait = "[" * (depth - 2) + "]" * (depth - 2)
        fields = '"format": 1, "game": "grand-emperor", "players": [], "moves": []'
        return f'{{{fields}, "options": {{"wait": {wait}}}}}'.encode()

    assert records.parse(nested(records.DEEPEST))
    for depth in range(records.DEEPEST + 1, sys.getrecursionlimit()):
        with pytest.raises(Refusal, match="nests too deeply"):
            records.parse(nested(depth))


@pytest.mark.anyio
@pytest.mark.long
async def test_a_game_of_the_most_steps_takes_no_more_and_its_record_replays(tmp_path):
    moves = [move("declare", "Ana", at=300), move("call-off", at=300)] * (records.MOST_MOVES // 2)
    save_party(tmp_path, TWENTY[:4], moves, elapsed=None)
    harness = TableHarness(tmp_path)
    with pytest.raises(Refusal, match="10,000 steps at most"):
        await harness.play(move("leave", "Ana"))
    play = harness.table.sitting.play
    assert records.replay(records.parse(records.export(play))).play == play
