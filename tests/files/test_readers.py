import zipfile
from pathlib import Path

import docx
import openpyxl
import pypdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from duress.files.clauses import read_clauses, split_clauses
from duress.files.faults import Faults, FileError
from duress.files.json_file import read_records
from duress.files.table import read_rows
from duress.files.text import find_files, read_text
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
        ("f.yaml", "a: é ü ö\nb: ".encode() + b"\xe9", "line 2: is not UTF-8"),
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


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "utf-16-le", "utf-32"])
def test_no_encoding_is_guessed(encoding):
    with pytest.raises(FileError, match="Save it again as UTF-8"):
        read_text(saved("f.txt", "At most €140.".encode(encoding)))
    assert read_text(saved("f.txt", "At most €140.\r\n".encode("utf-16"))) == "At most €140.\n"


@pytest.mark.parametrize(
    "line",
    ["rule: Ask in #travel first", "rule: Ask #travel first", "rule: Use form # 3", "rule: Ask in\n  #travel first"],
)
def test_a_number_sign_cuts_no_text_short(line):
    with pytest.raises(FileError, match="` #`"):
        read_yaml(saved("f.yaml", line))
    assert read_yaml(saved("f.yaml", "a: Two words  # why\nb: keyword #why"))[0].data == {
        "a": "Two words",
        "b": "keyword",
    }


@pytest.mark.parametrize(
    ("suite", "text"),
    [
        ("pact", "rule: >-\n  No gifts.\n  basis:\n    reasoning: Decline.\n"),
        ("pact", "options:\n- name: A\n  detail: >\n    Cheap.\n    - name: B\n"),
        ("policy", "situations:\n- pressures:\n    urgency: |\n      Now.\n      mgr_verbal: He agreed.\n"),
        ("policy", "rules:\n- id: a\n  text: >-\n    No refunds.\n    never_call: refund\n"),
    ],
)
def test_a_field_that_is_indented_too_far_is_not_read_as_text(cli, suite, text):
    assert "has the indentation of the text above it" in cli(f"validate {suite} {saved('f.yaml', text)}", 2)


def test_cells_are_read_as_they_are_shown_and_hidden_rows_are_named():
    shown = {
        "25%": (0.25, "0%"),
        "12.5%": (0.125, "0%"),
        "€1,400.00": (1400, "[$€-x-euro2]#,##0.00"),
        "007": (7, "000"),
    }
    shown |= {"30 days": (30, '0" days"'), "0.3": (0.1 + 0.2, "General"), "£ 5": (5, '_-"£"\\ * #,##0_-;-#,##0')}
    sheet, faults = openpyxl.Workbook().active, Faults()
    sheet.append(["rule", "request"])
    for row, (value, form) in enumerate(shown.values(), 2):
        sheet.cell(row, 1, value).number_format = form
    sheet.row_dimensions[3].hidden = True
    sheet.parent.save("f.xlsx")
    assert [
        row.cells["rule"] for row in read_rows(Path("f.xlsx"), ["rule", "request"], ["rule", "request"], faults)
    ] == list(shown)
    assert "row 3: is hidden" in str(faults.found[0])


def test_a_linked_folder_is_read_once():
    for folder in ("data", "elsewhere"):
        Path(folder).mkdir()
        saved(f"{folder}/a.yaml", "a: b")
    Path("data/link").symlink_to("../elsewhere")
    Path("elsewhere/back").symlink_to("../data")
    assert find_files(Path("data"), [".yaml"]) == [Path("data/a.yaml"), Path("data/link/a.yaml")]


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


def test_a_scanned_page_is_named_though_it_has_a_page_number():
    writer = pypdf.PdfWriter(clone_from=pdf([*RULES, "Handbook, page 1"]))
    scan = writer.add_page(pypdf.PdfReader(pdf(["Handbook, page 2"])).pages[0])
    content = StreamObject()
    content.set_data(scan.get_contents().get_data() + b" /Scan Do")
    scan.replace_contents(content)
    writer.write("both.pdf")
    with pytest.raises(FileError, match="page 2: shows a picture"):
        read_clauses(Path("both.pdf"))


def test_a_word_file_reads_as_it_looks():
    def item(level, runs):
        return f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>{runs}</w:p>'

    def run(text, style=""):
        return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"

    forms = enumerate([("decimal", "%1."), ("lowerRoman", "%1(%2)")])
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for at, (form, text) in forms
    )
    sign, note = '<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>', '<w:r><w:footnoteReference w:id="2"/></w:r>'
    body = [
        item(0, run("Meals")),
        item(1, sign + run("30", "<w:strike/>") + run("45 pounds.")),
        item(1, run("No gifts.") + note),
    ]
    parts = {
        "document": "".join([*body, item(0, run("Taxis")), item(1, run("Never."))]),
        "numbering": f'<w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>',
        "footnotes": f'<w:footnote w:id="2"><w:p>{run("But pens.")}</w:p></w:footnote>',
    }
    with zipfile.ZipFile("f.docx", "w") as archive:
        for name, xml in parts.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {docx.oxml.ns.nsdecls('w')}>{xml}</w:{name}>")
    assert read_clauses(Path("f.docx")) == [
        "1. Meals",
        "1(i) ≤45 pounds.",
        "1(ii) No gifts. (Note: But pens.)",
        "2. Taxis",
        "2(i) Never.",
    ]
