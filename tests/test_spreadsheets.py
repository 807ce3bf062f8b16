"""The one reader of score sheets, results and lists of teams."""

import datetime
import io
import zipfile

import openpyxl
import pytest
import xlsxwriter
from hypothesis import example, given
from hypothesis import strategies as st

from bidwhist import BidWhistError
from bidwhist._basics import spreadsheets
from bidwhist._basics.spreadsheets import NOT_WORKED_OUT, BrokenRow, Merged

HEADER = '<row><c t="inlineStr"><is><t>team</t></is></c></row>'


def lacking(cells):
    return [] if "team" in cells else ["team"]


def rows(data):
    return list(spreadsheets.rows_in(data.encode() if isinstance(data, str) else data, lacking))


def below_header(data):
    return {number: cells for number, cells, _ in rows(data)[1:]}


def packed(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return data.getvalue()


def links(*pairs):
    each = (
        f'<Relationship Id="r{n}" Type="a/{a}" Target="{b}"/>' for n, (a, b) in enumerate(pairs)
    )
    return f"<Relationships>{''.join(each)}</Relationships>"


def raw(cells, *, merged=(), strings="", tabs=1, start="", encoding="utf-8"):
    """A workbook with this XML below its header."""
    names = "".join(f'<sheet name="{n}" r:id="r{n}"/>' for n in range(tabs))
    ranges = "".join(f'<mergeCell ref="{each}"/>' for each in merged)
    tab = f"{start}<worksheet><sheetData>{HEADER}{cells}</sheetData>{ranges}</worksheet>"
    parts = [("worksheet", "tab.xml")] * tabs + [("sharedStrings", "/xl/strings.xml")]
    return packed(
        {
            "_rels/.rels": links(("officeDocument", "xl/book.xml")),
            "xl/book.xml": f'<workbook xmlns:r="r">{names}<calcPr calcId="1"/></workbook>',
            "xl/_rels/book.xml.rels": links(*parts),
            "xl/tab.xml": tab.encode(encoding),
            "xl/strings.xml": f"<sst>{strings}</sst>",
        }
    )


def by_openpyxl(*values, **settings):
    book = openpyxl.Workbook(**settings)
    book.active.append(["team"])
    book.active.append(values)
    book.save(data := io.BytesIO())
    return data.getvalue()


def by_xlsxwriter(fill, **settings):
    with xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True, **settings}) as book:
        (tab := book.add_worksheet()).write("A1", "team")
        fill(book, tab)
    return data.getvalue()


# CSV


def test_every_filled_row_is_given_with_its_number_and_width():
    text = 'sep=|\n"Friday\nnight"|x\n\nteam|bid\n||\n| "4 up" ||\n'
    assert rows(text) == [
        (2, {0: "Friday\nnight", 1: "x"}, 2),
        (4, {0: "team", 1: "bid"}, 2),
        (6, {1: "4 up"}, 4),
    ]


def test_a_stray_quote_is_forgiven_only_above_the_header():
    assert [row.number for row in rows('"Big" night\nteam\nAces')] == [1, 2, 3]
    with pytest.raises(BrokenRow, match="row 3: A quotation mark"):
        rows('Friday\nteam\n"Aces\nKings')


@pytest.mark.parametrize(
    "data",
    [
        "team\n" + "," * 4_000_000,
        "," * 20_000 + "\nteam",
        "team\n" + "," * 2000 + "far",
        "team" + "\n" * 2**21,
        raw(f"<row>{'<c/>' * 16_385}</row>"),
        raw('<row><c r="XFD2"><v>1</v></c></row>'),
        raw('<row r="1048577"/>'),
    ],
    ids=range(7),
)
def test_cells_past_the_limit_are_refused(data):
    with pytest.raises(BidWhistError, match="limit of 1,048,576 rows and 2,000 columns"):
        rows(data)


def test_millions_of_empty_cells_are_refused():
    with pytest.raises(BidWhistError, match="limit of 2,000,000 empty cells"):
        rows(raw(f"<row>{'<c/>' * 2000}</row>" * 1001))


# Values in a workbook


@pytest.mark.parametrize("iso_dates", [False, True])
def test_a_date_or_a_time_is_never_a_bare_number(iso_dates):
    values = datetime.date(1900, 1, 9), datetime.time(4, 10), datetime.timedelta(days=9)
    cells = below_header(by_openpyxl(*values, iso_dates=iso_dates))[2]
    assert [cell[:10] for cell in cells.values()] == ["1900-01-09", "04:10:00", "1900-01-09"]


def test_numbers_and_marks_are_read_as_they_show():
    cells = below_header(by_openpyxl(9, -4.0, 2.5, True, False, "#N/A", " 9.0 "))[2]
    assert list(cells.values()) == ["9", "-4", "2.5", "True", "False", "#N/A", "9.0"]


def test_a_dates_format_and_its_first_year_are_the_workbooks_own():
    def fill(book, tab):
        for place, style in enumerate(["d-mmm", 31, '0 "made"']):
            tab.write(1, place, 9, book.add_format({"num_format": style}))
        tab.write(1, 3, 1e99, book.add_format({"num_format": 14}))

    cells = below_header(by_xlsxwriter(fill, date_1904=True))[2]
    assert [cell[:10] for cell in cells.values()] == ["1904-01-10", "1904-01-10", "9", "#VALUE!"]


@pytest.mark.parametrize(
    "data",
    [
        by_openpyxl("=4+5"),
        by_xlsxwriter(lambda book, tab: tab.write("A2", "=4+5")),
        raw('<row><c t="str"><f>B1</f></c></row>'),
    ],
    ids=["no value", "0 until it is loaded", "no text"],
)
def test_a_formula_with_no_value_to_trust_is_marked(data):
    assert below_header(data) == {2: {0: NOT_WORKED_OUT}}
    with pytest.raises(BidWhistError, match="Open it in a spreadsheet and save it"):
        spreadsheets.check_worked_out(NOT_WORKED_OUT)


def test_a_formula_that_was_worked_out_gives_its_value_even_if_0_or_blank():
    cells = '<c><f>1-1</f><v>0</v></c><c t="str"><f>""</f><v/></c><c><f t="shared"/><v>9</v></c>'
    assert below_header(raw(f"<row>{cells}</row>")) == {2: {0: "0", 2: "9"}}


def test_only_a_spreadsheets_own_errors_are_errors():
    errors = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "Err:502", NOT_WORKED_OUT]
    assert list(filter(spreadsheets.is_error, [*errors, "#1", "#WINNING!", "N/A", ""])) == errors


@pytest.mark.parametrize(
    ("saved", "text"),
    [
        ("<t>Aces_x000D_</t>", "Aces"),
        ("<t>Ann_x000D_\nBo_x000d_Cy</t>", "Ann\nBo\nCy"),
        ("<t>_x005F_x000D_</t>", "_x000D_"),
        ("<t>_xD83C__xDCA1_</t>", "\N{PLAYING CARD ACE OF SPADES}"),
        ("<r><t>A &amp; </t></r>\n<r><rPr><b/></rPr><t>B</t></r>", "A & B"),
        ("<t>東京</t><rPh><t>トウキョウ</t></rPh>", "東京"),
    ],
)
def test_text_is_read_as_it_shows(saved, text):
    cells = f'<row><c t="s"><v>1</v></c><c t="inlineStr"><is>{saved}</is></c></row>'
    assert below_header(raw(cells, strings=f"<si/><si>{saved}</si>")) == {2: {0: text, 1: text}}


# The shape of a workbook


def test_only_filled_cells_are_given_however_far_the_empty_ones_reach():
    cells = '<row r="9"><c r="BXX9"><v>1</v></c><c r="XFD9" s="1"/></row><row r="1048576"/>'
    assert rows(raw(cells, merged=["A1:XFD1"])) == [(1, {0: "team"}, 0), (9, {1999: "1"}, 0)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_merged_range_shows_its_value_down_its_first_column_and_hides_the_rest(encoding):
    row = "<row><c><v>{}</v></c><c><v>{}</v></c><c><v>{}</v></c></row>".format
    cells = row(1, 2, 3) + row(4, 5, 6) + row(7, 8, "") + row(9, "", "")
    found = below_header(raw(cells, merged=["A2:B4"], encoding=encoding))
    assert found == {2: {0: "1", 2: "3"}, 3: {0: "1", 2: "6"}, 5: {0: "9"}}
    assert [isinstance(cells[0], Merged) for cells in found.values()] == [False, True, False]


def test_a_range_merged_over_empty_rows_adds_none():
    data = raw("<row><c><v>1</v></c></row>", merged=["A2:A1048576", "B2:XFD1048576"])
    assert below_header(data) == {2: {0: "1"}}


def test_ranges_that_would_fill_cells_without_end_are_refused():
    letters = map(openpyxl.utils.get_column_letter, range(2, 2000))
    data = raw("<row><c><v>1</v></c></row>" * 300, merged=[f"{a}2:{a}999" for a in letters])
    with pytest.raises(BidWhistError, match="over 500,000 merged cells"):
        rows(data)


def test_a_hidden_tab_or_a_chart_is_passed_over():
    def fill(book, tab):
        tab.write("A2", "Aces")
        (hidden := book.add_worksheet()).write_column("A1", ["team", "Kings"])
        hidden.hide()
        (chart := book.add_chart({"type": "bar"})).add_series({"values": "=Sheet1!A1:A2"})
        book.add_chartsheet().set_chart(chart)

    assert below_header(by_xlsxwriter(fill)) == {2: {0: "Aces"}}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(600), r"old \.xls"),
        (packed({"mimetype": "", "META-INF/manifest.xml": ""}), r"\.ods"),
        (raw("", tabs=10), "share their cells"),
        (raw("", start='<!DOCTYPE a [<!ENTITY b "c">]>'), "expand"),
        (raw("<a>" * 100_000), "expand"),
        (raw('<row r="3"/><row r="2"/>'), "out of order"),
        (raw('<row><c t="s"><v>7</v></c></row>'), ""),
        (raw("<row>"), ""),
        (raw("")[:-30], ""),
    ],
    ids=range(9),
)
def test_what_is_no_sound_xlsx_is_refused_with_what_to_save_it_as(data, cause):
    with pytest.raises(BidWhistError, match=rf"{cause}.*Save it as CSV or as \.xlsx"):
        rows(data)


# Writing


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx"])
@given(st.text("'\" ,;\t\n=+-@_xA0\x1b\ufffe\uffffé", max_size=12))
@example("_x000D_")
@example("#N/A")
@example("_x0041_x0041_")
@example("_x000A\uffff")
@example(" '=1+1")
@example('a" ,b')
def test_text_that_is_written_reads_back_the_same(tmp_path_factory, name, text):
    path = tmp_path_factory.getbasetemp() / name
    spreadsheets.write(path, [["team", "note"], ["Aces", text]])
    assert below_header(path.read_bytes())[2].get(1, "") == text.strip()


@pytest.mark.parametrize("text", [" =1+1", "\t@A1", "\n-1"])
def test_a_formula_after_a_space_stays_text(tmp_path, text):
    for name in ("out.csv", "out.xlsx"):
        spreadsheets.write(tmp_path / name, [[text]])
    assert f"'{text}" in (tmp_path / "out.csv").read_text("utf-8")
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["A1"].data_type == "s"


def test_csv_that_could_not_be_read_again_is_not_written(tmp_path):
    with pytest.raises(BidWhistError, match=r"Write \.xlsx"):
        spreadsheets.write(tmp_path / "out.csv", [["A\0"]])
