# Draft, trades, several phases and endings under docs/players/market.md. Format: docs/hosts/referee.md.

- case: "M01 the earlier picker gets a contested role, the later none (S5)"
  rules: market
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /pick cop", "Bea: /pick cop", "Ann: /pick bomb", "Ann: /pick jailer", "Ned: /pick bomb"]
  expect: {phase: D1, roles: {Ann: jailer, Bea: cop, Cal: null, Mal: null, Ned: bomb}}

- case: "M02 prices follow the formula and the top one dies (B20, S7)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $10 yes Bea", "Dov: /buy $100 yes Cal"]
  expect: {dead: [Cal], phase: N1, price: {Bea: 32.1, Eve: 25.0}, cents: {Ann: 9000, Dov: 0}}

- case: "M03 NO buying can save a player (S6)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $20 yes Bea", "Dov: /buy $10 yes Cal", "Bea: /buy $30 no Bea"]
  expect: {dead: [Cal]}

- case: "M04 nothing is paid before the market reopens (S10)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy 40 yes Mal"]
  expect: {dead: [Mal], cents: {Ann: 8840}}

- case: "M05 YES on mafia pays a dollar a share (S7)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy 40 yes Mal"]
    - []
  expect: {phase: D2, cents: {Ann: 12840}}

- case: "M06 YES on town pays nothing; NO on a night victim pays (B25)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy 40 yes Bea", "Mal: /buy 10 no Cal"]
    - ["Mal: /kill Cal"]
  expect: {dead: [Bea, Cal], cents: {Ann: 8840, Mal: 10240}}

- case: "M07 a round trip never gains (B21)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy 40 yes Bea", "Ann: /sell all yes Bea", "Dov: /buy $10 yes Cal"]
  expect: {cents: {Ann: 9999}, price: {Bea: 25.0}}

- case: "M08 no debt and no shorting (B21)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $101 yes Bea", "Ann: /buy 900 yes Bea", "Ann: /sell 5 yes Bea", "Dov: /buy $10 yes Cal"]
  expect: {dead: [Cal], cents: {Ann: 10000}}

- case: "M09 a price limit fills in part (B21)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $100 yes Bea max 50", "Dov: /buy $100 yes Cal"]
  expect: {price: {Bea: 50.0}, cents: {Ann: 5945}}

- case: "M10 no trading at night; shares carry over (S6, S8)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $20 yes Bea", "Dov: /buy $10 yes Cal"]
    - ["Fay: /buy $90 yes Eve"]
    - []
  expect: {dead: [Bea, Cal], phase: N2, cents: {Fay: 10000}}

- case: "M11 the dead do not trade (B22)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $10 yes Bea"]
    - []
    - ["Bea: /buy $90 yes Cal", "Ann: /buy $10 yes Dov"]
  expect: {dead: [Bea, Dov], cents: {Bea: 10000}}

- case: "M12 the vengeful takes someone along (B19)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town vengeful, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Bea: /avenge Mal", "Ann: /buy $10 yes Bea"]
  expect: {dead: [Bea, Mal]}

- case: "M13 a vanillized vengeful does not (B12)"
  rules: market
  start: N1
  seats: {Ann: town, Bea: town vengeful, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia vanillizer, Ned: mafia}
  phases:
    - ["Bea: /avenge Mal", "Mal: /vanillize Bea"]
    - ["Ann: /buy $10 yes Bea"]
  expect: {dead: [Bea], roles: {Bea: null}}

- case: "M14 an executed bomb harms nobody (B14)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town bomb, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $10 yes Bea"]
  expect: {dead: [Bea]}

- case: "M15 a vanillized bomb stays defused (B12)"
  rules: market
  start: N1
  seats: {Ann: town, Bea: town bomb, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia vanillizer, Ned: mafia}
  phases:
    - ["Mal: /vanillize Bea"]
    - ["Ann: /buy $10 yes Cal"]
    - ["Ned: /kill Bea"]
  expect: {dead: [Bea, Cal]}

- case: "M16 jail wears off and orders do not carry over (B3)"
  rules: market
  start: N1
  seats: {Ann: town jailer, Bea: town cop, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /jail Bea", "Bea: /check Mal"]
    - ["Ann: /buy $10 yes Cal"]
    - ["Bea: /check Ned"]
  expect: {told: {Bea: [side Ned mafia]}}

- case: "M17 an executed jailer's order is void (B3)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town jailer, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Bea: /jail Mal", "Ann: /buy $10 yes Bea"]
    - ["Mal: /kill Cal"]
  expect: {dead: [Bea, Cal]}

- case: "M18 a blocked shot is spent (B3)"
  rules: market
  start: N1
  seats: {Ann: town joat, Bea: town jailer, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /shoot Mal", "Bea: /jail Ann"]
    - ["Ann: /buy $10 yes Cal"]
    - ["Ann: /shoot Mal"]
  expect: {dead: [Cal]}

- case: "M19 a shot at someone executed is not spent (B3)"
  rules: market
  start: D1
  seats: {Ann: town joat, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /shoot Bea", "Ann: /buy $10 yes Bea"]
    - []
    - ["Ann: /buy $10 yes Cal"]
    - ["Ann: /shoot Mal"]
  expect: {dead: [Bea, Cal, Mal]}

- case: "M20 the vigilante has two shots"
  rules: market
  start: N1
  seats: {Ann: town vigilante, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia, Gil: town, Hal: town}
  phases:
    - ["Ann: /shoot Bea"]
    - ["Ann: /buy $10 yes Cal"]
    - ["Ann: /shoot Dov"]
    - ["Ann: /buy $10 yes Eve"]
    - ["Ann: /shoot Mal"]
  expect: {dead: [Bea, Cal, Dov, Eve]}

- case: "M21 the latest kill order stands, with its performer (B4)"
  rules: market
  start: N1
  seats: {Ann: town tracker, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ned: /kill Bea", "Mal: /kill Cal by Ned", "Ann: /track Ned"]
  expect: {dead: [Cal], told: {Ann: [visited Ned Cal]}}

- case: "M22 town wins when the mafia are gone (B26)"
  rules: market
  start: N1
  seats: {Ann: town vigilante, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /shoot Mal"]
    - ["Ann: /buy $10 yes Ned"]
  expect: {winner: town, phase: null}

- case: "M23 equal numbers do not win (B26)"
  rules: market
  start: N1
  seats: {Ann: town, Bea: town, Cal: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Cal"]
  expect: {winner: null, phase: D2}

- case: "M24 a majority wins (B26)"
  rules: market
  start: N1
  seats: {Ann: town, Bea: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Bea"]
  expect: {winner: mafia}

- case: "M25 but not against an armed vigilante (S2, B26)"
  rules: market
  start: N1
  seats: {Ann: town vigilante, Bea: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Bea"]
  expect: {winner: null}

- case: "M26 everyone dead is a draw (B26)"
  rules: market
  start: N1
  seats: {Ann: town bomb, Mal: mafia}
  phases:
    - ["Mal: /kill Ann"]
  expect: {winner: draw}

- case: "M27 a majority does not win against a jailer (B26)"
  rules: market
  start: N1
  seats: {Ann: town jailer, Bea: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Bea"]
  expect: {winner: null}

- case: "M28 nor against a doctor with a patient (B26)"
  rules: market
  start: N1
  seats: {Ann: town doctor, Bea: town, Cal: town, Mal: mafia, Ned: mafia, Oli: mafia}
  phases:
    - ["Mal: /kill Cal"]
  expect: {winner: null}

- case: "M29 but it does against a lone doctor (B26)"
  rules: market
  start: N1
  seats: {Ann: town doctor, Bea: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Bea"]
  expect: {winner: mafia}

- case: "M30 an armed bomb counts for one (B26)"
  rules: market
  start: N1
  seats: {Ann: town bomb, Bea: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Bea"]
  expect: {winner: null}

- case: "M31 a JOAT's attack and commute count for two (B26)"
  rules: market
  start: N1
  seats: {Ann: town joat, Bea: town, Mal: mafia, Ned: mafia, Oli: mafia}
  phases:
    - ["Mal: /kill Bea"]
  expect: {winner: null}

- case: "M32 and for one after commuting (B26)"
  rules: market
  start: N1
  seats: {Ann: town joat, Bea: town, Mal: mafia, Ned: mafia, Oli: mafia}
  phases:
    - ["Ann: /commute tonight", "Mal: /kill Bea"]
  expect: {winner: mafia}

- case: "M33 the ending settles the living too (B25)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Mal: mafia}
  phases:
    - ["Ann: /buy 40 yes Mal", "Bea: /buy 10 no Cal"]
  expect: {winner: town, cents: {Ann: 12840, Bea: 10240}}

- case: "M34 a sale stops at its limit (B21)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /buy $100 yes Bea", "Ann: /sell all yes Bea min 50", "Dov: /buy $100 yes Cal"]
  expect: {price: {Bea: 50.0}}

- case: "M35 a night order sent by day counts (B3)"
  rules: market
  start: D1
  seats: {Ann: town cop, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /check Mal", "Ann: /buy $10 yes Bea"]
    - []
  expect: {told: {Ann: [side Mal mafia]}}

- case: "M36 orders can be cancelled (B3, B4)"
  rules: market
  start: N1
  seats: {Ann: town vigilante, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /shoot Bea", "Ann: /cancel action", "Mal: /kill Cal", "Ned: /cancel kill"]
  expect: {dead: []}

- case: "M37 no self-targeting, and no kill on mafia (B3, B4)"
  rules: market
  start: N1
  seats: {Ann: town doctor, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /protect Ann", "Mal: /kill Ann", "Mal: /kill Ned"]
  expect: {dead: [Ann]}

- case: "M38 the performer cannot also commute (B4)"
  rules: market
  start: N1
  seats: {Ann: town vigilante, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia joat, Ned: mafia}
  phases:
    - ["Mal: /kill Bea", "Mal: /commute tonight", "Ann: /shoot Mal"]
  expect: {dead: [Bea, Mal]}

- case: "M39 an executed performer voids the kill (B4)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Bea by Ned", "Ann: /buy $10 yes Ned"]
    - []
  expect: {dead: [Ned]}

- case: "M40 an executed sender does not (B4)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Bea by Ned", "Ann: /buy $10 yes Mal"]
    - []
  expect: {dead: [Bea, Mal]}

- case: "M41 no shield helps a bodyguard, even one vanillized tonight (B11)"
  rules: market
  start: N1
  seats: {Ann: town doctor, Bea: town bodyguard, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia vanillizer}
  phases:
    - ["Ann: /protect Bea", "Ned: /vanillize Bea", "Mal: /kill Bea"]
  expect: {dead: [Bea]}

- case: "M42 the vengeful target lasts (B19)"
  rules: market
  start: D1
  seats: {Ann: town, Bea: town vengeful, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Bea: /avenge Mal", "Ann: /buy $10 yes Cal"]
    - []
    - ["Ann: /buy $10 yes Bea"]
  expect: {dead: [Bea, Cal, Mal]}

- case: "M43 a follower sees a shot as a kill (B15)"
  rules: market
  start: N1
  seats: {Ann: town follower, Bea: town vigilante, Cal: town, Dov: town, Eve: town, Fay: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Ann: /follow Bea", "Bea: /shoot Cal"]
  expect: {told: {Ann: [did Bea kill], Bea: [followed-by Ann]}}
