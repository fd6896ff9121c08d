"""Programs that build, check and measure the site. None of this ships."""
