"""How the rules say no."""


class Refusal(Exception):
    """Something that is not allowed. Its text is a sentence for the Moderator, and may name a card."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refusal(otherwise)


def quoted(value: object) -> str:
    """Somebody's input, made short and harmless enough to stand in a sentence."""
    text = repr(value)
    return text if len(text) <= 64 else text[:63] + "…"
