import pkgutil
from importlib import import_module

from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import kgbot.records
from kgbot.records.tables import metadata


def test_the_migrations_make_the_tables_that_the_code_defines(db):
    for module in pkgutil.walk_packages(kgbot.records.__path__, "kgbot.records."):
        import_module(module.name)
    assert compare_metadata(MigrationContext.configure(db), metadata) == []
