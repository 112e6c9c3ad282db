import atexit
import gc
import os
import sys

COLLECT_AFTER = 50_000  # new objects; a pack and an import make many, and nearly all of them stay


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # Python would lose every Chinese character of the arguments, input and file names.
        command = [sys.executable, "-m", "kgbot", *sys.argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})

    from kgbot.cli import app

    gc.set_threshold(COLLECT_AFTER)
    atexit.register(gc.freeze)  # or Python would search the whole pack for garbage as it exits
    app(prog_name="kgbot")


if __name__ == "__main__":
    main()
