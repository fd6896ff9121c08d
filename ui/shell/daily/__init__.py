"""The parts of a screen that every daily game has: friends, place, streak, countdown and Share."""
