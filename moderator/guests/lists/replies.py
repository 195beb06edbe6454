"""Who has said that they are not coming. Only English replies, and the plainest of others, are understood."""

import re
from collections.abc import Sequence

from anyascii import anyascii

from moderator.guests.lists.rows import Row

_SURELY_NO = (
    r"declin\w+|regret\w*|cancell?ed|refunded|rejected|apologies|abgesagt|abgelehnt"
    r"|(?:not|can ?not|cant|wont|unable to|not able to) (?:be )?(?:attend\w*|com(?:e|ing)|going|go|join\w*|"
    r"make (?:it|this)|there)|count me out|drop(?:ped|ping)? out"
)
_NO = re.compile(
    rf".*\b(?:{_SURELY_NO})\b.*|(?:sorry |sadly |unfortunately )?"
    r"(?:no|n|nope|false|0|x mark|nein|non|nee|nej|nao|nie|(?:im )?out|(?:i )?cant|not this time)"
    r"(?: sorry| thanks)?"
)
_OTHERWISE = re.compile(
    r"(?:yes|yep|ja|oui|si|sim|true|maybe|tentative\w*|(?:\w+ly )?accept\w+|"
    r"approved|confirmed|attending|going|coming|"
    r"pending|invited|(?:im |count me |me )in|me too|ill be there|no (?:reply|response|answer))\b.*|y|1|in"
)
_ASKS = re.compile(
    r"\b(?:rsvp\w*|attend(?:ing|ance)?|com(?:e|ing)|going|join(?:ing)?|make it|be there|playing|status|"
    r"repl(?:y|ies)|response|answer|confirmed|accepted|zusage|kommt|kommst|asist\w+|present|reponse)\b"
)
_ASKS_SOMETHING_ELSE = re.compile(
    r"\b(?:plus|partner|bring\w*|with|by|before|pa(?:id|yment)|e?mail|sent|check\w*|how|any\w+|kids|children)\b"
)


def _plain(words: str) -> str:
    return " ".join(
        re.findall("[a-z0-9]+", anyascii(words[:300].replace("❌", " no ")).lower().replace("'", ""))
    )


def surely_declines(words: str) -> bool:
    """Whether it declines in so many words. A bare "no" may answer some other question."""
    return bool(re.search(rf"\b(?:{_SURELY_NO})\b", _plain(words))) and declines(words)


def declines(words: str) -> bool:
    """True of "No, I am away" too, but not of "No reply", nor of "Yes, but Bo can't come"."""
    first_clause = re.split(r"[,.!(;]| [-–—] ", words, maxsplit=1)[0]
    return not accepts(words) and any(_NO.fullmatch(_plain(each)) for each in (words, first_clause))


def accepts(words: str) -> bool:
    """True of a "maybe" too, since whoever has not declined plays."""
    return bool(_OTHERWISE.fullmatch(_plain(words)))


def is_reply(words: str) -> bool:
    return declines(words) or accepts(words)


def reply_columns(header: Row, rows: Sequence[Row]) -> list[int]:
    """Those that ask whether a guest is coming, or else those that hold nothing but such replies."""
    asking, answering = [], []
    for column, title in enumerate(map(_plain, header.cells)):
        cells = {row.cell(column) for row in rows} - {""}
        if _ASKS_SOMETHING_ELSE.search(title):
            continue
        if _ASKS.search(title) and any(map(is_reply, cells)):
            asking.append(column)
        elif all(map(is_reply, cells)) and any(map(surely_declines, cells)):
            answering.append(column)
    return asking or answering
