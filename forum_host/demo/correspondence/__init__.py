"""Simulated players of Correspondence Mafia."""
