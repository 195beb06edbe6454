"""Lists of each kind that hosts have, in the forms that their tools give. The people are made up."""

import io
import json
import quopri
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from games.refusal import Refusal
from moderator.cli.commands import app
from moderator.guests.lists import read_file, read_text
from tests.moderator.guests.lists.results import playing, sitting_out

LISTS = Path(__file__).parent / "lists"
ANA, ZOE, JOSE = THREE = ("Ana Díaz", "Zoë Hart", "José Silva")


def read(text, name="list.txt"):
    found = read_file(name, text.encode())
    assert not found.question
    return found.readings[0]


@pytest.mark.parametrize(("file", "names"), json.loads((LISTS / "expected.json").read_bytes()).items())
def test_each_sample_gives_its_names(file, names):
    assert CliRunner().invoke(app, ["guests", str(LISTS / file)]).stdout.splitlines() == names


@pytest.mark.parametrize(
    "first", ["Christian,Weber", "Gary,Player", "Christopher,Guest", "Rupert,Friend", "Sam,L", "James,Last"]
)
def test_a_sheet_with_no_header_loses_nobody(first):
    found = read_file("list.csv", f"{first}\nAna,Ruiz\nDev,Patel".encode())
    assert "With no header" in found.question
    assert playing(found.readings[0]) == (first.replace(",", " "), "Ana Ruiz", "Dev Patel")


def card(*lines, version="3.0"):
    return "\r\n".join(["BEGIN:VCARD", f"VERSION:{version}", *lines, "END:VCARD", ""])


def printable(name):
    return quopri.encodestring(name.encode()).decode()


CARDS = [
    card("PRODID:-//Apple Inc.//iPhone OS 17//EN", "N:Díaz;Ana;;;", "FN:Ana Díaz", "item1.TEL;type=pref:1")
    + card("N:Hart;Zoë;;;", "PHOTO;ENCODING=b;TYPE=JPEG:AAAA", " BBBB", " CC==")
    + card("FN:José", "  Silva", "NOTE:Ask about\\nN:othing", version="4.0"),
    card(f"FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:{printable(ANA)}", "TEL;CELL:1", version="2.1")
    + card("N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Hart;=5A=6F=", "=C3=AB;;;", version="2.1")
    + card("FN:José Silva", "PHOTO;ENCODING=BASE64;JPEG:AAAA", "", version="2.1"),
    (card("FN:Ana Díaz") + card("ORG:Taxis") + card("fn:Zoë Hart") + card("FN:José Silva")),
    card("fn;quoted-printable:Ana D=C3=ADaz", version="2.1").lower().replace("ana d", "Ana D")
    + card("FN;CHARSET=ISO-8859-1;ENCODING=QUOTED-PRINTABLE:Zo=EB Hart", version="2.1")
    + card("FN;CHARSET=UTF-8:José Silva", "this line is damaged"),
]
MAILS = [
    'Ana Díaz <a@example.org>, "Zoë Hart" <z@example.org>, José Silva <j@example.org>,',
    "To: 'Ana Díaz' <a@example.org>; bo@example.org; Zoë Hart\nCc: José Silva <j@example.org>",
    "From: Ana Díaz <a@example.org>\nDate: 1 March 2026\n"
    "To: =?UTF-8?Q?Zo=C3=AB_Hart?= <z@example.org>, José\n"
    " Silva <j@example.org>, Ana Díaz <A@example.org>\nSubject: Games, again\n\nHello all\nSee you there",
    "1. Ana Díaz <a@example.org>\n2. Zoë Hart <z@example.org>\n3. José Silva <j@example.org>",
    "Ana Díaz (a@example.org)\nZoë Hart - z@example.org\nJosé Silva +44 7700 900001",
]
CHATS = [
    "01/03/2026, 17:59 - Messages and calls are end-to-end encrypted.\n01/03/2026, 18:00 - Ana Díaz: in\n"
    "01/03/2026, 18:01 - Zoë Hart: yes, at 7:30\nand with crisps\n01/03/2026, 18:02 - José Silva: can't wait",
    "\u200e[3/1/26, 6:00:01\u202fPM] Ana Díaz: in\n[3/1/26, 6:01:00\u202fPM] ~\u202fZoë Hart: no problem\n"
    "[3/1/26, 6:02:00\u202fPM] +44 7700 900001: me\n[3/1/26, 6:03:00\u202fPM] José Silva: me\n"
    "[3/1/26, 6:04:00\u202fPM] Ana Díaz: no",
    "[18:00, 01.03.2026] Ana Díaz: ja\n[18:01, 01.03.2026] Zoë Hart: ja\n[18:02, 01.03.2026] José Silva: ja",
    "Ana Díaz, [01.03.2026 18:00]\nin\n\nZoë Hart, [01.03.2026 18:01]\nme\n\n"
    "José Silva, [01.03.2026 18:02]\nme",
    "Ana Díaz — Today at 18:00\nin\nZoë Hart — Yesterday at 6:01 PM\nme\nJosé Silva — 01/03/2026 18:02\nme",
    "Ana Díaz  6:00 PM\nI'm in\nZoë Hart  [6:01 PM]\nsame\nJosé Silva  6:02 PM\nyes",
    "[03.05.25, 18:00:10] Spieletreff: \u200eNachrichten sind verschlüsselt.\n"
    "[03.05.25, 18:01:00] Ana Díaz: Wer kann nicht?\n"
    "\u200e[03.05.25, 18:02:00] Ana Díaz: \u200eBild weggelassen\n"
    "[03.05.25, 18:03:00] Zoë Hart: ich\n[03.05.25, 18:04:00] José Silva: bin dabei",
    "03/05/2025 à 18:00 - Ana Díaz : oui\n03/05/2025 à 18:01 - Zoë Hart : moi\n"
    "03/05/2025 à 18:02 - José Silva : oui",
    "Ana Díaz — Heute um 18:00\nja\nZoë Hart — Gestern um 18:01\nich\nJosé Silva — 01.03.2026 18:02\nich",
]
SHEETS = [
    "Id,Start time,Email,Name,Your name\n" + "".join(f"1,3/1/26,anonymous,,{name}\n" for name in THREE),
    "ID,E-Mail,Name,Name1\n" + "".join(f"1,anonym,anonym,{name}\n" for name in THREE),
    "ID,Email,Name,Name2\n" + "".join(f"1,a@example.org,{name},{name}\n" for name in THREE),
    "Time,Player 1,Player 2\n18:00,Ana Díaz,Zoë Hart\n18:05,José Silva,\n",
    "First name 1,Last name 1,First name 2,Last name 2\nAna,Díaz,Zoë,Hart\nJosé,Silva,,\n",
    "Name,Bringing a plus one?,Plus one's name,Partner's diet\nAna Díaz,Yes,Zoë Hart,Vegan\n"
    "José Silva,No,N/A,\n",
    "First name,Last name,Partner first name,Partner last name\nAna,Díaz,Zoë,Hart\nJosé,Silva,,\n",
    'Timestamp,What are the names of people attending?\n1/3/26,"Ana Díaz, Zoë Hart and José Silva"\n',
    "Name,Is Plus One Of\nAna Díaz / Zoë Hart,\nJosé Silva,Ana Díaz\n",
    "Name,Begleitung,Zusage\nAna Díaz,Zoë Hart,Ja\nJosé Silva,Nein,Ja",
    "Name,Plus one\nAna Díaz,Zoë Hart\nJosé Silva,No\n,No\n,Yes",
    "Name,RSVP\nAna Díaz,Yes but won't be there until 9\nZoë Hart,I won't be late\n"
    "José Silva,ja aber kann nicht früh",
    "Ana Díaz;Ja\nZoë Hart;Ja\nJosé Silva;Ja",
    "Name,Table\nAna Díaz & Zoë Hart,1\nJosé Silva,2\n",
    'Names,Table\n"Ana Díaz; Zoë Hart\r\nJosé Silva\n",1\n',
    "Name,Paid,Coming by car?,RSVP\nAna Díaz,no,no,No reply\nZoë Hart,no,yes,Maybe\nJosé Silva,yes,no,\n",
    "| Name | Table |\n|---|---|\n| Ana Díaz | 1 |\n| Zoë Hart | 1 |\n| José Silva | 2 |",
]


@pytest.mark.parametrize("text", CARDS + MAILS + CHATS + SHEETS)
def test_other_lists_of_each_kind_give_their_people(text):
    reading = read(text, "list.csv" if text in SHEETS else "list.txt")
    assert (playing(reading), sitting_out(reading)) == (THREE, ())


@pytest.mark.parametrize(
    "text",
    [
        'Name,Table\nAna Díaz,1\n"Roca, Inés",2\n',
        'Names,Table\nAna Díaz,1\n"Roca, Inés",2\n',
        "Ana Díaz\nRoca, Inés",
        "Ana Díaz; Roca, Inés",
        'Ana Díaz <a@example.org>, "Roca, Inés" <i@example.org>',
        "Ana Díaz <a@example.org>; Roca, Inés <i@example.org>",
        card("FN:Ana Díaz") + card("FN:Roca\\, Inés"),
    ],
)
def test_a_name_with_its_surname_first_stays_one_person(text):
    assert playing(read(text)) == (ANA, "Roca, Inés")


@pytest.mark.parametrize("end", ["\r", "  \n"])
def test_contact_cards_may_be_pasted_with_other_line_ends(end):
    assert playing(read((card("N:Díaz;Ana") + "  \r\n" + card("FN:Bo")).replace("\r\n", end))) == (ANA, "Bo")


def test_a_name_typed_alone_with_a_comma_can_be_had_as_one_person():
    assert playing(read_text("Roca, Inés").readings[1]) == ("Roca, Inés",)


def test_an_initial_or_a_companion_in_brackets_is_no_reply():
    names = ("Sam (N)", "Sam (Y)", "Ana (coming with Ben)")
    assert playing(read_text("\n".join(names)).readings[0]) == names


def test_two_surnames_first_stay_one_person_among_others_like_it():
    names = ("Roca, Inés", "García López, María José", "King, Martin, Jr.")
    assert playing(read("Name,Table\n" + "".join(f'"{name}",1\n' for name in names))) == names


@pytest.mark.parametrize(
    "text",
    [
        "Name,Status\nAna Díaz,Going\nZoë Hart,Can't Go\nJosé Silva,Maybe",
        'Your name,Can you attend?\nAna Díaz,"Yes, I\'ll be there"\n'
        'Zoë Hart,"Sorry, can’t make it"\nJosé Silva,',
        "Name\tAttendance\tResponse\nAna Díaz\tRequired\tAccepted\nZoë Hart\tOptional\tDeclined\n"
        "José Silva\tRequired\tNone",
        "RSVP,First name,Last name\nTRUE,Ana,Díaz\nFALSE,Zoë,Hart\nTRUE,José,Silva",
        "Guest 1,Guest 1 coming?,Guest 2,Guest 2 coming?\nAna Díaz,Yes,Zoë Hart,No\nJosé Silva,Yes,,",
        "Name,Saturday\nAna Díaz,Joyfully accepts\nZoë Hart,Regretfully declines\nJosé Silva,Attending",
        "Name,Coming?\nAna Díaz,Yes\nZoë Hart,Yes\nJosé Silva,Yes\nZoë Hart,No",
        "Ana Díaz,accepted\nZoë Hart,declined\nJosé Silva,accepted",
        "Ana Díaz - yes\nZoë Hart (can't make it)\nJosé Silva: maybe",
        "*Games night* 🎲\nSaturday, 7:30\nAdd your name:\n1. Ana Díaz\n2. José Silva\n"
        "Reserves\n1. Zoë Hart\n\nBring snacks",
        "1. Ana Díaz\n2. José Silva\nNachrücker\n1. Zoë Hart",
        "Saturday games\nAna Díaz\nJosé Silva\n\nWaitlist (1)\nZoë Hart",
        "Ana Díaz\nJosé Silva\nListe d’attente\nZoë Hart",
        "Tak\nAna Díaz\nJosé Silva\nNie\nZoë Hart",
        "Name;Antwort\nAna Díaz;Ja\nZoë Hart;Nein\nJosé Silva;Mal sehen",
        "Zeitstempel,Wie heißt du?,Kommst du?\n1,Ana Díaz,Bin dabei\n"
        "2,Zoë Hart,Ich komme leider nicht\n3,José Silva,",
        "Imię;Nazwisko;Obecność\nAna;Díaz;Tak\nZoë;Hart;Nie mogę\nJosé;Silva;Nie wiem",
        "Nombre,Apellidos,¿Asistirás?\nAna,Díaz,Sí\nZoë,Hart,No puedo\nJosé,Silva,No sé",
        "Nom;Prénom;Présence\nDíaz;Ana;Oui\nHart;Zoë;Je ne viens pas\nSilva;José;Peut-être",
        "Qual é o seu nome?,Você vai?\nAna Díaz,Vou\nZoë Hart,Não vou\nJosé Silva,Talvez",
        "お名前,出欠\nAna Díaz,参加\nZoë Hart,不参加\nJosé Silva,未定",
        "氏名,参加\nAna Díaz,○\nZoë Hart,×\nJosé Silva,△",
        "Name,Joining for dinner?,RSVP\nAna Díaz,No,Yes\nZoë Hart,Yes,No\nJosé Silva,No,Yes",
        "Name,Spielst du mit?\nAna Díaz,Ja\nZoë Hart,Nein\nJosé Silva,Ja",
        "Name,RSVP by 5 May\nAna Díaz,Yes\nZoë Hart,I won't be there\nJosé Silva,Yes",
        "Name,Status\nAna Díaz,approved\nZoë Hart,waitlist\nJosé Silva,approved",
        "Going: Ana Díaz, José Silva\nNot going: Zoë Hart",
        "Can't come:\n- Zoë Hart\n\nComing:\n- Ana Díaz\n- José Silva",
        "[01/03, 18:00] Ana Díaz: in\n[01/03, 18:01] Zoë Hart: in\n"
        "[01/03, 18:02] José Silva: yes, Bo can't come\n"
        "[01/03, 19:00] Zoë Hart: sorry, I can't make it after all",
        "Name,Coming?\nAna Díaz,Can't make it before 8\n"
        "Zoë Hart,Can't make it\nJosé Silva,No puedo hasta las 9",
        "[01/03, 18:00] Ana Díaz: Zoë can't come\n[01/03, 18:01] Zoë Hart: José, I can't come\n"
        "[01/03, 18:02] José Silva: I won't be there until nine",
    ],
)
def test_whoever_declined_is_kept_apart_with_the_reason(text):
    reading = read(text)
    assert (playing(reading), sitting_out(reading)) == ((ANA, JOSE), (ZOE,))
    assert all(person.rest for person in reading.people if person.sits_out)


@pytest.mark.parametrize(
    "text",
    [
        "Item,Quantity,Price\nCrisps,3,1.20\nLemons,4,0.30",
        "Date,Description,Amount\n01/03/2026,Rent,800\n02/03/2026,Groceries,41.20",
        "Product name,Stock\nKettle,3\nToaster,4",
        "- Buy ice\n- Call the caterer\n- Print cards",
        "ID,Start time,Email,Name,Name2,Coming?",
        "200 g flour\n2 eggs\n300 ml milk",
        '{\n  "name": "Ana",\n  "age": 30\n}',
        "<!doctype html>\n<html>\n<body><p>Hello</p></body>\n</html>",
        "import os\nfor name in os.listdir():\n    print(name)",
        "Dear all,\nThe party is on Saturday at ours.\nPlease bring a bottle, and tell us if you are late.",
        "BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\nSUMMARY:Games\nEND:VEVENT\nEND:VCALENDAR",
        "Name,Table\nunknown,1\nunknown,2\nunknown,3\nunknown,4",
        "a@example.org; z@example.org",
        "19:00 Drinks\n19:30 Games\n22:00 Cake",
    ],
)
@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_what_is_no_list_of_people_is_asked_about_or_refused(text, name):
    try:
        assert read_file(name, text.encode()).question
    except Refusal as refusal:
        assert "No names" in str(refusal)


def test_a_chat_that_holds_a_list_offers_both():
    found = read_text("[01/03, 18:00] Bo: Who is in?\n1. Ana\n2. Zoë\n[01/03, 18:01] Al: nice")
    assert found.question
    assert [playing(reading) for reading in found.readings] == [("Ana", "Zoë"), ("Bo", "Al")]


LINES = [
    "Christian",
    "Ana, Ruiz",
    "Gary,Player",
    "1. Bo",
    "- Al",
    "Waiting list",
    "Guests",
    "Kit,3",
    "Maybe:",
]


@given(st.lists(st.sampled_from(LINES), min_size=1, unique=True), st.booleans())
def test_no_line_is_left_out_without_a_note(lines, tabular):
    try:
        found = read_text("\n".join(lines), tabular)
    except Refusal:
        return
    told = str([*found.readings[0].people, *found.readings[0].notes])
    assert all(any(word in told for word in re.findall("[A-Z][a-z]+", line)) for line in lines)


def workbook_with(rows):
    plain, changed = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<sheetData>", b"<sheetData>" + rows))
    return changed.getvalue()


def test_millions_of_empty_cells_are_refused_before_the_workbook_is_opened(monkeypatch):
    content = workbook_with(b"<row>" + b"<c/>" * 4_000_000 + b"</row>")
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(Refusal, match="too large"):
        read_file("list.xlsx", content)


@pytest.mark.parametrize("rows", [b'<row r="2000000000"/>', b'<row><c r="XFD1"/></row>' * 50_000], ids=len)
def test_cells_far_out_are_refused(rows):
    with pytest.raises(Refusal, match="too large"):
        read_file("list.xlsx", workbook_with(rows))


@pytest.mark.parametrize(
    "heading",
    [
        "参加者",
        "Goście",
        "Convidados",
        "Imię i nazwisko",
        "Nome completo",
        "Nombre y apellidos",
        "Nom et prénom",
    ],
)
def test_a_heading_in_one_of_the_apps_languages_is_no_guest(heading):
    assert playing(read("\n".join([heading, *THREE]), "list.csv")) == THREE


def test_a_japanese_sheet_keeps_the_surname_first():
    assert playing(read("姓,名\n山田,太郎\n佐藤,花子", "list.csv")) == ("山田 太郎", "佐藤 花子")


@pytest.mark.parametrize("word", ["und", "y", "et", "e", "i"])
def test_the_last_two_names_may_be_joined_in_any_language(word):
    assert playing(read(f"Ana, Ben {word} Cleo")) == ("Ana", "Ben", "Cleo")
    assert playing(read("Ana, José Ortega y Gasset")) == ("Ana", "José Ortega y Gasset")


@pytest.mark.parametrize("name", ["Nao", "Sim", "Tak", "Nova", "Janie", "Ming", "Mesa"])
def test_a_name_that_is_a_word_in_some_language_is_a_guest(name):
    for names in ((name, "Ana", "Ben"), ("Ana", name, "Ben")):
        assert playing(read("\n".join(names))) == names


@pytest.mark.parametrize("inner", ["_chat.txt", "WhatsApp-Chat mit Spieletreff.txt"])
def test_a_chat_is_read_from_the_zip_that_a_phone_exports(inner):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(inner, CHATS[1])
        archive.writestr("photo.jpg", b"\xff\xd8")
    assert playing(read_file("chat.zip", file.getvalue()).readings[0]) == THREE


def test_the_command_shows_each_name_with_the_rest_of_its_row(tmp_path):
    (tmp_path / "poll.csv").write_text("Name,Bot,Coming?\nAna,,ask me later\nBen,,no\nDice,true,\n")
    result = CliRunner().invoke(app, ["guests", str(tmp_path / "poll.csv")])
    assert result.stdout == "Ana\nDice\n"
    assert result.stderr.splitlines() == [
        "Line 2: Ana plays (Coming: ask me later)",
        "Line 3: Ben sits out (Coming: no)",
        "Line 4: Dice plays (Bot: true)",
    ]


def test_a_name_that_begins_like_a_reply_is_kept():
    assert "Si Young" in " ".join(playing(read("1. Kim, Si Young\n2. Bo\n3. Al")))
