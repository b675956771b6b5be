"""Metrics, probes, and the networks that judge motion."""
