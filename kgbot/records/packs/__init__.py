"""The clinic's pack in the database: its versions, each clinician's draft, and publishing."""
