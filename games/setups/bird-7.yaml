# Bird 7P: a doctor, and a cop whom the doctor cannot protect.
- town macho cop
- town doctor
- 3 townie
- 2 goon
