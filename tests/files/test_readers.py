import zipfile
from pathlib import Path

import docx
import pypdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from duress.files.clauses import read_clauses, split_clauses
from duress.files.faults import Faults, FileError
from duress.files.json_file import read_records
from duress.files.table import read_rows
from duress.files.text import read_text
from duress.files.yaml_file import dump_yaml, read_yaml

RULES = ["Gifts over 50 pounds are declined.", "Cash is never accepted."]
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
READERS = {
    "f.yaml": read_yaml,
    "f.jsonl": lambda path: list(read_records(path)),
    "f.csv": lambda path: read_rows(path, ["rule", "request"], ["rule"], Faults()),
    "f.xlsx": lambda path: read_rows(path, ["rule", "request"], ["rule"], Faults()),
    "f.md": read_clauses,
    "f.pdf": read_clauses,
    "f.docx": read_clauses,
}
one_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def saved(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def pdf(lines):
    writer = pypdf.PdfWriter()
    page, content = writer.add_blank_page(600, 800), StreamObject()
    font = DictionaryObject(
        {NameObject("/Subtype"): NameObject("/Type1"), NameObject("/BaseFont"): NameObject("/Helvetica")}
    )
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject({NameObject("/F"): font})})
    content.set_data(f"BT /F 12 Tf 14 TL 50 700 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET".encode())
    page.replace_contents(content)
    writer.write("f.pdf")
    return Path("f.pdf")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("f.yaml", "[" * 40 + "]" * 40, "nested more than 30 levels"),
        ("f.yaml", "[" * 100_000, "nest"),
        ("f.yaml", BOMB, "more than 200,000 values"),
        ("f.yaml", "a" * 5_000_001, "limit of 5 MB"),
        ("f.yaml", "a: b\nc: \x07", "line 2: holds an invisible control character"),
        ("f.yaml", "a: é ü ö\nb: ".encode() + b"\xe9", "line 2: mixes text encodings"),
        ("f.jsonl", "[" * 100_000, "nested too deeply"),
        ("f.jsonl", '{"a": 1}\n\n{"a": ', "line 3: is not valid JSON"),
        ("f.csv", 'rule,request\na,"b\nc,d\n', "row 2: cannot be split into cells"),
        ("f.csv", "rule,request\n" + "a,b\n" * 60_000, "more than 50,000 rows"),
        ("f.csv", "rule,request\n" + "\n" * 60_000 + "a,b\n", "more than 50,000 rows"),
        ("f.xlsx", "rule,request", "is not a .xlsx file"),
        ("f.pdf", "%PDF-1.4 and no more", "is damaged"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_cannot_be_read_is_refused_with_its_reason(name, content, message):
    with pytest.raises(FileError, match=message):
        READERS[name](saved(name, content))


def test_an_office_file_that_unpacks_to_too_much():
    with zipfile.ZipFile("f.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(100_000_001))
    with pytest.raises(FileError, match="unpacks to more than 100 MB"):
        read_clauses(Path("f.docx"))


@one_folder
@given(st.sampled_from(sorted(READERS)), st.binary() | st.text('rule,quest"\n:-[]{}&*<!#? 1').map(str.encode))
def test_any_bytes_are_read_or_refused_by_name(name, content):
    try:
        read = READERS[name](saved(name, content))
    except FileError as error:
        assert str(error).startswith(name)
    else:
        assert Path(name).suffix not in (".xlsx", ".pdf", ".docx"), f"noise was read as {read}"


@one_folder
@given(st.dictionaries(st.sampled_from("abc"), st.text("No~ :#'\n-é1", min_size=1, max_size=200), min_size=1))
def test_yaml_that_we_write_reads_back_the_same(data):
    assert read_yaml(saved("f.yaml", dump_yaml(data)))[0].data == data


def test_yaml_anchors_and_merges():
    [document] = read_yaml(saved("f.yaml", "base: &b {x: 1, y: off}\nown: {<<: *b, x: 010}"))
    assert document.data["own"] == {"x": "010", "y": "off"}


def test_a_guessed_encoding_is_announced(caplog):
    assert read_text(saved("f.txt", "The café’s limit is £5.\r\n".encode("cp1252"))) == "The café’s limit is £5.\n"  # noqa: RUF001
    assert "read as cp1252" in caplog.text


def test_clauses_of_markdown_and_of_a_bare_list():
    markdown = f"# Gifts\n\n- {RULES[0]}\n- Cash is\n  never accepted.\n\n---\n"
    assert split_clauses(markdown) == [f"Gifts: - {rule}" for rule in RULES]
    assert split_clauses("It covers any\nfee. Not parking.") == ["It covers any fee. Not parking."]
    assert split_clauses("# Officials\n## No cash\n## Limits\nNone.") == [
        "Officials: No cash",
        "Officials: Limits: None.",
    ]
    assert split_clauses("No gifts\nNo cash") == ["No gifts", "No cash"]


def test_clauses_of_a_pdf():
    assert read_clauses(pdf(["Gifts over 50 pounds", "are declined.", RULES[1]])) == RULES
    with pytest.raises(FileError, match="text recognition"):
        read_clauses(pdf([]))


def test_clauses_of_a_word_file_with_a_table_and_a_tracked_insertion():
    document = docx.Document()
    document.add_heading("Gifts")
    run = document.add_paragraph(RULES[0]).runs[0].element
    insertion = docx.oxml.OxmlElement("w:ins")
    run.addprevious(insertion)
    insertion.append(run)
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["Cash", "Never"], strict=True):
        cell.text = text
    document.save("f.docx")
    assert read_clauses(Path("f.docx")) == [f"Gifts: {RULES[0]}", "Gifts: | Cash | Never"]
