"""The workings of `search`: `walk` tries `hands` of tiles along the board's `lanes`."""
