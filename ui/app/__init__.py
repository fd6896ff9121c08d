"""What is neither rule nor drawing. It is handed storage and a clock, and needs no browser."""
