"""Work around a match: batches, tables and benchmarks."""
