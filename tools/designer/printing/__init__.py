"""A playbook on paper. `book` says what is shown, `pages` lays it out as sheets of plain marks,
and only `files` loads matplotlib. Nothing here needs a display."""
