# Two rival mafias and a doctor: the cards of Fire and Ice, but two kills on one player do not cancel.
- town doctor
- 8 townie
- 2 mafia a goon
- 2 mafia b goon
