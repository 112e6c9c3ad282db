"""Give a record back: its diary as CSV, or all of it as a FHIR bundle."""
