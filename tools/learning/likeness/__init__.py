"""How like its teacher a learned team is, judged on play that it was not shown."""
