"""What helps a player improve: hints, reviews, ranks, and the lines they are held against."""
