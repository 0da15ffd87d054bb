# Pie E7: a cop and a doctor against a roleblocker and a goon.
- town cop
- town doctor
- 3 townie
- mafia roleblocker
- goon
