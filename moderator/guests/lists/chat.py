"""A copied chat, whose guests are those who wrote in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from games.refusal import quoted
from games.text import tr
from moderator.guests.lists import replies
from moderator.guests.lists.gathering import Reading, gathered
from moderator.guests.lists.people import Person, PersonOrNote, left_out
from moderator.guests.lists.rows import could_be_a_name
from moderator.guests.roster import tidy

_DATE = r"(?:\d{1,4}[./-]\d\d?(?:[./-]\d{1,4})?\.?|\d\d? \w{3,9}(?: \d{4})?|\w{3,9} \d\d?(?:, \d{4})?)"
_TIME = r"\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?)?"
_WHEN = rf"(?:{_DATE},? (?:[^\W\d]{{1,3}} )?)?{_TIME}(?:, {_DATE})?"  # not translated
_STAMP = rf"(?:\[{_WHEN}\]|{_WHEN}(?: [-–])?) "
_OPENINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_STAMP}(?P<who>[^:]{{1,80}}):(?: (?P<said>.*))?",  # WhatsApp
        rf"(?P<who>[^:,;\d]{{1,80}}?) — [^\d]{{0,20}}{_WHEN}(?P<said>)",  # Discord, with a word for the day
        rf"(?P<who>[^:,;\d]{{1,80}}?)(?:,| [–-])? \[?{_WHEN}\]?(?P<said>)",  # Telegram, Slack
    )
]
_FROM_WHATSAPP = "\u200e"
"""An iPhone begins so what nobody typed, and puts it under the name of the group or of a member."""


@dataclass
class _Message:
    line: int
    who: str
    said: str


def read(text: str) -> Reading | None:
    """Who wrote in it, or None if it is no chat. One line with a time on it is likelier to be a title."""
    lines = [(number, tidy(line[:1000])) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    messages: list[_Message] = []
    notes: list[str] = []
    for number, line in lines:
        opening = next(filter(None, (each.fullmatch(line) for each in _OPENINGS)), None)
        if opening and not (opening["said"] or "").startswith(_FROM_WHATSAPP):
            messages.append(_Message(number, tidy(opening["who"].lstrip("~")), opening["said"] or ""))
        elif messages and not opening and not re.match(_STAMP, line, re.IGNORECASE):
            messages[-1].said = f"{messages[-1].said} {line}".strip()[:1000]
        else:
            typed = line.replace(_FROM_WHATSAPP, "")
            notes.append(
                tr("Line {line} was left out, as nobody wrote it: {words}.", line=number, words=quoted(typed))
            )
    if sum(bool(message.said) for message in messages) < max(2, len(messages) * 2 / 3):
        return None
    return gathered(tr("Who wrote in the chat"), [*notes, *_writers(messages)])


def _writers(messages: list[_Message]) -> Iterator[PersonOrNote]:
    """Each writer once. Whoever changes their mind is taken at their last word."""
    writers: dict[str, Person] = {}
    first_names = {message.who.partition(" ")[0] for message in messages}
    for message in messages:
        first, subject = message.who not in writers, message.said.partition(" ")[0]
        of_another = subject in first_names and not message.who.startswith(subject)
        said = "" if of_another or message.said.endswith(("?", "？")) else message.said
        declines = replies.declines(said) if first else replies.surely_declines(said)
        if first or declines or replies.coming(said):
            writers[message.who] = Person(message.line, message.who, (message.said,), declines)
    for person in writers.values():
        yield person if could_be_a_name(person.name) else left_out(person.line, person.name)
