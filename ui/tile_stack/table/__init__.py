"""The platform, carousel and dashboards that every way of playing Tile Stack shares."""
