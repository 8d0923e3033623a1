"""What every report is made of: HTML that stands alone, and tables for spreadsheets."""
