"""Shared codes: their envelope, and the bits that payloads are made of."""
