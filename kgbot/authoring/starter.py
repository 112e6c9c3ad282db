"""The files of a new clinic's pack."""

import json
import re
from pathlib import Path

from kgbot.authoring.plain.amendments import amending
from kgbot.authoring.schemas import file_schema, manifest_schema
from kgbot.authoring.signing import for_windows
from kgbot.pack.layers import FOLDERS, MANIFEST, read_files

TEMPLATE = Path(__file__).with_name("starter_pack")
AMEND = re.compile(r" +AMEND (\S+) (\S+)")  # a section and an id, in the template
MANIFEST_SCHEMA, FILE_SCHEMA = "schemas/pack.json", "schemas/knowledge.json"


def starter_files(name: str) -> dict[str, bytes]:
    """An example of each kind of edit, by path. Those that would advise are commented out."""
    files = {}
    for path, content in read_files(TEMPLATE).items():
        text = content.decode().replace("\r\n", "\n")
        if path == MANIFEST:
            text = text.replace("NAME", json.dumps(name, ensure_ascii=False))
        text = AMEND.sub(lambda mark: amending(*mark.groups()), text)
        files[path] = for_windows(text)
    return files


def editor_files() -> dict[str, bytes]:
    """JSON Schemas, and the settings by which an editor finds them for new files too."""
    schemas = {
        f"./{MANIFEST_SCHEMA}": [MANIFEST],
        f"./{FILE_SCHEMA}": [f"{folder}/**/*.yaml" for folder in FOLDERS],
    }
    files = {
        MANIFEST_SCHEMA: manifest_schema(),
        FILE_SCHEMA: file_schema(),
        ".vscode/settings.json": {"yaml.schemas": schemas, "files.autoGuessEncoding": True},
        ".vscode/extensions.json": {"recommendations": ["redhat.vscode-yaml"]},
    }
    return {path: json.dumps(v, ensure_ascii=False, indent=1).encode() for path, v in files.items()}
