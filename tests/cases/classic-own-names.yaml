# A custom role that takes a built-in role's name is another role (C18).

- case: C18 an enabler of a custom role leaves the built-in one of that name working
  rules: classic
  settings: {custom_roles: [{name: Cop, text: You sniff., acts_as: tracker}]}
  start: D1
  seats: {Ann: cop, Bea: sheriff, Cal: cop enabler, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Cal[/vote]"]
    - ["Ann: /track Bea", "Bea: /check Mal"]
  expect: {told: {Ann: [no-result], Bea: [side Mal mafia]}}

- case: C18 a custom role has the shots of the built-in one that it acts as and is named after
  rules: classic
  settings: {custom_roles: [{name: Doctor, text: You patch., acts_as: 2-shot doctor}]}
  start: N1
  seats: {Ann: doctor, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Ann: /protect Bea", "Mal: /kill Bea"]
    - []
    - ["Ann: /protect Bea", "Mal: /kill Bea"]
    - ["Ann: [vote]Eve[/vote]"]
    - ["Ann: /protect Bea", "Mal: /kill Bea"]
  expect: {dead: [Bea, Eve], phase: D4, roles: {Ann: Doctor}}
