"""The draft's files: read, write, merge, download and upload."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel, Field

from kgbot.authoring.editing import archive
from kgbot.authoring.editing.files import Files, actions_between
from kgbot.authoring.editing.merging import Choice
from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of
from kgbot.pack.layers import MAX_FILE_BYTES
from kgbot.records.errors import RecordError
from kgbot.records.packs.versions import get_version
from kgbot.web.responses import download, json_response
from kgbot.web.workbench.desk import Desk, MyDesk

MAX_UPLOAD = 32 * 2**20

FilePath = Annotated[str, Field(min_length=1, max_length=500)]
FileText = Annotated[str, Field(max_length=MAX_FILE_BYTES)]
VersionNumber = Annotated[int, Field(ge=0, lt=2**31)]
Seen = Annotated[str, Field(description="The draft's `stamp`, as the caller last saw it.")]

router = APIRouter(prefix="/draft", max_body_size=MAX_UPLOAD)


class Chosen(BaseModel):
    choices: dict[str, Choice] = Field({}, description="For each conflict that a 409 named.")


class NewFile(BaseModel):
    path: FilePath
    text: FileText = ""


class SavedFile(NewFile, Chosen):
    opened: FileText = Field(description="The text before this edit.")


class Renaming(BaseModel):
    path: FilePath
    new_path: FilePath


def zip_response(files: Files, name: str, version: int | None = None) -> Response:
    return download(archive.zipped(files, version), "application/zip", f"kgbot-{name}.zip")


def file_of(desk: Desk, path: str) -> dict[str, str]:
    content = desk.content(path)
    if not (text := text_of(content)) and content.strip(for_windows("\n")):
        raise RecordError(f"{path} 不是文字文件，打不开")
    return {"path": path, "text": text}


@router.get("")
def read_draft(desk: MyDesk) -> Response:
    """Your draft's files, and how it stands to the version in force."""
    desk.live_bot()
    newest, error = desk.newest, desk.in_force.error
    return json_response(
        {
            "version": {"number": newest.number, "author": newest.author, "at": newest.at},
            "broken": list(map(str, error.problems)) if error else [],
            "stamp": desk.stamp,
            "files": list(desk.files),
            "changed": actions_between(desk.base, desk.files),
            "conflicts": desk.conflicts,
            "folder_edited": desk.folder_edits() is not None,
        }
    )


@router.delete("", status_code=204)
def discard_draft(desk: MyDesk, seen: Seen, version: VersionNumber | None = None) -> None:
    """Start again from the version in force, or from the files of an earlier one."""
    desk.require_seen(seen)
    desk.replace((desk.newest if version is None else get_version(desk.connection, version)).files)


@router.get("/problems")
def check_draft(desk: MyDesk) -> dict[str, Any]:
    """As `kgbot check --json`, without the OWL reasoner."""
    return desk.report()


@router.get("/file")
def read_file(desk: MyDesk, path: FilePath) -> dict[str, str]:
    return file_of(desk, path)


@router.post("/file", status_code=204)
def create_file(desk: MyDesk, file: NewFile) -> None:
    desk.add({file.path: for_windows(file.text)})


@router.put("/file")
def save_file(desk: MyDesk, file: SavedFile) -> dict[str, str] | None:
    """Gives the file as it now is, with any changes that were made elsewhere merged in."""
    desk.save(file.path, file.opened, file.text, file.choices)
    return file_of(desk, file.path) if file.path in desk.files else None


@router.patch("/file", status_code=204)
def rename_file(desk: MyDesk, renaming: Renaming) -> None:
    desk.rename(renaming.path, renaming.new_path)


@router.delete("/file", status_code=204)
def delete_file(desk: MyDesk, path: FilePath, seen: Seen) -> None:
    desk.require_seen(seen)
    desk.store(desk.without(path))


@router.post("/merge", status_code=204)
def merge_newest_version(desk: MyDesk, chosen: Chosen) -> None:
    """Settle the conflicts with what others have published."""
    desk.catch_up(chosen.choices)
    desk.store(desk.files)


@router.post("/folder", status_code=204)
def merge_folder(desk: MyDesk, chosen: Chosen) -> None:
    """Take in what has been edited in the folder of `serve --pack`."""
    desk.take_in_folder(chosen.choices)


@router.get("/zip")
def download_draft(desk: MyDesk) -> Response:
    if desk.conflicts:
        raise RecordError("请先处理草稿里的冲突，再下载")
    return zip_response(desk.files, "draft", desk.newest.number)


@router.put("/zip")
def upload_draft(
    desk: MyDesk, seen: Seen, content: Annotated[bytes, Body(media_type="application/octet-stream")]
) -> dict[str, list[str]]:
    """Replace the draft. Gives the files that were left out, as no part of a pack."""
    desk.require_seen(seen)
    desk.upload(upload := archive.unzipped(content))
    return {"skipped": upload.skipped}
