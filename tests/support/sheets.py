"""Workbooks, as a spreadsheet would save them."""

import io

from openpyxl import Workbook


def workbook(pages, change=None):
    book = Workbook()
    book.remove(book.active)
    for name, rows in pages.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()
