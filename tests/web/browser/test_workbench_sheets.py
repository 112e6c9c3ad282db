"""Importing and exporting a sheet of questions and answers, on either database."""

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from kgbot.authoring.editing.archive import zipped
from kgbot.authoring.editing.files import EMPTY_PACK
from tests.support.desks import SLOW

BUS = ["班车几点发车<i>", "七点 {{ 7*7 }}。", "班车啥时候开；几点有班车", "门诊须知"]
ROWS = [BUS, ["食堂在哪里"], ["低血糖了怎么办", "好转后请告诉护士站。"]]


@pytest.fixture
def live_server(bench_server):
    return bench_server


def downloaded(dialog, name, folder):
    with dialog.page.expect_download(timeout=SLOW) as started:
        dialog.get_by_role("link", name=name).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def upload(dialog, path, outcome):
    dialog.get_by_label("选择表格").set_input_files(path)
    expect(dialog.locator(".notice")).to_contain_text(outcome, timeout=SLOW)


def test_the_blank_form_is_filled_imported_corrected_and_published(desk, guest, faults, tmp_path):
    dialog = desk.form("导入问答表")
    book = load_workbook(path := downloaded(dialog, "下载空白表格", tmp_path))
    upload(dialog, path, "还没有问答")
    assert "400" in faults.pop()
    for row in ROWS:
        book.active.append(row)
    book.save(path)
    upload(dialog, path, "新加 2 条，没导入 1 条")
    refused, danger, added = dialog.locator("tbody tr").all()
    expect(refused.locator("th, td")).to_contain_text(["第 3 行", "没导入", "食堂", "没有答案"])
    expect(danger).to_contain_text("先说急救")
    expect(added).to_contain_text(f"{BUS[0]}其他问法：班车啥时候开 | 几点有班车")
    book.active["B3"] = "在负一楼。"
    book.save(path)
    upload(dialog, path, "新加 1 条，没有变 2 条")
    for name in ("导出 Excel", "导出 CSV"):
        upload(dialog, downloaded(dialog, name, tmp_path), "没有变 3 条")
    dialog.get_by_role("button", name="关闭").click()
    expect(desk.page.locator("#files")).to_contain_text("食堂在哪里.yaml")
    desk.publish()
    assert guest.say("几点有班车")["turn"]["reply"] == BUS[1]


def test_an_uploaded_pack_names_the_files_that_it_ignores(desk):
    desk.page.goto("/workbench/edit")
    expect(desk.page.locator("#verdict")).to_contain_text("错误", timeout=SLOW)
    content = zipped(EMPTY_PACK | {"rules/须知.docx": b"", "问答.xlsx": b""})
    file = {"name": "pack.zip", "mimeType": "application/zip", "buffer": content}
    desk.page.locator("#upload").set_input_files(file)
    notice = desk.page.locator("#page-notice")
    expect(notice).to_contain_text("rules/须知.docx（里面如果是问答", timeout=SLOW)
    expect(notice).to_contain_text("问答.xlsx（是问答表，就用工作台的“导入问答表”")
