"""Whole games under faults, on a virtual clock (docs/reliability.md)."""
