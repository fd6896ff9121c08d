"""What lasts from screen to screen: the theme, the badge and the lasting notices."""
