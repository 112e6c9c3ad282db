"""Change a clinic's pack as files in memory: by hand, by form, by upload and by merging."""
