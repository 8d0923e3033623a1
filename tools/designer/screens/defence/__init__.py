"""Basketball's Defence tab."""
