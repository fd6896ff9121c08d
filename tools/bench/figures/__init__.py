"""Each module here has `figures(bench: Bench) -> Iterator[Figure]`, and `make bench` runs them."""
