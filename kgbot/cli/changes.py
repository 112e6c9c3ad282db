"""The results of `kgbot test` and `kgbot diff`, as lines for a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent

from kgbot.authoring.changes.comparison import KINDS, Answer, Change
from kgbot.authoring.changes.diff import Diff
from kgbot.authoring.changes.edits import Edit
from kgbot.authoring.testing import Failure, TestReport
from kgbot.dialogue.explain.explanation import URGENCY_NAMES

SHOWN = 15  # unless all are asked for; a lowered urgency is never left out
UNFIT = "知识包可能漏掉危险情况，不会被启用；kgbot check 会指出是哪处改动。"
WAIVING = "确是有意的，就在 pack.yaml 的 waive 下写上那句例句和理由。"


def rest(total: int, shown: int) -> list[str]:
    return [f"……还有 {total - shown} 条，加 --all 全部列出。"] * (total > shown)


def quoted(turns: Sequence[str]) -> str:
    return f"“{' / '.join(turns)}”"


def placed(edit: Edit) -> str:
    return edit.summary + (f"（{edit.file} 第 {edit.line} 行）" if edit.file else "")


def answer_line(label: str, answer: Answer) -> str:
    return f"  {label}［{URGENCY_NAMES[answer.urgency]}］" + indent(answer.reply, "    ").lstrip()


def cause_lines(causes: Sequence[Edit]) -> Iterator[str]:
    for edit in causes:
        figure = next((d for d in edit.differences if d.field == "数值"), None)
        yield f"  原因：{placed(edit)}" + (f"，{figure}" if figure else "")


def failure_lines(failure: Failure) -> Iterator[str]:
    kind = (
        "危险情况被降级"
        if failure.endangers
        else "和内置例句不符"
        if failure.inherited
        else "没通过"
    )
    place = f"{failure.subject}，{failure.file} 第 {failure.line} 行"
    yield f"【{kind}】{quoted(failure.turns)}（{place}）"
    yield from (indent(fault, "  ") for fault in failure.faults)
    if failure.before:
        yield answer_line("原来", failure.before)
    yield answer_line("现在", failure.answer)
    if failure.answer.rules:
        yield f"  现在说话的规则：{'、'.join(failure.answer.rules)}"
    yield from cause_lines(failure.causes)
    yield ""


def test_lines(report: TestReport, everything: bool) -> Iterator[str]:
    failures, dangers = report.failures, sum(failure.endangers for failure in report.failures)
    shown = failures if everything else failures[: max(SHOWN, dangers)]
    for failure in shown:
        yield from failure_lines(failure)
    yield from rest(len(failures), len(shown))
    for rule_id, rivals in report.rivals.items():
        yield f"提醒：{rule_id} 的例句，内置的 {'、'.join(rivals)} 也要回答。"
        yield f"  只想说您这条，就给它加一行 overrides: [{', '.join(rivals)}]"
    if report.unreached:
        yield f"这些规则没有被任何例句用上：{'、'.join(report.unreached)}"
    accepted = f"；{report.accepted} 处和内置例句不同，已确认是有意的" if report.accepted else ""
    yield (
        f"知识包 {report.pack}：{report.examples} 个例句，{report.conversations} 段对话，"
        + (f"{len(failures)} 处没通过" if failures else "全部通过")
        + f"{accepted}。"
    )
    if any(failure.endangers and failure.inherited for failure in failures):
        yield f"有内置的危险情况被降级，请改回去。{WAIVING}"
    if count := sum(failure.acceptable for failure in failures):
        yield (
            f"有 {count} 处只是和内置例句原来的预期不同。如果“现在”的回复正是您要的，"
            "在刚才的命令后面加上 --accept 理由，再运行一次。"
        )


def accepted_lines(report: TestReport, files: Sequence[Path]) -> Iterator[str]:
    for failure in report.failures:
        if failure.acceptable:
            yield f"已确认 {quoted(failure.turns)}\n{answer_line('现在', failure.answer)}"
    yield from (f"已记入 {file}；删掉这个文件就撤销。\n" for file in files)


def change_lines(change: Change) -> Iterator[str]:
    times = f"，共 {change.count} 次" if change.count > 1 else ""
    yield f"【{KINDS[change.kind]}】{quoted(change.turns)}（{change.label}{times}）"
    yield answer_line("原来", change.before)
    yield answer_line("现在", change.after)
    yield from list(cause_lines(change.causes)) or ["  原因：没能确定是哪一处改动"]
    yield ""


def sample(changes: Sequence[Change]) -> list[Change]:
    """Every lowered urgency, and a few changes of each kind from each edit."""
    seen: Counter[object] = Counter()
    chosen = []
    for change in changes:
        seen[key := (change.kind, *change.causes)] += 1
        if change.kind == "lowered" or seen[key] <= SHOWN // 5:
            chosen.append(change)
    return chosen


def edit_lines(diff: Diff, everything: bool) -> Iterator[str]:
    effects = Counter(edit for change in diff.changes for edit in change.causes)
    groups = {
        "改变了回复的改动：": [edit for edit in diff.edits if effects[edit]],
        "没有在这些对话里看到效果的改动（可以用 kgbot ask 试）：": [
            edit for edit in diff.edits if not effects[edit]
        ],
    }
    for heading, edits in groups.items():
        shown = edits if everything else edits[: 2 * SHOWN]
        yield from [heading] * bool(edits)
        for edit in shown:
            yield f"  {placed(edit)}" + (f"：{effects[edit]} 条回复" if effects[edit] else "")
            if edit.action == "changed":
                yield from (indent(str(difference), "      ") for difference in edit.differences)
            if rules := diff.left_behind.get(edit.name):
                yield "      这些规则的回复里直接写着原来的数，如果是同一件事，要另改措辞："
                yield f"        {'、'.join(rules)}"
        yield from rest(len(edits), len(shown))


def lapse_lines(diff: Diff, everything: bool) -> Iterator[str]:
    for lapse in diff.lapses:
        entries = list(lapse.entries.items())
        shown = entries if everything else entries[:SHOWN]
        yield f"\n【审核会失效】{'、'.join(lapse.by)} 审核过的 {len(entries)} 条"
        yield from (indent(f"原因：{reason}", "  ") for reason in lapse.reasons)
        yield from (f"  {name}（{title}）" for name, title in shown)
        yield from rest(len(entries), len(shown))


def diff_lines(diff: Diff, fit: bool, everything: bool) -> Iterator[str]:
    shown = diff.changes if everything else sample(diff.changes)
    for change in shown:
        yield from change_lines(change)
    yield from rest(len(diff.changes), len(shown))
    yield from edit_lines(diff, everything)
    yield from lapse_lines(diff, everything)
    kinds = Counter(change.kind for change in diff.changes)
    counts = "，".join(f"{name} {kinds[kind]} 条" for kind, name in KINDS.items())
    outcome = f"{len(diff.changes)} 条回复变了：{counts}" if kinds else "没有回复改变"
    replayed = f"重放了 {diff.conversations} 段对话（{diff.turns} 句）"
    yield f"\n共 {len(diff.edits)} 处改动。{replayed}，{outcome}。"
    if not fit:
        yield f"新的{UNFIT}"
