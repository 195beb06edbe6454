"""Words for people to read or hear. Each sentence stays whole, apart from its names and numbers.

A `Text` is its English as a string, and remembers what it was made of. The surface that shows or says it
asks for it in its own language. Splicing or slicing one leaves plain English, so make a new one instead.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

_STOPS = (".", "!", "?", "…", "。")


class Message(NamedTuple):
    """What a catalogue knows a wording by."""

    english: str
    plural: str = ""
    number: int = 1
    context: str = ""


class Language:
    """English, as the source has it. Other languages look each wording up."""

    code = "en"

    def wording(self, message: Message) -> str:
        return message.plural if message.plural and message.number != 1 else message.english

    def say(self, words: object, kind: Callable[[str], str] = str) -> str:
        """A `Text` in this language. Anything else, such as a guest's name, is left as it is.

        `kind` makes the type of string that is filled in, so a page can have its values escaped.
        """
        if isinstance(words, tuple | list):
            words = listed(words)
        if not isinstance(words, Text):
            return kind(words if isinstance(words, str) else str(words))
        if self is ENGLISH and kind is str:
            return words
        return self.word(words.message, words.slots, kind)

    def word(self, message: Message, slots: Mapping[str, object], kind: Callable[[str], str] = str) -> str:
        wording = kind(self.wording(message))
        if not slots:
            return wording

        def filled(value: object) -> object:
            return value if isinstance(value, int | float) else self.say(value, kind)

        values = {key: filled(value) for key, value in slots.items()}
        said = wording.replace("}.", "}\0").format(**values)
        # The full stop of "Sam Jnr." ends the sentence too.
        for stop in _STOPS if "\0" in said else ():
            said = said.replace(f"{stop}\0", stop)
        return said.replace("\0", ".")


ENGLISH = Language()


class Text(str):
    """Without any values it is a bare wording, whose braces stay for `fill`."""

    message: Message
    slots: Mapping[str, object]

    def __str__(self) -> str:
        """Itself, so that the text of an error can still be translated."""
        return self


def tr(english: str, /, **slots: object) -> str:
    """Marks a wording for translation. Each placeholder is named for what it holds, as `{winner}` is.

    A value may be a name, a number, a `Text` or a list of them.
    """
    return _text(Message(english), slots)


def tr_as(context: str, english: str, /, **slots: object) -> str:
    """For a word that has several meanings, such as "Back"."""
    return _text(Message(english, context=context), slots)


def plural(one: str, many: str, number: int, /, **slots: object) -> str:
    """The number is `{n}`. Each language has its own rule for which wording it takes."""
    return _text(Message(one, many, number), {"n": number, **slots})


def by_number(one: str, many: str) -> str:
    """A bare wording, for `fill` to give its `{n}`."""
    return _text(Message(one, many, 0), {})


def fill(wording: str, /, **slots: object) -> str:
    """A wording that was marked elsewhere, with its values."""
    if isinstance(wording, Text):
        message, slots = wording.message, {**wording.slots, **slots}
        if isinstance(number := slots.get("n"), int):
            message = message._replace(number=number)
        return _text(message, slots)
    return _text(Message(wording), slots)


def listed(items: Sequence[str]) -> str:
    """`Ana`, `Ana and Ben`, `Ana, Ben and Cleo`."""
    if len(items) < 2:
        return items[0] if items else ""
    head = _chained(items[:-1], lambda a, b: tr_as("between names in a list", "{one}, {next}", one=a, next=b))
    return tr_as("before the last name in a list", "{others} and {last}", others=head, last=items[-1])


def either_of(items: Sequence[str]) -> str:
    """`Ana`, `Ana or Ben`, `Ana or Ben or Cleo`."""
    return (
        _chained(items, lambda a, b: tr_as("between alternatives", "{one} or {other}", one=a, other=b))
        if items
        else ""
    )


def joined(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    said = [each for each in sentences if each]
    return (
        _chained(
            said,
            lambda a, b: tr_as(
                "between sentences", "{sentence} {next_sentence}", sentence=a, next_sentence=b
            ),
        )
        if said
        else ""
    )


def _chained(items: Sequence[str], link: Callable[[str, str], str]) -> str:
    """By halves, so that two hundred names do not nest two hundred deep."""
    half = len(items) // 2
    return link(_chained(items[:half], link), _chained(items[half:], link)) if half else items[0]


def _text(message: Message, slots: Mapping[str, object]) -> Text:
    text = Text(ENGLISH.word(message, slots))
    text.message, text.slots = message, slots
    return text
