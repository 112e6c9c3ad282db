"""A reply in sections, for a whole case: a report, a list of medicines, a menu, a plan."""
