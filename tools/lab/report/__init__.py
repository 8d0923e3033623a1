"""`sideline report`: a match or a comparison as one page, and its tables as CSV."""
