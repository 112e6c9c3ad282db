// What every workbench page shows: the version in force, and the state of the draft.
