"""The Daily Cascade: three tiles, one try, and a best score that is proved."""
