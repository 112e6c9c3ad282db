import kgbot
from kgbot.pack.upgrading.upgrade import upgrade

MANIFEST = "format: 1\nname: learned\nextends: diabetes\n"
TABLES = """
tallies:
  槽位词:
  - 咕噜果 ×20 → 饮食.饮食名 +20 (100%)
  取舍:
  - 成数=9 ×20 → 取 +3.1 (100%)
  槽位:
  - 末字=果 ×20 → 饮食.饮食名 +1.2 (100%)
  患者分句:
  - 基准值 ×20 → AskHow +2 (100%)
  患者整句:
  - 咕 ×20 → AskHow:有值 +3 (100%)
"""


def test_a_pack_learned_in_format_1_keeps_its_terms_and_acts(tmp_path):
    files = {"pack.yaml": MANIFEST.encode(), "lexicons/mined.yaml": TABLES.encode()}
    (tmp_path / "lexicons").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (act,) = kgbot.load(tmp_path).parse("咕噜果可以吃吗").acts
    assert (act.act, [slot.value for slot in act.slots]) == ("AskHow", ["咕噜果"])
    upgraded = upgrade(files)
    assert upgraded.files["lexicons/mined.yaml"] == TABLES.encode()
    assert sum("不再使用" in note.text for note in upgraded.notes) == 2
