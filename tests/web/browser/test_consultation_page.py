from playwright.sync_api import expect

REPORT = """项目 结果 单位 参考范围
肌酐 138 ↑ umol/L 57-111
钾 5.9 ↑ mmol/L 3.5-5.3
尿酸 300 umol/L 208-428
血红蛋白 140 g/L 130-175"""


def fits_the_screen(page):
    return page.evaluate(
        "[document.body, ...document.querySelectorAll('.sideways')]"
        ".every((box) => box.scrollWidth <= box.clientWidth)"
    )


def test_a_report_is_a_table_whose_rows_show_their_reasons(page, say):
    reply = say(REPORT)
    expect(reply.locator("tbody tr")).to_have_count(4)
    expect(reply.locator("li.see_doctor").first).to_contain_text("5.9")
    reply.get_by_role("button", name="尿酸", exact=True).click()
    expect(reply.locator(".why details[open] > summary")).to_contain_text("300")
    assert fits_the_screen(page)
    page.reload()
    expect(page.locator(".reply tbody tr")).to_have_count(4)


def test_the_welcome_screen_offers_a_menu(page):
    page.goto("/")
    page.get_by_role("button", name="给我排一天食谱").click()
    expect(page.locator(".reply table")).to_contain_text("早餐")


def test_a_weeks_menu_is_whole_on_a_phone(page, say):
    reply = say("男 175 90公斤 给我排一周食谱")
    expect(reply.locator("tbody tr")).to_have_count(7)
    expect(reply).not_to_contain_text("回复“继续”")
    assert fits_the_screen(page)
