"""Whole games under faults, on a virtual clock (docs/contributors/reliability.md)."""
