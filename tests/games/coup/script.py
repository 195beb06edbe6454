"""Coup's moves as a table would call them: "Ana steal Ben, Ben block captain, allow"."""


def moves(script):
    return [_move(*call.split()) for call in script.split(",") if call.strip()]


def _move(first, do=None, detail=None):
    if do is None:
        return {"do": first}
    field = {"block": "as", "reveal": "card"}.get(do, "target")
    return {"do": do, "player": first, **({field: detail} if detail else {})}
