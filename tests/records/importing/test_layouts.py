"""Model-written logs in the layouts that homes and devices use: each is read, or asked about."""

import pytest

from kgbot.records.importing.outcome import AmbiguousError, FileRefusedError
from tests.support.sheets import workbook

# Each file, and its readings, all in March 2026.
READ = {
    "repeated headings": (
        "日期,早餐前,餐后2h,午餐前,餐后2h,晚餐前,餐后2h\n2026.3.14,6.5,9.1,5.5,9.1,6.1,9.1",
        "14 07:00 6.5 空腹; 14 09:00 9.1 餐后2小时; 14 12:00 5.5 餐前; 14 14:00 9.1 餐后2小时; "
        "14 18:00 6.1 餐前; 14 20:00 9.1 餐后2小时",
    ),
    "no meal is named": (
        "日期,空腹,餐后,餐前,餐后\n2026.3.14,6.5,9.1,5.5,9.1",
        "14 07:00 6.5 空腹; 14 09:00 9.1 餐后; 14 12:00 5.5 餐前; 14 14:00 9.1 餐后",
    ),
    "twelve-hour clock": (
        "日期,时间,时段,血糖\n2026/3/14,6:30,空腹,6.5\n2026/3/14,2:00,午餐后,9.1\n"
        "2026/3/14,6:30,下午,7\n2026/3/14,8:00,晚餐后,10.2\n2026/3/14,10:00,睡前,7.5",
        "14 06:30 6.5 空腹; 14 14:00 9.1 餐后; 14 18:30 7; 14 20:00 10.2 餐后; 14 22:00 7.5 睡前",
    ),
    "midnight as a bare date": (
        "时间,血糖\n2026-03-11 23:55,3.6\n2026-03-12,3.4\n2026-03-12 00:05,3.5",
        "11 23:55 3.6; 12 00:00 3.4; 12 00:05 3.5",
    ),
    "the next morning": (
        "日期,睡前,次日凌晨\n2026-03-14,7,4.5",
        "14 22:00 7 睡前; 15 03:00 4.5 夜间",
    ),
    "two tables abreast": (
        "日期,时段,血糖,日期,时段,血糖\n2026-03-01,空腹,6,2026-03-16,睡前,7",
        "01 07:00 6 空腹; 16 22:00 7 睡前",
    ),
    "a turned grid for each week": (
        "2026年\n时段,3月1日,3月2日\n空腹,6.1,6.2\n\n时段,3月8日,3月9日\n空腹,6.8,6.9",
        "01 07:00 6.1 空腹; 02 07:00 6.2 空腹; 08 07:00 6.8 空腹; 09 07:00 6.9 空腹",
    ),
    "the timing in the title": ("2026年3月空腹血糖记录\n日期,血糖\n14,6", "14 07:00 6 空腹"),
    "the timing in the cell": ("日期,血糖\n2026-03-14,6(空腹)", "14 07:00 6 空腹"),
    "the timing before the value": ("日期,血糖\n2026-03-14,餐后2小时8.2", "14 14:00 8.2 餐后2小时"),
    "last night": ("日期,昨晚睡前,今早空腹\n2026-03-14,7,6", "13 22:00 7 睡前; 14 07:00 6 空腹"),
    "a row for each measure": (
        "日期,,早,晚\n2026-03-14,餐前,6.1,5.5\n,餐后,8.1,9.2\n,胰岛素,8,6\n"
        "2026-03-15,餐前,6.2,\n,餐后,,9.3",
        "14 07:00 6.1 空腹; 14 18:00 5.5 餐前; 14 09:00 8.1 餐后; 14 20:00 9.2 餐后; "
        "15 07:00 6.2 空腹; 15 20:00 9.3 餐后",
    ),
    "rows of glucose and of insulin": (
        "日期,,早,晚\n2026-03-14,血糖,6.1,7.7\n2026-03-14,胰岛素,8,6",
        "14 07:00 6.1; 14 18:00 7.7",
    ),
    "a note beside a grid": ('日期,餐后,备注\n2026-03-14,8.1,"睡前,加了餐"', "14 14:00 8.1 餐后"),
    "a dated title": ("年龄,66,开始,2026-03-01\n\n日期,空腹\n14日,6", "14 07:00 6 空腹"),
    "AM and PM apart": (
        "Date,Time,AM/PM,BG\n3/14/2026,12:30,AM,90\n3/14/2026,3:00,PM,180",
        "14 00:30 5; 14 15:00 10",
    ),
    "homely headings": (
        "第几回,哪天,几点测,啥时候,血糖\n1,2026-03-14,7:05,空腹,6",
        "14 07:05 6 空腹",
    ),
    "Sibionics": (
        "Time,Sensor Reading(mg/dL)\n19-03-2026 12:33 GMT+8,90\n19-03-2026 12:38 GMT+8,70",
        "19 12:33 5; 19 12:38 3.9",
    ),
    "Juggluco": (
        "Sensorid\tnr\tUnixTime\tYYYY-mm-dd-HH:MM:SS\tTZ\tMin\tmmol/L\tRate\tChangeLabel\n"
        "3AB\t88\t1773446400\t2026-03-14-08:00:00\t8\t20100\t6.8\t+0.4\tSTABLE",
        "14 08:00 6.8",
    ),
    "Nightscout, with error codes": (
        "dateString,sgv,noise\n2026-03-14T00:00:00Z,126,1\n2026-03-14T00:05:00Z,5,1\n"
        "2026-03-14T00:10:00Z,38.0,1\n2026-03-14T00:15:00Z,144,1",
        "14 08:00 7; 14 08:15 8",
    ),
    "CareLink, with copies and zeros": (
        "Last Name,First Name,Start Date,End Date\nA,B,2026/03/01 00:00,2026/03/15 00:00\n\n"
        "-------,MiniMed,Sensor,NG1,-------\n"
        "Index,Date,Time,New Device Time,BG Reading (mmol/L),BWZ BG Input (mmol/L),"
        "Sensor Calibration BG (mmol/L),Sensor Glucose (mmol/L),ISIG Value\n"
        "0,2026/03/14,08:00:00,,7.8,,,,\n1,2026/03/14,08:01:00,,,7.8,,,\n"
        "2,2026/03/14,08:06:00,,,,7.8,,\n3,2026/03/14,08:10:00,,,,,7.8,25.1\n"
        "4,2026/03/14,12:00:00,,0,0.0,,,",
        "14 08:00 7.8; 14 08:10 7.8",
    ),
    "a meter's memory, newest first": (
        "时间,血糖\n2026-03-15 7:00,5\n2026-03-14 14:00,9\n2026-03-14 9:00,7",
        "15 07:00 5; 14 14:00 9; 14 09:00 7",
    ),
    "a night's reading under the day before": (
        "时间,血糖\n2026-03-14 7:00,5\n2026-03-14 22:00,9\n2026-03-14 3:00,7",
        "14 07:00 5; 14 22:00 9; 14 03:00 7",
    ),
    "a clock put back an hour": (
        "时间,血糖\n2026-03-14 1:55,5\n2026-03-14 1:00,6\n2026-03-14 14:00,7",
        "14 01:55 5; 14 01:00 6; 14 14:00 7",
    ),
    "a change of meter": (
        "日期,血糖,单位\n2026-03-11,6,mmol/L\n2026-03-12,90,\n2026-03-13,108,\n2026-03-14,126,",
        "11 12:00 6; 12 12:00 5; 13 12:00 6; 14 12:00 7",
    ),
    "scans alone": ("Time,Scan Glucose mmol/L\n2026-03-14 08:00,6", "14 08:00 6"),
}
# Each file, the option that it needs, the answer, and its readings.
ASKED = {
    "no headings": (
        '"2026-03-14T00:05:00.000Z",1773446700000,162,"Flat",\n'
        '"2026-03-14T00:00:00.000Z",1773446400000,180,"Flat",',
        ("glucose_columns", "3"),
        "14 08:05 9; 14 08:00 10",
    ),
    "no headings, at home": (
        "2026-03-14,7:05,空腹,6.1,12\n2026-03-14,21:00,睡前,7.2,8",
        ("glucose_columns", "4"),
        "14 07:05 6.1 空腹; 14 21:00 7.2 睡前",
    ),
    "foreign headings": (
        "Datum;Uhrzeit;Wert\n14.03.2026;07:05;6,1",
        ("glucose_columns", "3"),
        "14 07:05 6.1",
    ),
    "an odd heading in a grid": (
        "日期,空腹,遛弯回来\n2026-03-14,6.1,7.2",
        ("glucose_columns", "2,3"),
        "14 07:00 6.1 空腹; 14 12:00 7.2",
    ),
    "whole numbers under 早 and 晚": (
        "日期,空腹,早,晚\n2026-03-14,6.5,12,8",
        ("glucose_columns", "2"),
        "14 07:00 6.5 空腹",
    ),
    "two people by name": (
        "日期,张三血糖,李四血糖\n2026-03-14,6.5,8.2",
        ("glucose_columns", "3"),
        "14 12:00 8.2",
    ),
    "hours as headings": (
        "日期,7:00,2:00,9:00\n2026-03-14,6,9,7",
        ("clock", "12"),
        "14 07:00 6; 14 14:00 9; 14 21:00 7",
    ),
    "a clock that runs back": (
        "日期,时间,血糖\n2026-03-14,6:30,6\n2026-03-14,2:00,9\n2026-03-14,9:00,7\n2026-03-15,7:00,6",
        ("clock", "12"),
        "14 06:30 6; 14 14:00 9; 14 21:00 7; 15 07:00 6",
    ),
    "a bare clock after an afternoon": (
        "日期,时间,血糖\n2026-03-14,7:00,6\n2026-03-14,下午2:00,9\n2026-03-14,9:00,7",
        ("clock", "12"),
        "14 07:00 6; 14 14:00 9; 14 21:00 7",
    ),
    "a bare clock after 14:00": (
        "日期,时间,血糖\n2026-03-14,14:00,9\n2026-03-14,9:00,7",
        ("clock", "12"),
        "14 14:00 9; 14 21:00 7",
    ),
    "both clocks, newest first": (
        "时间,血糖\n2026-03-15 7:00,5\n2026-03-14 9:00,7\n2026-03-14 14:00,9\n2026-03-14 7:00,6",
        ("clock", "12"),
        "15 07:00 5; 14 21:00 7; 14 14:00 9; 14 07:00 6",
    ),
    "a morning's reading added later": (
        "时间,血糖\n2026-03-14 7:00,6\n2026-03-14 14:00,9\n2026-03-14 9:00,7",
        ("clock", "24"),
        "14 07:00 6; 14 14:00 9; 14 09:00 7",
    ),
    "a label against a 24-hour clock": (
        "时间,时段,血糖\n2026-03-14 08:00,晚餐后,9\n2026-03-14 22:00,睡前,7",
        ("clock", "24"),
        "14 08:00 9 餐后; 14 22:00 7 睡前",
    ),
}


def in_march(diary):
    assert diary.unread == []
    return "; ".join(line.removeprefix("2026-03-") for line in diary.lines)


@pytest.mark.parametrize(("content", "readings"), READ.values(), ids=READ)
def test_read_unasked(read, content, readings):
    assert in_march(read(content)) == readings


@pytest.mark.parametrize(("content", "answer", "readings"), ASKED.values(), ids=ASKED)
def test_asked_about(read, content, answer, readings):
    option, value = answer
    with pytest.raises(AmbiguousError) as asked:
        read(content)
    assert asked.value.option == option
    assert value in asked.value.choices
    assert in_march(read(content, **{option: value})) == readings


@pytest.mark.parametrize(
    ("dates", "days"),
    [
        ([3.11, 3.2, 3.21], "11 20 21"),
        ([3.21, 3.2, 3.11], "21 20 11"),
        ([3.1, 3.11, 3.12], "10 11 12"),
        ([3.1, 3.2, 3.3, 3.4], "01 02 03 04"),
        ([3.1, 3.8, 3.15], "01 08 15"),
        ([3.29, 3.3, 4.1], "29 30 01"),
        ([2.25, 3.1, 3.15], "25 15"),  # the 1st or the 10th
    ],
)
def test_dates_that_excel_took_for_numbers(read, dates, days):
    diary = read("2026年\n日期,空腹\n" + "".join(f"{date},6\n" for date in dates))
    assert " ".join(line[8:10] for line in diary.lines) == days
    assert len(diary.lines) + len(diary.unread) == len(dates)


@pytest.mark.parametrize(
    ("content", "slip", "kept"),
    [
        ("日期,血糖\n2026-03-11,61", "61", []),
        ("日期,血糖\n2026-03-11,12.5\n2026-03-12,61\n2026-03-13,13", "61", [12.5, 13]),
        ("日期,血糖\n2026-03-11,12.5\n2026-03-12,135", "135", [12.5]),
        ("日期,空腹(mmol/L),餐后\n2026-03-11,12,81", "81", [12]),
        ("日期,血糖\n2026-03-11,12mmol/L\n2026-03-12,81", "81", [12]),
        (
            {
                "一": [["日期", "血糖"], ["2026-03-31", 6]],
                "二": [["日期", "血糖"], ["2026-04-01", 81]],
            },
            "81",
            [6],
        ),
    ],
)
def test_a_lost_point_is_not_taken_for_mg_per_dl(read, content, slip, kept):
    content = workbook(content) if isinstance(content, dict) else content
    with pytest.raises(AmbiguousError) as asked:
        read(content)
    assert (asked.value.option, asked.value.value) == ("unit", slip)
    diary = read(content, unit="mmol/L")
    assert [entry.low for entry in diary.entries] == kept
    assert [slip in each.cause for each in diary.unread] == [True]


def test_a_finger_prick_beside_a_sensors_series(read):
    diary = read("Date,CGM (mg / dl),CBG (mg / dl)\n2026-03-14 08:15,140.4,131.4")
    assert [(e.low, e.origin) for e in diary.entries] == [(7.8, "sensor"), (7.3, "import")]


def test_relatives_are_known_by_the_words_of_chat(read):
    with pytest.raises(AmbiguousError) as asked:
        read("母亲血糖记录\n日期,空腹\n2026-03-14,8.1")
    assert list(asked.value.choices) == ["妈妈", "我"]
    rows = read("日期,谁,血糖\n2026-03-14,老伴,8.1\n2026-03-14,本人,6\n2026-03-14,父亲,7")
    assert [entry.person for entry in rows.entries] == ["爱人", "我", "爸爸"]
    noted = read("日期,血糖,备注\n2026-03-14,8.1,老妈的\n2026-03-15,6,在女儿家吃饭")
    assert (len(noted.entries), [each.row for each in noted.unread]) == (1, [2])
    assert read("日期,血糖\n2026-03-14,8.1(老妈)").entries == []


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("我的\n日期,空腹\n2026-03-14,6\n\n3月妈妈的血糖\n日期,空腹\n2026-03-14,7", {}),
        ("日期,我,,母亲,\n,空腹,睡前,空腹,睡前\n2026-03-14,6,,7,", {"glucose_columns": "2,3,4,5"}),
    ],
    ids=["one above the other", "side by side"],
)
def test_a_family_may_share_a_sheet(read, content, options):
    assert [(e.person, e.low) for e in read(content, **options).entries] == [("我", 6), ("妈妈", 7)]


def test_chosen_columns_are_numbered_on_through_a_workbook(read):
    meter = [["日期", "补记于", "血糖"], ["2026-03-14", "2026-03-20", 6]]
    book = workbook({"一": meter, "二": [["日期", "复核"], ["2026-03-15", 7]], "三": meter})
    assert [column.number for table in read(book).tables for column in table.columns] == [
        1,
        2,
        3,
        4,
        5,
    ]
    assert in_march(read(book, glucose_columns="5")) == "15 12:00 7"
    assert in_march(read(book, time_columns="2")) == "20 12:00 6; 20 12:00 6"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"glucose_columns": "9"}, "没有第 9 列"),
        ({"glucose_columns": "B"}, "序号"),
        ({"glucose_columns": "1", "time_columns": "1"}, "既是时间又是血糖"),
    ],
)
def test_a_choice_that_cannot_be_followed(read, options, cause):
    with pytest.raises(FileRefusedError, match=cause):
        read("日期,血糖\n2026-03-14,6", **options)
