"""What users write: strategies and defence tables, their checks, and the bundled ones."""
