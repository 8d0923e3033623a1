"""Soccer's clips and graph, as data."""
