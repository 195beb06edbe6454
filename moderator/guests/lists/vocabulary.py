"""The words by which a list is understood. Each catalogue has its own, and a list may be in any of them."""

import re
import unicodedata
from functools import cached_property, partial

from games.text import tr_as
from moderator.language import known, language_called

_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'’]")


def plain(words: str) -> str:
    """Without capitals, accents or punctuation."""
    bare = _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", words[:300]).casefold())
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))


class Phrases:
    """Phrases between commas. A word's alternatives stand between slashes: "cannot/won't come"."""

    def __init__(self, wording: str, space: str = " ") -> None:
        self._wording, self._space = wording, space

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Blocks while every catalogue is loaded."""
        everywhere = ",".join(language_called(code).say(self._wording) for code in known())
        phrases = (
            self._space.join(f"(?:{'|'.join(map(plain, word.split('/')))})" for word in phrase.split())
            for phrase in sorted(everywhere.split(","), key=len, reverse=True)
        )
        # Not \b, as Japanese has no spaces between its words.
        return re.compile(f"(?<![a-z])(?:{'|'.join(filter(None, phrases))})(?![a-z])")

    def include(self, words: str) -> bool:
        return bool(self._pattern.fullmatch(plain(words)))

    def occur_in(self, words: str) -> bool:
        return bool(self._pattern.search(plain(words)))

    def split(self, words: str) -> list[str]:
        return self._pattern.split(plain(words))

    def taken_from(self, words: str) -> str:
        return plain(" ".join(self.split(words)))


_Heading = partial(Phrases, space=" ?")  # As in "lastName".
NAME = _Heading(tr_as("list: heads names", "name/names, full/display name, name surname, first last name"))
FIRST_NAME = _Heading(tr_as("list: heads first names", "first/given, first/given/christian/fore/f name"))
LAST_NAME = _Heading(tr_as("list: heads last names", "last/family, last/family/sur/l name/names"))
PERSON = Phrases(tr_as("list: heads a guest", "guest/player/attendee/participant/invitee/person/friend/who"))
PEOPLE = Phrases(tr_as("list: heads several", "names/guests/players/attendees/participants/people/members"))
COMPANION = Phrases(tr_as("list: heads a plus-one", "plus one/ones, partner/partners/spouse, other guest"))
OTHER = Phrases(tr_as("list: heads other things", "email/phone/note/notes/table/paid/payment/bring/car/kids"))
FILLER = Phrases(tr_as("list: idle in a heading", "the/your/of/s/what/whats/is/are/and/list/attending"))
TITLE = Phrases(tr_as("list: a word in its title", "list/guestlist/guests/party/game/games/birthday"))
RECIPIENTS = Phrases(tr_as("list: a mail's field", "to/cc/bcc/from/required/optional/attendees/guests"))
AND = Phrases(tr_as("list: between two names", "and"))
BUT = Phrases(tr_as("list: between a reply and its reservation", "but"))
LATE = Phrases(tr_as("list: makes a no mean only late", "before/until/till/til, on time"))
YES = Phrases(tr_as("list: a whole yes", "yes/yep/y/true/1/in/me, I'm in, me too"))
NO = Phrases(tr_as("list: a whole no", "no/nope/n/false/0/out/can't/reserves/subs, I'm out, no thanks/sorry"))
ASKS = Phrases(
    tr_as(
        "list: part of the heading of replies",
        "rsvp/attend/attending/attendance/come/coming/going/join/joining/playing/status, make it, be there, "
        "reply/replies/response/answer/confirmed/accepted",
    )
)
ACCEPTS = Phrases(
    tr_as(
        "list: part of a yes or a maybe",
        "accepts/accepted/approved/confirmed/attending/going/coming/invited/pending/maybe/maybes/tentative, "
        "count me in, be there, no reply/response/answer",
    )
)
DECLINES = Phrases(
    tr_as(
        "list: part of a no, or of a waiting list's heading",
        "decline/declines/declined/regrets/cancelled/canceled/refunded/rejected/apologies, count me out, "
        "not/cannot/can't/won't attend/attending/come/coming/go/going/join/joining/make, not this time, "
        "not/cannot/can't/won't be there/attending/coming/joining/able, "
        "not able to, unable to, drop/dropped/dropping out, "
        "waiting/wait/reserve list, waitlist/waitlisted/standby",
    )
)
