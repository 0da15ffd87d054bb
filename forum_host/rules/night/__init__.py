"""The night, for any game that hands in its roles and the order in which their effects settle.

Comments cite the numbered rulings (B and C) of docs/players/night.md.
"""
