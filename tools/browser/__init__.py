"""The built site in a real browser, for tests, benchmarks and screenshots."""
