# Numbers in brackets are the rules and rulings of docs/players/correspondence.md. Format: docs/hosts/referee.md.

- case: "C01 a majority executes in the first phase (R10)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
  expect: {dead: [Ann], phase: D2P1, winner: null}

- case: "C02 three of seven is no majority (A1)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Dov: [vote]Ann[/vote]"]
  expect: {dead: [], phase: D1P2}

- case: "C03 votes do not carry over (R7)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Dov: [vote]Ann[/vote]"]
    - ["Eve: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]"]
  expect: {dead: [], phase: D1P3, posted: [Eve, Otto]}

- case: "C04 the Godfather's death wins, and kills nobody (R2, A7)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Ann: [vote]Gina[/vote]", "Bea: [vote]Gina[/vote]", "Cal: [vote]Gina[/vote]", "Dov: [vote]Gina[/vote]", "Gina: /kill Ann, Bea"]
  expect: {dead: [Gina], winner: town, phase: null}

- case: "C05 the first name is killed (R11)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Gina: /kill Bea, Cal"]
  expect: {dead: [Ann, Bea]}

- case: "C06 the second name, if the first is voted out (R11)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Gina: /kill 1. Ann 2. Cal"]
  expect: {dead: [Ann, Cal]}

- case: "C07 no second name loses the kill (R12)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Gina: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C08 no kill without an execution (R12)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /kill Bea"]
  expect: {dead: [], posted: [], phase: D1P2}

- case: "C09 a kill lasts across phases and can change (R11, A7)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /kill Bea"]
    - ["Gina: /kill Eve"]
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
  expect: {dead: [Ann, Eve]}

- case: "C10 a kill can be withdrawn (R11)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /kill Bea"]
    - ["Gina: /kill nobody", "Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
  expect: {dead: [Ann]}

- case: "C11 a kill on the partner is refused and the earlier one stands (A7)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /kill Bea", "Gina: /kill Otto", "Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
  expect: {dead: [Ann, Bea]}

- case: "C12 the Goon cannot order a kill (R3)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Otto: /kill Bea", "Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
  expect: {dead: [Ann]}

- case: "C13 the kill list clears with the day (A7)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Gina: /kill Bea, Eve"]
    - ["Cal: [vote]Otto[/vote]", "Dov: [vote]Otto[/vote]", "Eve: [vote]Otto[/vote]"]
  expect: {dead: [Ann, Bea, Otto], phase: D3P1}

- case: "C14 one vote is enough in the fifth phase (A3)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - []
    - []
    - []
    - ["Ann: [vote]Cal[/vote]"]
  expect: {dead: [Cal], phase: D2P1}

- case: "C15 the higher-ranked tied wagon dies (R13)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - []
    - []
    - []
    - ["Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Ann: [vote]Dov[/vote]", "Eve: [vote]Dov[/vote]", "Gina: /tiebreak 1. Eve 2. Dov 3. Cal 4. Bea 5. Ann"]
  expect: {dead: [Dov]}

- case: "C16 a townie tied with the Godfather dies (A3)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - []
    - []
    - []
    - ["Ann: [vote]Gina[/vote]", "Bea: [vote]Gina[/vote]", "Cal: [vote]Gina[/vote]", "Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Dov: [vote]Ann[/vote]"]
  expect: {dead: [Ann]}

- case: "C17 the Goon dies when only the mafia tie (R13)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - []
    - []
    - []
    - ["Ann: [vote]Gina[/vote]", "Bea: [vote]Gina[/vote]", "Cal: [vote]Otto[/vote]", "Dov: [vote]Otto[/vote]", "Gina: /tiebreak 1. Eve 2. Dov 3. Cal 4. Bea 5. Ann", "Gina: /kill Ann"]
  expect: {dead: [Ann, Otto], winner: null}

- case: "C18 a plurality on the Godfather wins (A3)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - []
    - []
    - []
    - ["Ann: [vote]Gina[/vote]", "Bea: [vote]Gina[/vote]", "Gina: [vote]Ann[/vote]", "Gina: /tiebreak 1. Eve 2. Dov 3. Cal 4. Bea 5. Ann"]
  expect: {dead: [Gina], winner: town}

- case: "C19 with no votes the top of the ranking dies, and the second name is killed (A3, R11)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /tiebreak 1. Eve 2. Dov 3. Cal 4. Bea 5. Ann", "Gina: /kill Eve, Ann"]
    - []
    - []
    - []
    - []
  expect: {dead: [Ann, Eve]}

- case: "C20 ranked townies come before unranked (A4)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - []
    - []
    - []
    - ["Bea: [vote]Ann[/vote]", "Dov: [vote]Cal[/vote]", "Gina: /tiebreak Otto, Cal"]
  expect: {dead: [Cal]}

- case: "C21 both ask, so they switch (R4)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles"]
  expect: {roles: {Gina: goon, Otto: godfather}}

- case: "C22 requests in different phases do nothing (A8)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles"]
    - ["Otto: /switch roles"]
  expect: {roles: {Gina: godfather, Otto: goon}}

- case: "C23 a request can be withdrawn (A8)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles", "Otto: /switch cancel"]
  expect: {roles: {Gina: godfather}}

- case: "C24 only one switch a game (R4)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles"]
    - ["Gina: /switch roles", "Otto: /switch roles"]
  expect: {roles: {Gina: goon, Otto: godfather}}

- case: "C25 the execution comes before the switch (R14)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles", "Ann: [vote]Gina[/vote]", "Bea: [vote]Gina[/vote]", "Cal: [vote]Gina[/vote]", "Dov: [vote]Gina[/vote]"]
  expect: {winner: town, roles: {Gina: godfather}}

- case: "C26 an executed Goon does not become Godfather (R14, A6)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles", "Ann: [vote]Otto[/vote]", "Bea: [vote]Otto[/vote]", "Cal: [vote]Otto[/vote]", "Dov: [vote]Otto[/vote]"]
  expect: {winner: null, dead: [Otto], roles: {Gina: godfather, Otto: goon}}

- case: "C27 the new Godfather inherits the kill, and the old one cannot change it (A8)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles", "Gina: /kill Eve"]
    - ["Gina: /kill Dov", "Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
  expect: {dead: [Ann, Eve]}

- case: "C28 executing the former Godfather ends nothing (R2)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles"]
    - ["Ann: [vote]Gina[/vote]", "Bea: [vote]Gina[/vote]", "Cal: [vote]Gina[/vote]", "Dov: [vote]Gina[/vote]"]
  expect: {winner: null, dead: [Gina], phase: D2P1}

- case: "C29 the kill lands, then the switch (A8)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: /switch roles", "Otto: /switch roles", "Gina: /kill Eve", "Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
  expect: {dead: [Ann, Eve], roles: {Otto: godfather}}

- case: "C30 a dead player posts once a day (R9)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
    - ["Ann: I have read the whole day again and I still do not trust the quiet ones."]
  expect: {posted: [Ann]}

- case: "C31 but not twice (R9)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
    - ["Ann: I have read the whole day again and I still do not trust the quiet ones."]
    - ["Ann: I have read the whole day again and I still do not trust the quiet ones. Truly.", "Bea: I have read the whole day again and I still do not trust the quiet ones."]
  expect: {posted: [Bea]}

- case: "C32 and again the next day (R9)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
    - ["Ann: I have read the whole day again and I still do not trust the quiet ones.", "Bea: [vote]Otto[/vote]", "Cal: [vote]Otto[/vote]", "Dov: [vote]Otto[/vote]", "Eve: [vote]Otto[/vote]"]
    - ["Ann: I have read the whole day again and I still do not trust the quiet ones. Truly."]
  expect: {posted: [Ann], phase: D3P2}

- case: "C33 a dead player's vote is refused with the post (A11)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
    - ["Ann: [vote]Gina[/vote]", "Bea: [vote]Gina[/vote]", "Cal: [vote]Gina[/vote]", "Dov: [vote]Gina[/vote]"]
  expect: {posted: [Bea, Cal, Dov], dead: [Ann], winner: null}

- case: "C34 a refused dead post spends nothing (A11)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
    - ["Ann: [vote]Gina[/vote]"]
    - ["Ann: I have read the whole day again and I still do not trust the quiet ones."]
  expect: {posted: [Ann]}

- case: "C35 a newer post replaces the vote (A13)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Cal: I have read the whole day again and I still do not trust the quiet ones."]
  expect: {dead: [], phase: D1P2}

- case: "C36 a short remark does not replace a post"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Cal: thanks, got it"]
  expect: {dead: [Ann]}

- case: "C37 the last vote in a post counts, self-votes too (A1, A13)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Ann: [vote]Bea[/vote] no, [vote]Ann[/vote]"]
  expect: {dead: [Ann]}

- case: "C38 an unvote after a vote leaves none (A13)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote] no, [unvote][/unvote]"]
  expect: {dead: [], posted: [Bea, Cal, Gina, Otto]}

- case: "C39 mafia wins on equal numbers (A5)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Gina: /kill Bea"]
    - ["Gina: [vote]Cal[/vote]", "Otto: [vote]Cal[/vote]", "Dov: [vote]Cal[/vote]", "Gina: /kill Dov"]
  expect: {winner: mafia, phase: null}

- case: "C40 mafia wins when the Godfather survives Day 3 (A5)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Ann: [vote]Otto[/vote]", "Bea: [vote]Otto[/vote]", "Cal: [vote]Otto[/vote]", "Dov: [vote]Otto[/vote]"]
    - ["Gina: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Dov: [vote]Ann[/vote]"]
    - ["Gina: [vote]Bea[/vote]", "Cal: [vote]Bea[/vote]", "Dov: [vote]Bea[/vote]"]
  expect: {winner: mafia, dead: [Ann, Bea, Otto]}

- case: "C41 a short remark does not spend a dead player's post"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
    - ["Ann: gg, well played"]
  expect: {posted: []}

- case: "C42 a dead player may replace their post within its phase (A11)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]"]
    - ["Ann: I have read the whole day again and I still do not trust the quiet ones.", "Ann: I have read the whole day again and I still do not trust the quiet ones. Truly."]
  expect: {posted: [Ann]}

- case: "C43 a ranking with no valid name leaves the earlier one (A4)"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - []
    - []
    - []
    - ["Bea: [vote]Ann[/vote]", "Dov: [vote]Cal[/vote]", "Gina: /tiebreak 1. Eve 2. Dov 3. Cal 4. Bea 5. Ann", "Gina: /tiebreak Otto"]
  expect: {dead: [Cal]}

- case: "C44 a post over the limit is refused, and the earlier one stands (R8, A12)"
  rules: correspondence
  settings: {max_characters: 70}
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - ["Gina: [vote]Ann[/vote]", "Otto: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Cal: [vote]Ann[/vote]", "Cal: I have read the whole day again and I still do not trust the quiet ones. [vote]Bea[/vote]", "Dov: I have read the whole day again and I still do not trust the quiet ones."]
  expect: {dead: [Ann], posted: [Bea, Cal, Gina, Otto]}

- case: "C45 a shorter day ends on a plurality (R5)"
  rules: correspondence
  settings: {phases_per_day: 2}
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - []
    - ["Ann: [vote]Cal[/vote]"]
  expect: {dead: [Cal], phase: D2P1}
