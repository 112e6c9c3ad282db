import random

from kgbot.records.database import open_database
from kgbot.records.patients import add_patient, erase_patient, log_access


def test_erasing_also_removes_the_copies_that_moving_rows_left_in_the_file(tmp_path):
    chance, engine = random.Random(1), open_database(str(tmp_path / "kgbot.db"))
    with engine.connect() as db:
        db.exec_driver_sql("PRAGMA synchronous = OFF")
        people = [add_patient(db, f"person{number:02}") for number in range(40)]
        for person in chance.choices(people, k=1000):
            log_access(db, "医生", person.id, person.name + "." * chance.randrange(600))
        for person in people:
            erase_patient(db, person)
            assert not any(person.name.encode() in file.read_bytes() for file in tmp_path.iterdir())
