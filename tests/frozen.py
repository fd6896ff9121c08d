"""Where the frozen samples of every released format are kept."""

from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")
