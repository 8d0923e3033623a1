"""One reader for each family of formats. Each gives a Tracking, as raw as its file was."""
