"""Plays any card game in time."""
