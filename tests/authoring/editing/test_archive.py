import io
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from kgbot.authoring.editing.archive import unzipped, zipped
from kgbot.authoring.editing.files import EMPTY_PACK, EditError, require_pack
from kgbot.authoring.starter import starter_files


def archive_of(entries, method=ZIP_DEFLATED):
    with ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in (EMPTY_PACK | entries).items():
            archive.writestr(name, content)
    return buffer.getvalue()


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = stat.S_IFLNK << 16
    return entry


def test_a_download_comes_back_byte_for_byte():
    files = starter_files("我院") | {"rules/门诊.yaml": "# 说明\r\n".encode("gbk")}
    upload = unzipped(zipped(files, 3))
    assert (upload.files, upload.version, upload.skipped) == (files, 3, [])


def test_names_as_chinese_windows_writes_them():
    content = archive_of({"rules\\NAME.yaml": b""}).replace(b"NAME", "门诊".encode("gbk"))
    assert "rules/门诊.yaml" in unzipped(content).files


def test_what_is_no_part_of_a_pack_is_left_out_and_named():
    extras = ["stray.yaml", "ontology/a.xlsx", "rules/.a.swp", "__MACOSX/rules/a.yaml"]
    upload = unzipped(archive_of(dict.fromkeys(["ontology/a.csv", *extras], b"")))
    assert list(upload.files) == ["pack.yaml", "ontology/a.csv"]
    assert upload.skipped == ["ontology/a.xlsx", "stray.yaml"]


REFUSED = {
    "climbing": ({"rules/../../a.yaml": b""}, "知识包以外"),
    "absolute": ({"/rules/a.yaml": b""}, "知识包以外"),
    "link": ({link("rules/a.yaml"): b"elsewhere"}, "链接"),
    "huge": ({"rules/a.yaml": bytes(10_000_001)}, "10 MB"),
    "many": ({f"rules/{n}.yaml": b"" for n in range(5001)}, "5000"),
    "two packs": ({"old/pack.yaml": b""}, "正好有一个"),
    "saved as text": ({"rules/a.yaml.txt": b""}, "请去掉"),
}


@pytest.mark.parametrize(("entries", "reason"), REFUSED.values(), ids=REFUSED)
def test_an_unfit_archive_is_refused_with_the_reason(entries, reason):
    with pytest.raises(EditError, match=reason):
        unzipped(archive_of(entries))


def test_a_damaged_or_unbounded_archive_is_refused():
    whole = archive_of({})
    for content in (
        b"",
        whole[:-30],
        whole[:60] + bytes(9) + whole[69:],
        archive_of({}, ZIP_BZIP2),
    ):
        with pytest.raises(EditError):
            unzipped(content)


@pytest.mark.parametrize(
    "path",
    [
        *("../a.yaml", "/rules/a.yaml", "rules/../a.yaml", "rules/..\\a.yaml", "rules//a.yaml"),
        *("a.yaml", "rules", "rules/a.py", "rules/.a.yaml", "rules/C:a.yaml", "rules/nul.yaml"),
        *("rules/a\0.yaml", f"rules/{'长' * 80}.yaml", "rules/TAKEN.yaml"),
    ],
)
def test_a_path_must_be_one_that_any_folder_can_hold(path):
    files = EMPTY_PACK | {"rules/taken.yaml": b""}
    require_pack(files, known=())
    with pytest.raises(EditError):
        require_pack(files | {path: b""}, known=files)
