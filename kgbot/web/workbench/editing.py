"""The draft's files: read, write, merge, download and upload."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel, Field

from kgbot.authoring.editing import archive
from kgbot.authoring.editing.conflicts import Choice
from kgbot.authoring.editing.files import Files, actions_between
from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of
from kgbot.pack.files.misnamed import advice_on_unread
from kgbot.pack.layers import MAX_FILE_BYTES
from kgbot.records.errors import RecordError
from kgbot.records.packs.versions import get_version
from kgbot.web.responses import download, json_response
from kgbot.web.workbench.open_draft import MyDraft, OpenDraft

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


def file_of(draft: OpenDraft, path: str) -> dict[str, str]:
    content = draft.content(path)
    if not (text := text_of(content)) and content.strip(for_windows("\n")):
        raise RecordError(f"{path} 不是文字文件，打不开")
    return {"path": path, "text": text}


@router.get("")
def read_draft(draft: MyDraft) -> Response:
    """Your draft's files, and how it stands to the version in force."""
    draft.live_bot()
    newest, error = draft.newest, draft.in_force.error
    return json_response(
        {
            "version": {"number": newest.number, "author": newest.author, "at": newest.at},
            "broken": list(map(str, error.problems)) if error else [],
            "stamp": draft.stamp,
            "files": list(draft.files),
            "changed": actions_between(draft.base, draft.files),
            "conflicts": draft.conflicts,
            "folder_edited": draft.folder_edits() is not None,
        }
    )


@router.delete("", status_code=204)
def discard_draft(draft: MyDraft, seen: Seen, version: VersionNumber | None = None) -> None:
    """Start again from the version in force, or from the files of an earlier one."""
    draft.require_seen(seen)
    draft.replace(
        (draft.newest if version is None else get_version(draft.connection, version)).files
    )


@router.get("/problems")
def check_draft(draft: MyDraft) -> dict[str, Any]:
    """As `kgbot check --json`, without the OWL reasoner."""
    return draft.report()


@router.get("/file")
def read_file(draft: MyDraft, path: FilePath) -> dict[str, str]:
    return file_of(draft, path)


@router.post("/file", status_code=204)
def create_file(draft: MyDraft, file: NewFile) -> None:
    draft.add({file.path: for_windows(file.text)})


@router.put("/file")
def save_file(draft: MyDraft, file: SavedFile) -> dict[str, str] | None:
    """Gives the file as it now is, with any changes that were made elsewhere merged in."""
    draft.save(file.path, file.opened, file.text, file.choices)
    return file_of(draft, file.path) if file.path in draft.files else None


@router.patch("/file", status_code=204)
def rename_file(draft: MyDraft, renaming: Renaming) -> None:
    draft.rename(renaming.path, renaming.new_path)


@router.delete("/file", status_code=204)
def delete_file(draft: MyDraft, path: FilePath, seen: Seen) -> None:
    draft.require_seen(seen)
    draft.store(draft.without(path))


@router.post("/merge", status_code=204)
def merge_newest_version(draft: MyDraft, chosen: Chosen) -> None:
    """Settle the conflicts with what others have published."""
    draft.catch_up(chosen.choices)
    draft.store(draft.files)


@router.post("/folder", status_code=204)
def merge_folder(draft: MyDraft, chosen: Chosen) -> None:
    """Take in what has been edited in the folder of `serve --pack`."""
    draft.take_in_folder(chosen.choices)


@router.get("/zip")
def download_draft(draft: MyDraft) -> Response:
    if draft.conflicts:
        raise RecordError("请先处理草稿里的冲突，再下载")
    return zip_response(draft.files, "draft", draft.newest.number)


@router.put("/zip")
def upload_draft(
    draft: MyDraft,
    seen: Seen,
    content: Annotated[bytes, Body(media_type="application/octet-stream")],
) -> dict[str, list[str]]:
    """Replace the draft. Gives the files that were left out, and what to do about each."""
    draft.require_seen(seen)
    draft.upload(upload := archive.unzipped(content))
    return {"skipped": upload.skipped, "advice": list(map(advice_on_unread, upload.skipped))}
