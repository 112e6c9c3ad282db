"""The workbench's pages: shells, which their scripts fill from the API."""

from fastapi import APIRouter, HTTPException, Response

from kgbot.web.pages import Page

TABS = {
    "inbox": "收件箱",
    "questions": "留言",
    "rules": "规则库",
    "review": "审核",
    "edit": "修改",
    "try": "试一试",
    "publish": "发布",
    "history": "历史",
    "label": "标注",
}
FIRST = "inbox"

router = APIRouter(include_in_schema=False)


@router.get("/workbench")
def first_tab(page: Page) -> Response:
    return any_tab(page, FIRST)


@router.get("/workbench/{tab}")
def any_tab(page: Page, tab: str) -> Response:
    if page.role != "clinician":
        refusal = page.show("workbench/refused.html")
        refusal.status_code = 403 if page.account else 401
        return refusal
    if tab not in TABS:
        raise HTTPException(404, "没有这个页面")
    return page.show(f"workbench/{tab}.html", tabs=TABS, current_tab=tab)
