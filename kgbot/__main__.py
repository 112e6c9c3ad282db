import os
import sys


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # Python would lose every Chinese character of the arguments, input and file names.
        command = [sys.executable, "-m", "kgbot", *sys.argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})

    from kgbot.cli import app

    app(prog_name="kgbot")


if __name__ == "__main__":
    main()
