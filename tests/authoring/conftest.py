import pytest

from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers


@pytest.fixture(scope="session")
def clinic():
    """Compile one file over the built-in pack, without running the danger examples."""

    def compile_file(text, manifest="", **more):
        files = {"pack.yaml": f"format: 2\nname: clinic\n{manifest}", "rules/a.yaml": text}
        encoded = {name: content.encode() for name, content in files.items()}
        return compile_layers(clinic_layers("clinic", encoded | more))

    return compile_file
