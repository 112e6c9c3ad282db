"""From a pack's files to entries that know their lines."""
