"""Deployment: motion from new audio, on a screen or a robot."""
