// The Edit page.
