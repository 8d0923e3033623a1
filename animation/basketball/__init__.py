"""Basketball's clips and graph, as data."""
