"""Small scripted recordings of one athlete, for `sideline animate` and the tests."""
