import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from games.refusal import Refusal
from moderator.cli.commands import app
from moderator.guests.lists import LARGEST_FILE, read_file, read_text
from tests.moderator.guests.lists.results import playing
from tests.seeding import TWENTY

THREE = ("Ana", "Zoë", "José")
FULL = ("Ana Díaz", "Zoë Hart", "José Silva")


def clear(found):
    assert not found.question
    return found.readings[0]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("between", [", ", ",\n\n", "\r\n", "\r", ";", "\t", "、"])
def test_twenty_pasted_names_are_twenty_as_typed(between):
    assert playing(clear(read_text("\ufeff" + between.join(TWENTY) + between))) == TWENTY


@pytest.mark.parametrize("width", [3, 4, 5])
def test_a_run_of_commas_may_wrap_over_lines(width):
    lines = [", ".join(TWENTY[start : start + width]) for start in range(0, 20, width)]
    assert playing(clear(read_text("\n".join(lines)))) == TWENTY


@pytest.mark.parametrize(
    "text",
    [
        "1. Ana\n2. Zoë\n3. José\n4.\n5.",
        "Saturday at ours\n1) Ana\n2) Zoë\nJosé",
        "1.\u2060 \u2060Ana\n2.\u2060 \u2060Zoë\n3.\u2060 \u2060José",
        "1 Ana\n2 Zoë\n3 José",
        "1 - Ana\n2 - Zoë\n3 - José",
        "1.\tAna\n2.\tZoë\n3.\tJosé",
        "1. Ana 2. Zoë 3. José",
        "Who's in:\n- Ana\n* Zoë\n• José",
        "- [x] Ana\n- [ ] Zoë\n- [x] José",
        "1️⃣ Ana\n2️⃣ Zoë\n3️⃣ José",
        "Ana, Zoë and José",
        "```text\nAna\n\x1b[32mZoë\x1b[0m\nJosé\n```",
        "Ana; Zoë, and José",
        "Guests: Ana, Zoë, José",
        "Guest list\n\nNAME\nAna\nZoë\nJosé",
        "\tAna\n\tZoë\n\tJosé\t",
    ],
)
def test_a_list_from_a_chat_gives_the_names_alone(text):
    assert playing(clear(read_text(text))) == THREE


@pytest.mark.parametrize(
    "name",
    [
        "50 Cent",
        "Christopher Guest",
        "Guest 2",
        "Player 1",
        "Mary-Jane O'Neil",
        'Bo "Buzz" Li',
        "Ana & Ben",
        "Nam",
        "Totally Tom",
    ],
)
def test_a_name_is_not_taken_for_a_bullet_or_a_header(name):
    assert playing(clear(read_text(f"{name}\nAna\nZoë"))) == (name, "Ana", "Zoë")


@pytest.mark.parametrize(
    "heading",
    [
        "Name",
        "NAME",
        " guest_name ",
        "Full Name",
        "Who",
        "Player",
        "What's your name?",
        "Attendee(s)",
        "Nombre",
        "姓名",
        "名前",
        "氏名",
        "お名前",
        "Name on badge",
        "Convidado",
    ],
)
@pytest.mark.parametrize("sign", [",", ";", "\t"])
def test_a_name_column_in_any_wording_is_found_under_a_title(heading, sign):
    rows = [["Winter party", "", ""], ["", "", ""], ["No.", heading, "Email"]]
    rows += [[str(number), name, "a@example.org"] for number, name in enumerate(THREE)]
    rows.insert(4, ["", "", ""])
    reading = clear(read_file("list.csv", "\r\n".join(map(sign.join, rows)).encode()))
    assert playing(reading) == THREE
    assert "Winter party" in reading.notes[0]


@pytest.mark.parametrize("heading", ["名前", "氏名", "お名前", "お名前(必須)"])
def test_a_japanese_heading_is_no_guest_and_picks_its_column(heading):
    for text in (f"{heading}\n山田\n佐藤\n", f"所属,{heading}\n営業,山田\n開発,佐藤\n"):
        assert playing(clear(read_file("list.csv", text.encode()))) == ("山田", "佐藤")


@pytest.mark.parametrize(
    "header", ["Last name,First name", "SURNAME,Name", "Name,Vorname", "Nom,Prénom", "lastName,firstName"]
)
def test_first_and_last_names_apart_are_joined(header):
    text = f"{header},Diet\nDíaz,Ana,vegan\nHart,Zoë,\nSilva,José,no nuts\n"
    assert playing(clear(read_file("list.csv", text.encode()))) == FULL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_excel_or_notepad_saves_it_is_not_garbled(encoding):
    reading = clear(
        read_file(
            "list.csv", 'sep=;\r\nName;Note\r\nAna;"a, b\r\nc"\r\nZoë;\r\nJosé;x, y, z\r\n'.encode(encoding)
        )
    )
    assert playing(reading) == THREE
    assert any("not UTF-8" in note for note in reading.notes) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (("Élodie Jürgen ✅", "Ana ★"), "utf-8"),
        (("Zoë ✅", "Bo ✅"), "utf-8"),
        (("José Núñez", "Zoë Hart", "Ana"), "cp1252"),
        (("Åsa Núñez",), "cp1252"),
        (("Ana", "Ben"), "cp1252"),
    ],
)
def test_a_short_list_full_of_accents_or_ticks_is_not_taken_for_noise(names, encoding):
    reading = clear(read_file("list.txt", "\r\n".join(names).encode(encoding)))
    assert playing(reading) == names
    assert bool(reading.notes) == (encoding == "cp1252" and not "".join(names).isascii())


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xed", b"\xc0"]), st.binary(max_size=12))
def test_any_bytes_give_names_that_can_be_saved_or_a_refusal(start, rest):
    with suppress(Refusal):
        for reading in read_file("list.txt", start + rest).readings:
            assert all(name.encode() for name in playing(reading))


def test_one_column_headed_name_needs_no_note():
    reading = clear(read_file("list.csv", b"Name\nAna\nBen\n"))
    assert (playing(reading), reading.notes) == (("Ana", "Ben"), ())


def test_a_list_from_an_old_mac_keeps_its_accents():
    assert playing(clear(read_file("list.csv", "Zoë\rJosé\r".encode("mac_roman")))) == ("Zoë", "José")


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (("Łucja Wąsik", "Michał Żak", "Paweł Śliwa"), "cp1250"),
        (("Jędrzej", "Małgorzata"), "cp1250"),
        (("Дмитрий", "Анна", "Ольга"), "cp1251"),
        (("山田 太郎", "髙橋 花子", "さくら"), "cp932"),
        (("João Gonçalves", "Conceição", "Inês"), "cp1252"),
    ],
)
def test_a_list_keeps_the_letters_of_the_windows_that_saved_it(names, encoding):
    reading = clear(read_file("list.csv", "\r\n".join(names).encode(encoding)))
    assert playing(reading) == names
    assert "If any letters look wrong" in reading.notes[0]


@given(
    st.lists(st.sampled_from(TWENTY), min_size=1, unique=True),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_mix_of_scripts_in_unicode_comes_through(names, encoding):
    assert playing(clear(read_file("list.txt", "\n".join(names).encode(encoding)))) == tuple(names)


def test_every_row_that_is_left_out_is_named():
    reading = clear(read_text('Name,Paid\n"Díaz, Ana",5\n,7\n#REF!,1\nZoë,5\nTotal,18'))
    assert playing(reading) == ("Díaz, Ana", "Zoë")
    assert [note.split()[1] for note in reading.notes] == ["3", "4", "6"]


def test_a_quote_that_is_never_closed_swallows_nobody():
    assert playing(clear(read_text('Ana\n"Zoë\nJosé'))) == ("Ana", '"Zoë', "José")


def test_without_a_header_the_one_column_of_names_is_taken():
    assert (
        playing(clear(read_text("Ana,a@example.org,yes\nZoë,z@example.org,no\nJosé,j@example.org,yes")))
        == THREE
    )


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Díaz, Ana\nHart, Zoë\nSilva, José", FULL),
        ("Guest,Friend\nAna,Bo\nZoë,Li\nJosé,Al", THREE),
    ],
)
def test_an_unclear_column_is_asked_about_and_the_right_answer_is_on_offer(text, wanted):
    found = read_text(text)
    assert found.question
    assert wanted in [playing(reading) for reading in found.readings]


def test_a_workbook_is_read_from_the_sheet_that_has_the_names():
    guests = [
        ["Winter party"],
        [],
        [None, "#", "First name", "Last name"],
        *([None, 1, *name.split()] for name in FULL),
    ]
    reading = clear(read_file("list.xlsx", workbook(Shopping=[["Crisps", 3], ["Lemons", 4]], Guests=guests)))
    assert playing(reading) == FULL
    assert reading.notes[0] == "Only the sheet “Guests” was read."


def zipped(content, name="content.xml"):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "No names"),
        (b"Name,Email\n", "No names"),
        (b"Email\nana@example.org\nben@example.org\n", "No names"),
        (b"x" * (LARGEST_FILE + 1), "2 MB at most"),
        (b"Ana\n" * 2001, "2,000 rows at most"),
        (b"Ana," * 600, "500 cells at most"),
        (b"\xd0\xcf\x11\xe0\0", "not plain text"),
        (b"{\\rtf1 Ana}", "not plain text"),
        (zipped("Ana")[:-9], "cut short or damaged"),
        (zipped("Ana\n" * 600_000, "_chat.txt"), "2 MB at most"),
        (b"%PDF-1.4", "not plain text"),
        ("Ana\nBen".encode("utf-16")[:-1], "cut short or damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not plain text"),
        (zipped("<a/>"), "not an Excel workbook"),
        (zipped(" " * 21_000_000), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_gets_a_message_that_names_the_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_file("list", content)


@given(
    st.lists(
        st.sampled_from([*',;\t\n"-:', "Name", "Last", "Ana", "1.", "yes", " ", "\0", "sep=", " and "])
    ).map("".join)
)
def test_any_text_gives_names_or_a_refusal(text):
    with suppress(Refusal):
        assert all(playing(reading) and all(playing(reading)) for reading in read_text(text).readings)


def test_the_command_lists_the_choices_and_then_takes_one(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("Guest,Friend\nAna,Bo\nZoë,Li\n", "utf-8")
    asked = CliRunner().invoke(app, ["guests", str(file)])
    assert (asked.exit_code, asked.stdout) == (1, "")
    assert "--column 'Friend', which starts with 'Bo'" in asked.stderr
    answered = CliRunner(charset="ascii").invoke(app, ["guests", str(file), "--column", "guest"])
    assert answered.stdout_bytes == "Ana\nZoë\n".encode()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana\nBen\nCleo + 2 guests\nDev", ("Ana", "Ben", "Cleo + 2 guests", "Dev")),
        ("Ana\nBen\nFriend\nDev", ("Ana", "Ben", "Friend", "Dev")),
        ("Ana\nBen\nMaybe:\nDev", ("Ana", "Ben", "Dev")),
        ("Ana, Ben, Cleo and guest", ("Ana", "Ben", "Cleo", "guest")),
        ("Ana, Ben, guest\nCleo, Dev", ("Ana", "Ben", "guest", "Cleo", "Dev")),
        ("First,Last\nJun,No\nAlice,True\nAna,Díaz", ("Jun No", "Alice True", "Ana Díaz")),
    ],
)
def test_a_word_that_could_head_a_list_costs_no_guest_their_place(text, names):
    assert playing(clear(read_text(text))) == names


def test_a_line_that_was_taken_for_a_title_can_be_had_back():
    assert playing(read_text("Ana\n- Ben\n- Cleo").readings[-1]) == ("Ana", "Ben", "Cleo")
