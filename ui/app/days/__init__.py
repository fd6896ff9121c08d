"""Games that are dealt by the date."""
