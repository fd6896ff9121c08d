"""The Daily Cascade without a browser: how it plugs into the daily and the league, and a turn."""
