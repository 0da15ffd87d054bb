# Games that began under release 0.2, and so keep its rules. Format: docs/hosts/referee.md.
# Each name starts with the ruling that it shows. The results are model-labelled, worked from the rule book.

- case: "C1 cards in any letter case, and the names for no role"
  rules: classic
  start: N1
  seats: {Cora: Town Cop, Ann: VT, Bea: Vanilla Townie, Cal: town vanilla, Dov: townie, Eve: town, Mal: Mafia Goon, Ned: goon}
  phases:
    - ["Cora: /check Ned", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {Cora: [side Ned mafia]}, roles: {Cora: cop, Bea: null, Cal: null, Dov: null, Eve: null, Mal: null, Ned: null}}

- case: "C2 three seats, and a serial killer in place of the mafia"
  rules: classic
  seats: {Ann: townie, Bea: townie, Sid: serial killer}
  phases:
    - ["Ann: [vote]Sid[/vote]", "Bea: [vote]Sid[/vote]"]
  expect: {dead: [Sid], hammer: 2, winner: town, phase: null}

- case: "C3 the mafia order their kill in their chat; masons and an innocent child are town"
  rules: classic
  start: N1
  seats: {Cora: town cop, Rolf: town role cop, Ann: town mason, Bea: town mason, Ida: town innocent child, Dov: townie, Mal: goon, Ned: goon}
  phases:
    - [{from: Ned, in: chat, text: /kill Dov}, "Cora: /check Ida", "Rolf: /peek Ann"]
  expect: {dead: [Dov], told: {Cora: [side Ida town], Rolf: [role Ann mason]}}

- case: "C4 a day start runs D1, N1, D2"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - []
    - []
  expect: {phase: D2, dead: [], winner: null}

- case: "C4 N0 is a full night, and D1 follows it"
  rules: classic
  start: N0
  seats: {Cora: town cop, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Mal: /kill Ann", "Cora: /check Mal"]
  expect: {phase: D1, dead: [Ann], told: {Cora: [side Mal mafia]}}

- case: "C5 a vote stands until it is changed or withdrawn, and a post's last one counts"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon, Ned: goon}
  phases:
    - ["Ann: [vote]Mal[/vote]", "Ann: Nothing since has changed my mind.", "Bea: [vote]Cal[/vote]", "Bea: [unvote][/unvote]",
       "Cal: [vote]Bea[/vote] or rather [vote]Mal[/vote]", "Dov: [vote]Ann[/vote]", "Dov: [vote]Dov[/vote]"]
  expect: {votes: {Ann: Mal, Cal: Mal, Dov: Dov}, hammer: null, dead: [Mal], phase: N1}

- case: "C5 every word for no execution is one target"
  rules: classic
  settings: {hammer: false}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Fay: townie, Mal: goon, Ned: goon}
  phases:
    - ["Mal: [vote]Ann[/vote]", "Ned: [vote]Ann[/vote]", "Ann: [vote]no execution[/vote]", "Bea: [vote]no exe[/vote]",
       "Cal: [vote]no elim[/vote]", "Dov: [vote]No Lynch[/vote]", "Eve: [vote]sleep[/vote]", "Fay: [vote]nobody[/vote]"]
  expect: {dead: [], votes: {Ann: nobody, Bea: nobody, Cal: nobody, Dov: nobody, Eve: nobody, Fay: nobody, Mal: Ann, Ned: Ann}}

- case: "C5 with no_execution off, such a vote leaves the earlier one standing"
  rules: classic
  settings: {no_execution: false}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Bea[/vote]", "Ann: [vote]no execution[/vote]", "Cal: [vote]no execution[/vote]"]
  expect: {votes: {Ann: Bea}, dead: [Bea]}

- case: "C5 a dead, unknown or doubtful target changes nothing"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Martin: townie, Martha: townie, Ned: goon}
  phases:
    - ["Ned: /kill Dov"]
    - ["Ann: [vote]Cal[/vote]", "Ann: [vote]Dov[/vote]", "Bea: [vote]Cal[/vote]", "Bea: [vote]Xyzzy[/vote]", "Ned: [vote]Mart[/vote]"]
  expect: {votes: {Ann: Cal, Bea: Cal}, dead: [Cal, Dov]}

- case: "C5 votes count only in the topic, and end with the day"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Eve[/vote]", "Bea: [vote]Eve[/vote]", "Cal: [vote]Mal[/vote]"]
    - ["Dov: [vote]Mal[/vote]"]
    - [{from: Ann, in: role, text: "[vote]Mal[/vote]"}, "Bea: [vote]Dov[/vote]"]
  expect: {votes: {Bea: Dov}, dead: [Dov, Eve], phase: N2}

- case: "C6 the dead hold no votes"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Mal: /kill Ann"]
    - ["Bea: [vote]Cal[/vote]", "Dov: [vote]Cal[/vote]", "Ann: [vote]Cal[/vote]"]
  expect: {votes: {Bea: Cal, Dov: Cal}, hammer: null, dead: [Ann, Cal]}

- case: "C7 the hammer ends the day at its post"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Dov[/vote]", "Bea: [vote]Dov[/vote]", "Cal: Please wait until Dov has answered.", "Mal: [vote]Dov[/vote]",
       "Ann: [unvote][/unvote]", "Cal: [vote]Mal[/vote]"]
  expect: {hammer: 4, votes: {Ann: Dov, Bea: Dov, Mal: Dov}, dead: [Dov], phase: N1}

- case: "C7 exactly half is no hammer, nor is a repeated vote"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Eve[/vote]", "Bea: [vote]Eve[/vote]", "Cal: [vote]Eve[/vote]", "Cal: [vote]Eve[/vote]", "Ann: [vote]Dov[/vote]", "Bea: [vote]Dov[/vote]"]
  expect: {hammer: null, dead: [Dov]}

- case: "C7 the majority is of the living, and may be for no execution"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Mal: /kill Eve"]
    - ["Ann: [vote]sleep[/vote]", "Bea: [vote]sleep[/vote]", "Cal: [vote]sleep[/vote]", "Dov: [vote]Mal[/vote]"]
  expect: {hammer: 3, votes: {Ann: nobody, Bea: nobody, Cal: nobody}, dead: [Eve], phase: N2}

- case: "C7 with hammer off, a majority can still fall apart"
  rules: classic
  settings: {hammer: false}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Mal[/vote]", "Bea: [vote]Mal[/vote]", "Cal: [vote]Mal[/vote]", "Ann: [vote]Dov[/vote]", "Bea: [vote]Dov[/vote]"]
  expect: {hammer: null, dead: [Dov], winner: null}

- case: "C8 with no votes nobody is executed"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Mal[/vote]", "Ann: [unvote][/unvote]"]
  expect: {votes: {}, hammer: null, dead: [], phase: N1}

- case: "C8 at_deadline majority spares a plurality"
  rules: classic
  settings: {at_deadline: majority}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Mal[/vote]", "Bea: [vote]Mal[/vote]", "Cal: [vote]Mal[/vote]"]
  expect: {dead: [], phase: N1}

- case: "C8 by default a lot executes one of the tied; here either ends the game"
  rules: classic
  seed: any
  seats: {Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Bea[/vote]", "Bea: [vote]Ann[/vote]"]
  expect: {hammer: null, winner: mafia}

- case: "C8 ties nobody"
  rules: classic
  settings: {ties: nobody}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Mal[/vote]", "Mal: [vote]Ann[/vote]"]
  expect: {dead: [], phase: N1}

- case: "C8 ties first takes the count that was reached first; a repeated vote changes none"
  rules: classic
  settings: {ties: first}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Mal: goon}
  phases:
    - ["Cal: [vote]Ann[/vote]", "Dov: [vote]Bea[/vote]", "Eve: [vote]Bea[/vote]", "Mal: [vote]Ann[/vote]", "Dov: [vote]Bea[/vote]"]
  expect: {dead: [Bea]}

- case: "C8 ties first: a moved vote changes its old target first"
  rules: classic
  settings: {ties: first}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie, Fay: townie, Mal: goon}
  phases:
    - ["Cal: [vote]Ann[/vote]", "Dov: [vote]Bea[/vote]", "Eve: [vote]Bea[/vote]", "Fay: [vote]Bea[/vote]", "Fay: [vote]Ann[/vote]"]
  expect: {dead: [Bea]}

- case: "C9 asking for the count moves no vote"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Bea[/vote]", "Ann: /votecount"]
  expect: {votes: {Ann: Bea}, dead: [Bea]}

- case: "C11 an executed jester has won, and play goes on"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Jess: jester, Mal: goon}
  phases:
    - ["Ann: [vote]Jess[/vote]"]
  expect: {dead: [Jess], also_won: [Jess], winner: null, phase: N1}

- case: "C11 a jester killed at night has not won"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Jess: jester, Mal: goon}
  phases:
    - ["Mal: /kill Jess"]
  expect: {dead: [Jess], also_won: [], phase: D2}

- case: "C11 vengeance comes before the win test"
  rules: classic
  seats: {Vera: town vengeful, Ann: townie, Mal: goon}
  phases:
    - [{from: Vera, in: role, text: /avenge Mal}, "Ann: [vote]Vera[/vote]", "Mal: [vote]Vera[/vote]"]
  expect: {hammer: 3, dead: [Mal, Vera], winner: town}

- case: "C11 vengeance ordered after the hammer is in time for the flip"
  rules: classic
  seats: {Vera: town vengeful, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Vera[/vote]", "Bea: [vote]Vera[/vote]", "Mal: [vote]Vera[/vote]", {from: Vera, in: role, text: /avenge Mal}]
  expect: {hammer: 3, dead: [Mal, Vera], winner: town}

- case: "C12 a night order counts from the role PM by day, but not from the topic"
  rules: classic
  seats: {Cora: town cop, Vic: town vigilante, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - [{from: Cora, in: role, text: /check Mal}, "Vic: /shoot Ann"]
    - []
  expect: {dead: [], told: {Cora: [side Mal mafia]}}

- case: "C12 nobody blocks a commute or an empowering"
  rules: classic
  start: N1
  seats: {Tom: town commuter, Emma: town empowerer, Vic: town vigilante, Dora: town doctor, Ann: townie, Bob: town roleblocker, Mal: mafia roleblocker, Ned: goon}
  phases:
    - ["Tom: /commute tonight", "Mal: /block Tom", "Ned: /kill Tom", "Bob: /block Emma", "Emma: /empower Vic", "Vic: /shoot Ann", "Dora: /protect Ann"]
  expect: {dead: [Ann], told: {}}

- case: "C12 nobody redirects a block"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Cora: town cop, Ann: townie, Bea: townie, Red: mafia redirector}
  phases:
    - ["Bob: /block Cora", "Red: /redirect Bob to Ann", "Cora: /check Red"]
  expect: {told: {Cora: [blocked]}}

- case: "C12 vanillizing cancels a shot and a check, but comes after protection"
  rules: classic
  start: N1
  seats: {Vic: town vigilante, Cora: town cop, Dora: town doctor, Ann: townie, Bea: townie, Cal: townie, Val: mafia vanillizer, Mal: mafia vanillizer, Ned: mafia vanillizer}
  phases:
    - ["Val: /vanillize Vic", "Mal: /vanillize Cora", "Ned: /vanillize Dora", "Vic: /shoot Bea", "Cora: /check Val", "Dora: /protect Ann", "Val: /kill Ann"]
  expect: {dead: [], told: {Cora: [blocked, vanillized], Dora: [vanillized], Vic: [vanillized]}, roles: {Vic: null, Cora: null, Dora: null}}

- case: "C13 the vigilante's attack is ordinary and unlimited, and a patient is not told"
  rules: classic
  start: N1
  seats: {Vic: town vigilante, Dora: town doctor, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Vic: /shoot Ann", "Dora: /protect Ann"]
    - []
    - ["Vic: /shoot Bea"]
    - []
    - ["Vic: /shoot Cal", "Dora: /protect Ann"]
  expect: {dead: [Bea, Cal], told: {}, phase: D4}

- case: "C13 the doctor is not weak, and the follower is not loud"
  rules: classic
  start: N1
  seats: {Dora: town doctor, Flo: town follower, Ann: townie, Mal: goon}
  phases:
    - ["Dora: /protect Mal", "Flo: /follow Dora"]
  expect: {dead: [], told: {Flo: [did Dora protect]}}

- case: "C13 a bodyguard can be protected"
  rules: classic
  start: N1
  seats: {Bud: town bodyguard, Dora: town doctor, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Dora: /protect Bud", "Bud: /guard Ann", "Mal: /kill Bud"]
  expect: {dead: []}

- case: "C13 the vanillizer is unlimited, and the JOAT's abilities are once each"
  rules: classic
  start: N1
  seats: {Joan: town joat, Cora: town cop, Dora: town doctor, Ann: townie, Bea: townie, Val: mafia vanillizer}
  phases:
    - ["Val: /vanillize Cora", "Joan: /shoot Ann"]
    - []
    - ["Val: /vanillize Dora", "Joan: /shoot Bea"]
  expect: {dead: [Ann], told: {Dora: [vanillized]}, roles: {Cora: null, Dora: null, Joan: joat}}

- case: "C13 a commuter is out of reach every night"
  rules: classic
  start: N1
  seats: {Tom: town commuter, Cora: town cop, Ann: townie, Bea: townie, Mal: mafia strongman}
  phases:
    - ["Tom: /commute tonight", "Mal: /kill Tom"]
    - []
    - ["Tom: /commute tonight", "Mal: /kill Tom", "Cora: /check Tom"]
  expect: {dead: [], told: {Cora: [failed]}}

- case: "C13 each neighborizer has their own neighbourhood"
  rules: classic
  start: N1
  seats: {Nia: town neighborizer, Noel: town neighborizer, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Nia: /neighborize Ann"]
    - []
    - ["Nia: /neighborize Bea", "Noel: /neighborize Ann"]
  expect: {told: {Ann: [chat], Bea: [chat], Noel: [chat]}}

- case: "C13 a watcher learns the other visitors"
  rules: classic
  start: N1
  seats: {Walt: town watcher, Wes: town watcher, Dora: town doctor, Ann: townie, Mal: goon}
  phases:
    - ["Walt: /watch Ann", "Wes: /watch Ann", "Dora: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [], told: {Walt: [visitors Ann Dora Mal Wes], Wes: [visitors Ann Dora Mal Walt]}}

- case: "C13 a role cop sees no side or modifier, but sees the lone sides"
  rules: classic
  start: N1
  seats: {Ann: town role cop, Bea: town role cop, Cal: town role cop, Dov: town role cop, Jess: jester, Sid: serial killer, Mal: mafia godfather, Ned: mafia 2-shot roleblocker}
  phases:
    - ["Ann: /peek Mal", "Bea: /peek Ned", "Cal: /peek Sid", "Dov: /peek Jess"]
  expect: {told: {Ann: [role Mal vanilla], Bea: [role Ned roleblocker], Cal: [role Sid serial killer], Dov: [role Jess jester]}}

- case: "C13 a role cop and a godfather have guns, and a serial killer has none"
  rules: classic
  start: N1
  seats: {Ann: town gunsmith, Bea: town gunsmith, Cal: town gunsmith, Rolf: town role cop, Sid: serial killer, Mal: mafia godfather}
  phases:
    - ["Ann: /inspect Rolf", "Bea: /inspect Mal", "Cal: /inspect Sid"]
  expect: {told: {Ann: [gun Rolf yes], Bea: [gun Mal yes], Cal: [gun Sid no]}}

- case: "C13 the mafia may kill the serial killer but not their own; the dying still attack"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Sid: serial killer, Mal: goon, Ned: goon}
  phases:
    - ["Mal: /kill Sid", "Mal: /kill Ned", "Sid: /kill Ann"]
  expect: {dead: [Ann, Sid], phase: D2}

- case: "C14 a block stops the kill of its performer only"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon, Ned: goon}
  phases:
    - ["Bob: /block Ned", "Mal: /kill Ann by Ned"]
    - []
    - ["Bob: /block Mal", "Mal: /kill Bea by Ned"]
  expect: {dead: [Bea]}

- case: "C14 a block does not protect, and the blocked visit nobody"
  rules: classic
  start: N1
  seats: {Dora: town doctor, Tara: town tracker, Ann: townie, Bea: townie, Mal: mafia roleblocker}
  phases:
    - ["Mal: /block Dora", "Mal: /kill Dora", "Dora: /protect Ann", "Tara: /track Dora"]
  expect: {dead: [Dora], told: {Tara: [visited Dora]}}

- case: "C14 a blocked jailer protects nobody and blocks nobody"
  rules: classic
  start: N1
  seats: {Jay: town jailer, Vic: town vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: mafia roleblocker}
  phases:
    - ["Mal: /block Jay", "Jay: /jail Vic", "Vic: /shoot Ann", "Mal: /kill Vic"]
  expect: {dead: [Ann, Vic]}

- case: "C14 in a chain of three blocks the first and the last work"
  rules: classic
  start: N1
  seats: {Cal: town roleblocker, Bea: town roleblocker, Ann: town jailer, Cora: town cop, Mal: goon}
  phases:
    - ["Cal: /block Cora", "Bea: /block Cal", "Ann: /jail Bea", "Cora: /check Mal"]
  expect: {told: {Cora: [blocked]}}

- case: "C14 a jailer and a roleblocker on each other both work"
  rules: classic
  start: N1
  seats: {Jay: town jailer, Vic: town vigilante, Tara: town tracker, Ann: townie, Mal: mafia roleblocker}
  phases:
    - ["Jay: /jail Mal", "Mal: /block Jay", "Mal: /kill Ann", "Vic: /shoot Mal", "Tara: /track Mal"]
  expect: {dead: [], told: {Tara: [visited Mal Jay]}}

- case: "C14 an empowered blocker cannot be blocked"
  rules: classic
  start: N1
  seats: {Emma: town empowerer, Bob: town roleblocker, Ann: townie, Bea: townie, Cal: townie, Mal: mafia roleblocker, Ned: goon}
  phases:
    - ["Emma: /empower Bob", "Mal: /block Bob", "Bob: /block Ned", "Ned: /kill Ann"]
  expect: {dead: []}

- case: "C14 a blocked strongman kills, but loses the role's action"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Ann: townie, Bea: townie, Cal: townie, Mal: mafia strongman role cop}
  phases:
    - ["Bob: /block Mal", "Mal: /kill Ann", "Mal: /peek Bob"]
  expect: {dead: [Ann], told: {Mal: [blocked]}}

- case: "C15 a redirected cop gets the new result under the old name"
  rules: classic
  start: N1
  seats: {Cora: town cop, Tara: town tracker, Tess: town tracker, Ann: townie, Bea: townie, Red: mafia redirector, Mal: goon}
  phases:
    - ["Red: /redirect Cora to Ann", "Cora: /check Mal", "Tara: /track Cora", "Tess: /track Red"]
  expect: {told: {Cora: [side Mal town], Tara: [visited Cora Ann], Tess: [visited Red Cora]}}

- case: "C15 the mafia's kill can be turned on a mafioso, a strongman's too"
  rules: classic
  start: N1
  seats: {Red: town redirector, Ann: townie, Bea: townie, Mal: mafia strongman, Ned: goon}
  phases:
    - ["Red: /redirect Mal to Ned", "Mal: /kill Ann"]
  expect: {dead: [Ned]}

- case: "C15 a doctor can be made their own patient"
  rules: classic
  start: N1
  seats: {Red: town redirector, Dora: town doctor, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Red: /redirect Dora to Dora", "Dora: /protect Ann", "Mal: /kill Dora"]
  expect: {dead: []}

- case: "C15 an empowered player is not redirected"
  rules: classic
  start: N1
  seats: {Emma: town empowerer, Cora: town cop, Ann: townie, Red: mafia redirector}
  phases:
    - ["Emma: /empower Cora", "Red: /redirect Cora to Ann", "Cora: /check Red"]
  expect: {told: {Cora: [side Red mafia]}}

- case: "C15 a blocked redirector moves nothing"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Cora: town cop, Ann: townie, Red: mafia redirector}
  phases:
    - ["Bob: /block Red", "Red: /redirect Cora to Ann", "Cora: /check Red"]
  expect: {told: {Cora: [side Red mafia]}}

- case: "C15 a redirect to someone since executed is void"
  rules: classic
  seats: {Cora: town cop, Ann: townie, Bea: townie, Cal: townie, Red: mafia redirector}
  phases:
    - [{from: Red, in: role, text: /redirect Cora to Ann}, "Bea: [vote]Ann[/vote]"]
    - ["Cora: /check Red"]
  expect: {dead: [Ann], told: {Cora: [side Red mafia]}}

- case: "C16 each doctor stops one attack"
  rules: classic
  start: N1
  seats: {Dora: town doctor, Dan: town doctor, Ann: townie, Bea: townie, Cal: townie, Sid: serial killer, Mal: goon}
  phases:
    - ["Dora: /protect Ann", "Dan: /protect Ann", "Mal: /kill Ann", "Sid: /kill Ann"]
    - []
    - ["Dora: /protect Bea", "Mal: /kill Bea", "Sid: /kill Bea"]
  expect: {dead: [Bea]}

- case: "C16 the first guard by seat dies, before any shield and despite their own"
  rules: classic
  start: N1
  seats: {Zed: town bodyguard, Bud: town bodyguard, Dora: town doctor, Dan: town doctor, Ann: townie, Mal: goon}
  phases:
    - ["Bud: /guard Ann", "Zed: /guard Ann", "Dora: /protect Ann", "Dan: /protect Zed", "Mal: /kill Ann"]
  expect: {dead: [Zed]}

- case: "C16 the mafia attack first, so the serial killer meets the bomb"
  rules: classic
  start: N1
  seats: {Sid: serial killer, Dora: town doctor, Bo: town bomb, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Sid: /kill Bo", "Mal: /kill Bo", "Dora: /protect Bo"]
  expect: {dead: [Bo, Sid]}

- case: "C16 a jail and a bulletproof stop any number of attacks, and nobody is told"
  rules: classic
  start: N1
  seats: {Jay: town jailer, Pru: town bulletproof, Vic: town vigilante, Val: town vigilante, Ann: townie, Sid: serial killer, Mal: goon}
  phases:
    - ["Jay: /jail Ann", "Mal: /kill Ann", "Vic: /shoot Ann", "Sid: /kill Pru", "Val: /shoot Pru"]
  expect: {dead: [], told: {}}

- case: "C16 an empowered attack passes a guard and a bulletproof"
  rules: classic
  start: N1
  seats: {Pru: town bulletproof, Bud: town bodyguard, Ann: townie, Bea: townie, Cal: townie, Emma: mafia empowerer, Mal: goon}
  phases:
    - ["Emma: /empower Mal", "Mal: /kill Pru", "Bud: /guard Pru"]
  expect: {dead: [Pru]}

- case: "C17 N-shot: a blocked shot is spent"
  rules: classic
  start: N1
  seats: {Vic: town 2-shot vigilante, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: mafia roleblocker}
  phases:
    - ["Vic: /shoot Ann", "Mal: /block Vic"]
    - []
    - ["Vic: /shoot Bea"]
    - []
    - ["Vic: /shoot Cal"]
  expect: {dead: [Bea]}

- case: "C17 N-shot: a bulletproof stops that many attacks"
  rules: classic
  start: N1
  seats: {Pru: town 1-shot bulletproof, Pia: town 2-shot bulletproof, Ann: townie, Bea: townie, Sid: serial killer, Mal: goon}
  phases:
    - ["Mal: /kill Pru", "Sid: /kill Pia"]
    - []
    - ["Mal: /kill Pru", "Sid: /kill Pia"]
  expect: {dead: [Pru]}

- case: "C17 N0 is even, and the mafia's kill is not limited"
  rules: classic
  start: N0
  seats: {Cora: town even-night cop, Cy: town odd-night cop, Ann: townie, Bea: townie, Mal: mafia odd-night roleblocker}
  phases:
    - ["Cora: /check Mal", "Cy: /check Mal", "Mal: /block Cora", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {Cora: [side Mal mafia]}}

- case: "C17 a strongman passes a guard, a jail, a shield and a bulletproof"
  rules: classic
  start: N1
  seats: {Pru: town bulletproof, Bud: town bodyguard, Jay: town jailer, Dora: town doctor, Mal: mafia strongman}
  phases:
    - ["Bud: /guard Pru", "Jay: /jail Pru", "Dora: /protect Pru", "Mal: /kill Pru"]
  expect: {dead: [Pru]}

- case: "C17 a ninja is hidden from trackers, watchers and followers"
  rules: classic
  start: N1
  seats: {Tara: town tracker, Walt: town watcher, Flo: town follower, Ann: townie, Mal: mafia ninja}
  phases:
    - ["Mal: /kill Ann", "Tara: /track Mal", "Walt: /watch Ann", "Flo: /follow Mal"]
  expect: {dead: [Ann], told: {Flo: [did Mal], Tara: [visited Mal], Walt: [visitors Ann]}}

- case: "C17 the weak die on a godfather or a serial killer, shielded or not, and live on a miller"
  rules: classic
  start: N1
  seats: {Ann: town weak cop, Bea: town weak tracker, Cal: town weak cop, Dora: town doctor, Milo: town miller, Sid: serial killer, Mal: mafia godfather}
  phases:
    - ["Ann: /check Mal", "Bea: /track Sid", "Cal: /check Milo", "Dora: /protect Ann"]
  expect: {dead: [Ann, Bea], told: {Cal: [side Milo mafia]}}

- case: "C17 the weak live when blocked, or when the mafioso commutes"
  rules: classic
  start: N1
  seats: {Ann: town weak cop, Bea: town weak cop, Cal: townie, Dov: townie, Eve: townie, Mal: mafia roleblocker, Tom: mafia commuter}
  phases:
    - ["Ann: /check Mal", "Mal: /block Ann", "Bea: /check Tom", "Tom: /commute tonight"]
  expect: {dead: [], told: {Ann: [blocked], Bea: [failed]}}

- case: "C17 loud names the role's visit and not the mafia's kill"
  rules: classic
  start: N1
  seats: {Dora: town loud doctor, Ann: townie, Bea: townie, Cal: townie, Mal: mafia loud roleblocker}
  phases:
    - ["Dora: /protect Ann", "Mal: /kill Ann", "Mal: /block Bea"]
  expect: {dead: [], told: {Ann: [visited-by Dora], Bea: [visited-by Mal]}}

- case: "C17 no guard, shield or jail protects the macho"
  rules: classic
  start: N1
  seats: {Cora: town macho cop, Bud: town bodyguard, Jay: town jailer, Dora: town doctor, Mal: goon}
  phases:
    - ["Bud: /guard Cora", "Jay: /jail Cora", "Dora: /protect Cora", "Mal: /kill Cora"]
  expect: {dead: [Cora]}

- case: "C17 cops see a godfather, a serial killer and a jester as town"
  rules: classic
  start: N1
  seats: {Ann: town cop, Bea: town cop, Cal: town cop, Jess: jester, Sid: serial killer, Mal: mafia godfather}
  phases:
    - ["Ann: /check Mal", "Bea: /check Sid", "Cal: /check Jess"]
  expect: {told: {Ann: [side Mal town], Bea: [side Sid town], Cal: [side Jess town]}}

- case: "C17 vanillizing strips a godfather at once and a ninja at dawn"
  rules: classic
  start: N1
  seats: {Val: town vanillizer, Cora: town cop, Tara: town tracker, Ann: townie, Mal: mafia ninja godfather}
  phases:
    - ["Val: /vanillize Mal", "Cora: /check Mal", "Tara: /track Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {Cora: [side Mal mafia], Mal: [vanillized], Tara: [visited Mal]}}

- case: "C17 a vanillized serial killer keeps the attack"
  rules: classic
  start: N1
  seats: {Val: town vanillizer, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Sid: serial killer}
  phases:
    - ["Val: /vanillize Sid", "Sid: /kill Ann"]
    - []
    - ["Sid: /kill Bea"]
  expect: {dead: [Ann, Bea], winner: null}

- case: "C19 the mafia win on equal numbers, whatever the town holds"
  rules: classic
  start: N1
  seats: {Vic: town vigilante, Jay: town jailer, Ann: townie, Mal: goon, Ned: goon}
  phases:
    - ["Mal: /kill Ann"]
  expect: {winner: mafia, phase: null}

- case: "C19 a living jester counts against the mafia"
  rules: classic
  seats: {Ann: townie, Bea: townie, Jess: jester, Mal: goon}
  phases:
    - ["Mal: [vote]Bea[/vote]"]
  expect: {dead: [Bea], winner: null, phase: N1}

- case: "C19 nobody else wins while a serial killer lives"
  rules: classic
  seats: {Ann: townie, Bea: townie, Sid: serial killer, Mal: goon, Ned: goon}
  phases:
    - ["Mal: [vote]Ann[/vote]"]
  expect: {dead: [Ann], winner: null, phase: N1}

- case: "C19 the serial killer wins with one other player left"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Sid: serial killer, Mal: goon}
  phases:
    - ["Mal: /kill Ann", "Sid: /kill Mal"]
  expect: {dead: [Ann, Mal], winner: serial killer, phase: null}

- case: "C19 everyone dead is a draw"
  rules: classic
  start: N1
  seats: {Vic: town vigilante, Sid: serial killer, Mal: goon}
  phases:
    - ["Vic: /shoot Sid", "Sid: /kill Mal", "Mal: /kill Vic"]
  expect: {dead: [Mal, Sid, Vic], winner: draw}

- case: "C20 six phases with no death are a draw"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases: [[], [], [], [], [], []]
  expect: {winner: draw, phase: null}

- case: "C20 a death starts the six again"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases: [[], ["Mal: /kill Ann"], [], [], [], [], []]
  expect: {winner: null, phase: N4}
