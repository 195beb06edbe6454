"""`python -m tests.languages.catalogues [CODE...]` brings catalogues up to date with the source.

A code that has none yet gets a new one. Without a code, it does them all.
"""

import re
import sys
from copy import deepcopy
from functools import cache
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from moderator.language.catalogues import FOLDER
from tests.running import ROOT

MARKS = {"tr": None, "line": None, "tr_as": ((1, "c"), 2), "plural": (1, 2), "by_number": (1, 2)}
NAMELESS = re.compile(r"\{\d*[:!}]")
NOTICE = """\
# Grand Emperor's wordings. docs/languages.md says how to change or add a language.
# The translations are model-made, and no native speaker has checked them."""


def sources():
    python = [path for top in ("games", "moderator", "storage") for path in (ROOT / top).rglob("*.py")]
    pages = [path for path in (ROOT / "assets").rglob("*") if path.suffix in (".html", ".svg")]
    return sorted(python + pages)


def marked():
    """Every wording in the source, untranslated. It is a copy, as `Catalog.update` shares its messages."""
    return deepcopy(_extracted())


@cache
def _extracted():
    template = Catalog()
    for path in sources():
        method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        for _, english, notes, context in extract_from_file(
            method, path, MARKS, ["Translators:"], {"silent": "false"}, strip_comment_tags=True
        ):
            place = (path.relative_to(ROOT).as_posix(), None)
            template.add(english, locations=[place], auto_comments=notes, context=context)
    return template


def read(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def head_of(code):
    return (FOLDER / f"{code}.po").read_text("utf-8").partition("\n\n")[0]


def places(wording):
    """The values that it takes, and its tags."""
    # A language may leave out the commas of a large number.
    values = {
        (field, shape.strip(",")) for _, field, shape, _ in Formatter().parse(wording) if field is not None
    }
    return values | set(re.findall(r"</?\w+>", wording))


def faults(catalogue):
    """What keeps a catalogue from being whole and current, as one line each."""
    wanted, held = ({(m.id, m.context): m for m in each if m.id} for each in (marked(), catalogue))
    yield from (f"no longer in the source: {key[0]!r}" for key in held.keys() - wanted.keys())
    yield from (f"missing: {key[0]!r}" for key in wanted.keys() - held.keys())
    yield from (f"a placeholder with no name: {key[0]!r}" for key in wanted if NAMELESS.search(str(key[0])))
    for message in held.values():
        forms = message.string if message.pluralizable else [message.string]
        english = places(message.id[-1] if message.pluralizable else message.id)
        # Where a form stands for one number alone, it may spell that number out.
        optional = {("n", "")} if message.pluralizable else set()
        if message.fuzzy or not all(forms) or len(forms) != (catalogue.num_plurals if optional else 1):
            yield f"not translated: {message.id!r}"
            continue
        try:
            if any(places(form) - optional != english - optional for form in forms):
                yield f"other placeholders: {message.id!r}"
        except ValueError:
            yield f"a stray brace: {message.id!r}"


def tidy(code):
    """As browsers write it, since the file's name is matched against theirs."""
    try:
        return str(Locale.parse(code.replace("-", "_"))).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{code!r} is no language's code. Give one such as it or pt-PT.")


def new_head(code):
    locale = Catalog(code.replace("-", "_"))
    name = locale.locale.display_name
    fields = {
        "Language": locale.locale_identifier,
        "Plural-Forms": locale.plural_forms,
        "Content-Type": "text/plain; charset=utf-8",
        "X-Name": name[0].upper() + name[1:],
        "X-Piper-Voice": "",
        "X-Espeak-Voice": "",
    }
    return "\n".join([NOTICE, 'msgid ""', 'msgstr ""', *(f'"{k}: {v}\\n"' for k, v in fields.items())])


def write(code, catalogue):
    """Babel would drop our own fields from the head, so that is kept as it was."""
    head = head_of(code).encode()
    for message in catalogue:
        message.flags &= {"fuzzy"}
    with (FOLDER / f"{code}.po").open("wb") as file:
        file.write(head + b"\n\n")
        write_po(file, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)


def update(code):
    if not (path := FOLDER / f"{code}.po").exists():
        path.write_text(new_head(code) + "\n\n", "utf-8")
    catalogue = read(code)
    catalogue.update(marked(), no_fuzzy_matching=True)
    write(code, catalogue)
    left = list(faults(catalogue))
    print(f"{path.name}: {len(catalogue)} wordings, {len(left)} to do", *left[:10], sep="\n  ")


if __name__ == "__main__":
    for code in [*map(tidy, sys.argv[1:])] or sorted(path.stem for path in FOLDER.glob("*.po")):
        update(code)
