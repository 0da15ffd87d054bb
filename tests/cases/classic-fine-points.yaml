# Interactions of roles, and the fine points of docs/players/night.md and roles.md. Format: docs/hosts/referee.md.
# Each name starts with the ruling that it shows. The results are model-labelled, worked from the rules.

# Interference

- case: "C14 an empowerer blocked from outside a ring empowers nobody"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Cora: cop, Bob: town roleblocker, Rob: town roleblocker, Mal: goon}
  phases:
    - ["Emma: /empower Cora", "Bob: /block Emma", "Rob: /block Cora", "Cora: /check Mal"]
  expect: {told: {Cora: [no-result]}}

- case: "C14 an empowered empowerer cannot be blocked"
  rules: classic
  start: N1
  seats: {Emil: empowerer, Emma: empowerer, Vic: vigilante, Bob: town roleblocker, Pru: bulletproof, Mal: goon}
  phases:
    - ["Emil: /empower Emma", "Emma: /empower Vic", "Bob: /block Emma", "Vic: /shoot Pru"]
  expect: {dead: [Pru]}

- case: "C14 an empowering that has to wait comes after a block that is free"
  rules: classic
  start: N1
  seats: {Emil: empowerer, Emma: empowerer, Cora: cop, Rob: town roleblocker, Mal: goon}
  phases:
    - ["Emil: /empower Emma", "Emma: /empower Cora", "Rob: /block Cora", "Cora: /check Mal"]
  expect: {told: {Cora: [no-result]}}

- case: "C14 an empowering can be redirected"
  rules: classic
  start: N1
  seats: {Red: redirector, Emma: empowerer, Vic: vigilante, Ann: VT, Pru: bulletproof, Mal: goon}
  phases:
    - ["Red: /redirect Emma to Vic", "Emma: /empower Ann", "Vic: /shoot Pru"]
  expect: {dead: [Pru]}

- case: "C14 an empowering can be swapped"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Ann: VT, Vic: vigilante, Emma: empowerer, Pru: bulletproof, Mal: goon}
  phases:
    - ["Bus: /swap Ann and Vic", "Emma: /empower Ann", "Vic: /shoot Pru"]
  expect: {dead: [Pru]}

- case: "C14 an empowering fails on the rolestopped"
  rules: classic
  start: N1
  seats: {Stu: rolestopper, Vic: vigilante, Emma: empowerer, Pru: bulletproof, Mal: goon}
  phases:
    - ["Stu: /stop Vic", "Emma: /empower Vic", "Vic: /shoot Pru"]
  expect: {dead: []}

- case: "C14 an empowering fails on an ascetic"
  rules: classic
  start: N1
  seats: {Vic: ascetic vigilante, Emma: empowerer, Pru: bulletproof, Mal: goon}
  phases:
    - ["Emma: /empower Vic", "Vic: /shoot Pru"]
  expect: {dead: []}

- case: "C14 an empowered action works on the rolestopped"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Cora: cop, Stu: rolestopper, Mal: goon}
  phases:
    - ["Emma: /empower Cora", "Stu: /stop Mal", "Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C14 an empowered block works on the rolestopped"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Bob: town roleblocker, Stu: rolestopper, Mal: goon, Ann: VT}
  phases:
    - ["Emma: /empower Bob", "Stu: /stop Mal", "Bob: /block Mal", "Mal: /kill Ann"]
  expect: {dead: []}

- case: "C14 an empowered block does not stop a commute"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Bob: town roleblocker, Tom: commuter, Mal: goon}
  phases:
    - ["Emma: /empower Bob", "Bob: /block Tom", "Tom: /commute tonight", "Mal: /kill Tom"]
  expect: {dead: []}

- case: "C14 an empowered player is not swapped"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Mal: goon, Bus: bus driver, Ann: VT, Bea: VT}
  phases:
    - ["Emma: /empower Mal", "Bus: /swap Ann and Bea", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a swap of the empowered player moves the empowering first"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Mal: goon, Bus: bus driver, Cal: VT, Pru: bulletproof}
  phases:
    - ["Emma: /empower Mal", "Bus: /swap Mal and Cal", "Mal: /kill Pru"]
  expect: {dead: []}

- case: "C14 a swap of the bus driver's blocker does not touch the block"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Ann: VT, Bob: town roleblocker, Mal: goon}
  phases:
    - ["Bus: /swap Ann and Bob", "Bob: /block Bus", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a swap that nothing touches moves a block"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Ann: VT, Mal: goon, Bob: town roleblocker, Bea: VT}
  phases:
    - ["Bus: /swap Ann and Mal", "Bob: /block Ann", "Mal: /kill Bea"]
  expect: {dead: []}

- case: "C14 a block that is redirected away frees the bus driver"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Ann: VT, Bea: VT, Red: redirector, Bob: town roleblocker, Mal: goon}
  phases:
    - ["Bus: /swap Ann and Bea", "Red: /redirect Bob to Ann", "Bob: /block Bus", "Mal: /kill Ann"]
  expect: {dead: [Bea]}

- case: "C14 a block redirected onto its redirector comes too late"
  rules: classic
  start: N1
  seats: {Red: redirector, Bob: town roleblocker, Mal: goon, Ann: VT}
  phases:
    - ["Red: /redirect Bob to Red", "Bob: /block Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a free swap is settled with the redirect that turns a block on its driver"
  rules: classic
  start: N1
  seats: {Red: redirector, Bob: town roleblocker, Bus: bus driver, Cal: VT, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Red: /redirect Bob to Bus", "Bob: /block Cal", "Bus: /swap Ann and Bea", "Mal: /kill Ann"]
  expect: {dead: [Bea]}

- case: "C14 a redirect is settled before a block that it does not touch"
  rules: classic
  start: N1
  seats: {Red: redirector, Bob: town roleblocker, Rob: town roleblocker, Cal: VT, Mal: goon, Ann: VT}
  phases:
    - ["Red: /redirect Bob to Rob", "Bob: /block Cal", "Rob: /block Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a swap is settled before a block that it does not touch"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Cal: VT, Rob: town roleblocker, Bob: town roleblocker, Mal: goon, Ann: VT}
  phases:
    - ["Bus: /swap Cal and Rob", "Bob: /block Cal", "Rob: /block Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a redirect's own target is swapped"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Cal: VT, Mal: goon, Red: redirector, Bea: VT, Ann: VT}
  phases:
    - ["Bus: /swap Cal and Mal", "Red: /redirect Cal to Bea", "Mal: /kill Ann"]
  expect: {dead: [Bea]}

- case: "C15 a redirect's second name is not swapped with it, but the moved action is"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Bea: VT, Cal: VT, Red: redirector, Mal: goon, Ann: VT}
  phases:
    - ["Bus: /swap Bea and Cal", "Red: /redirect Mal to Bea", "Mal: /kill Ann"]
  expect: {dead: [Cal]}

- case: "C14 a redirect fails on the rolestopped"
  rules: classic
  start: N1
  seats: {Stu: rolestopper, Mal: goon, Red: redirector, Bea: VT, Ann: VT}
  phases:
    - ["Stu: /stop Mal", "Red: /redirect Mal to Bea", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a redirect moves a rolestop that was aimed at the redirector"
  rules: classic
  start: N1
  seats: {Stu: rolestopper, Red: redirector, Ann: VT, Mal: goon}
  phases:
    - ["Stu: /stop Red", "Red: /redirect Stu to Ann", "Mal: /kill Ann"]
  expect: {dead: []}

- case: "C14 a rolestop does not stop its target's own action"
  rules: classic
  start: N1
  seats: {Stu: rolestopper, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Stu: /stop Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 two rolestops that are settled together both work"
  rules: classic
  start: N1
  seats: {Stu: loud rolestopper, Stan: loud rolestopper, Ann: VT, Mal: goon}
  phases:
    - ["Stu: /stop Ann", "Stan: /stop Ann"]
  expect: {told: {Ann: [visited-by Stan, visited-by Stu]}}

- case: "C14 a rolestopped rolestopper is not blocked"
  rules: classic
  start: N1
  seats: {Stu: rolestopper, Ann: VT, Stan: rolestopper, Bob: town roleblocker, Mal: goon}
  phases:
    - ["Stu: /stop Ann", "Stan: /stop Stu", "Bob: /block Stu", "Mal: /kill Ann"]
  expect: {dead: []}

- case: "C14 a rolestop of its user's blocker does not touch the block"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Stu: rolestopper, Mal: goon, Ann: VT}
  phases:
    - ["Bob: /block Stu", "Stu: /stop Bob", "Mal: /kill Bob"]
  expect: {dead: [Bob]}

- case: "C14 two jailers on each other both protect"
  rules: classic
  start: N1
  seats: {Jay: jailer, Jill: jailer, Mal: goon, Vic: vigilante}
  phases:
    - ["Jay: /jail Jill", "Jill: /jail Jay", "Mal: /kill Jay", "Vic: /shoot Jill"]
  expect: {dead: []}

- case: "C14 a ring of three blocks cancels the other actions of all three"
  rules: classic
  start: N1
  seats: {Mal: mafia roleblocker, Bob: town roleblocker, Rob: town roleblocker, Ann: VT}
  phases:
    - ["Bob: /block Rob", "Rob: /block Mal", "Mal: /block Bob", "Mal: /kill Ann"]
  expect: {dead: []}

- case: "C14 a block from outside breaks a ring"
  rules: classic
  start: N1
  seats: {Mal: mafia roleblocker, Bob: town roleblocker, Rob: town roleblocker, Ann: VT}
  phases:
    - ["Bob: /block Mal", "Mal: /block Bob", "Rob: /block Bob", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a jailer and a redirector on each other: the jail outranks"
  rules: classic
  start: N1
  seats: {Jay: jailer, Red: redirector, Ann: VT, Mal: goon, Vic: vigilante}
  phases:
    - ["Jay: /jail Red", "Red: /redirect Jay to Ann", "Mal: /kill Red", "Vic: /shoot Ann"]
  expect: {dead: [Ann]}

- case: "C14 an empowerer and a redirector on each other: the empowering outranks"
  rules: classic
  start: N1
  seats: {Red: multitasking redirector vigilante, Emma: empowerer, Ann: VT, Pru: bulletproof, Mal: goon}
  phases:
    - ["Emma: /empower Red", "Red: /redirect Emma to Ann", "Red: /shoot Pru"]
  expect: {dead: [Pru]}

- case: "C14 an empowering counts before a jail that is settled with it"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Vic: vigilante, Jay: jailer, Ann: VT, Mal: goon}
  phases:
    - ["Emma: /empower Vic", "Jay: /jail Vic", "Vic: /shoot Ann", "Mal: /kill Vic"]
  expect: {dead: [Ann]}

- case: "C14 a swap of a commuter fails"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Tom: commuter, Ann: VT, Mal: goon}
  phases:
    - ["Bus: /swap Tom and Ann", "Tom: /commute tonight", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a swap outranks a rolestop of one of its players"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Ann: VT, Bea: VT, Stu: rolestopper, Mal: goon, Vic: vigilante}
  phases:
    - ["Bus: /swap Ann and Bea", "Stu: /stop Ann", "Mal: /kill Ann", "Vic: /shoot Bea"]
  expect: {dead: [Ann]}

- case: "C14 an empowered swap works on an ascetic"
  rules: classic
  start: N1
  seats: {Ann: ascetic townie, Emma: empowerer, Bus: bus driver, Bea: VT, Mal: goon}
  phases:
    - ["Emma: /empower Bus", "Bus: /swap Ann and Bea", "Mal: /kill Ann"]
  expect: {dead: [Bea]}

- case: "C14 a jailed commuter still commutes"
  rules: classic
  start: N1
  seats: {Jay: jailer, Tom: commuter, Cora: cop, Mal: goon}
  phases:
    - ["Jay: /jail Tom", "Tom: /commute tonight", "Cora: /check Tom"]
  expect: {told: {Cora: [no-result]}}

- case: "C14 a block on an ascetic fails"
  rules: classic
  start: N1
  seats: {Mal: ascetic goon, Bob: town roleblocker, Ann: VT, Bea: VT}
  phases:
    - ["Bob: /block Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 a loyal block fails on another side"
  rules: classic
  start: N1
  seats: {Bob: town loyal roleblocker, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Bob: /block Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C12 an empowered loyal cop reaches another side"
  rules: classic
  start: N1
  seats: {Cora: loyal cop, Emma: empowerer, Mal: goon, Ann: VT}
  phases:
    - ["Emma: /empower Cora", "Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C15 loyal tests the player at whom the action is aimed"
  rules: classic
  start: N1
  seats: {Cora: loyal cop, Bus: bus driver, Ann: VT, Mal: goon}
  phases:
    - ["Bus: /swap Ann and Mal", "Cora: /check Mal"]
  expect: {told: {Cora: [side Mal town]}}

- case: "C12 a rolestop does not stop a strongman"
  rules: classic
  start: N1
  seats: {Mal: mafia strongman, Stu: rolestopper, Ann: VT, Bea: VT}
  phases:
    - ["Stu: /stop Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C12 a rolestop stops no attack on the macho, but stops the rest"
  rules: classic
  start: N1
  seats: {Ann: macho townie, Stu: rolestopper, Mal: goon, Cora: cop}
  phases:
    - ["Stu: /stop Ann", "Mal: /kill Ann", "Cora: /check Ann"]
  expect: {dead: [Ann], told: {Cora: [no-result]}}

- case: "C12 a loyal strongman attack fails on another side"
  rules: classic
  start: N1
  seats: {Vic: town loyal strongman vigilante, Mal: goon, Ann: VT}
  phases:
    - ["Vic: /shoot Mal"]
  expect: {dead: []}

- case: "C15 a visit to oneself is a visit"
  rules: classic
  start: N1
  seats: {Red: redirector, Dora: doctor, Ann: VT, Tara: tracker, Walt: watcher, Mal: goon}
  phases:
    - ["Red: /redirect Dora to Dora", "Dora: /protect Ann", "Tara: /track Dora", "Walt: /watch Dora"]
  expect: {told: {Tara: [visited Dora Dora], Walt: [visitors Dora Dora Red Tara]}}

- case: "C15 a chat aimed at its own user opens nothing"
  rules: classic
  start: N1
  seats: {Red: redirector, Con: conversationalist, Ann: VT, Mal: goon}
  phases:
    - ["Red: /redirect Con to Con", "Con: /chat Ann"]
  expect: {chats: [], told: {}}

- case: "C15 a neighborizing aimed at its own user opens nothing"
  rules: classic
  start: N1
  seats: {Red: redirector, Nia: neighborizer, Ann: VT, Mal: goon}
  phases:
    - ["Red: /redirect Nia to Nia", "Nia: /neighborize Ann"]
  expect: {chats: [], told: {}}

- case: "C15 a vigilante can be made to shoot themselves"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Vic: vigilante, Ann: VT, Mal: goon}
  phases:
    - ["Bus: /swap Vic and Ann", "Vic: /shoot Ann"]
  expect: {dead: [Vic]}

- case: "C15 a bus driver visits both, and a redirector one"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Ann: VT, Bea: VT, Red: redirector, Cal: VT, Dov: VT, Tara: tracker, Tess: tracker, Mal: goon}
  phases:
    - ["Bus: /swap Ann and Bea", "Red: /redirect Cal to Dov", "Tara: /track Bus", "Tess: /track Red"]
  expect: {told: {Tara: [visited Bus Ann Bea], Tess: [visited Red Cal]}}

- case: "C15 a redirect moves a team's kill and the role action beside it"
  rules: classic
  start: N1
  seats: {Mal: mafia fruit vendor, Red: redirector, Cal: VT, Ann: VT, Bea: VT, Dora: doctor}
  phases:
    - ["Red: /redirect Mal to Cal", "Mal: /kill Ann", "Mal: /fruit Bea", "Dora: /protect Cal"]
  expect: {dead: [], told: {Cal: [fruit]}}

# Hiders, guards, bombs and gun owners

- case: "C13 a hider lives if the attack in front is stopped"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: VT, Dora: doctor, Mal: goon}
  phases:
    - ["Hal: /hide Ann", "Dora: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: []}

- case: "C25 an attack that a guard takes lands on nobody, so no hider dies"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: VT, Hugh: hider, Guy: bodyguard, Mal: goon}
  phases:
    - ["Hal: /hide Ann", "Hugh: /hide Guy", "Guy: /guard Ann", "Mal: /kill Ann"]
  expect: {dead: [Guy]}

- case: "C13 a hider behind a hider lives when the one in front dies"
  rules: classic
  start: N1
  seats: {Hal: hider, Hugh: hider, Ann: VT, Mal: goon, Vic: vigilante}
  phases:
    - ["Hal: /hide Hugh", "Hugh: /hide Ann", "Mal: /kill Ann", "Vic: /shoot Hugh"]
  expect: {dead: [Ann, Hugh]}

- case: "C25 a hide on a commuter does not cover"
  rules: classic
  start: N1
  seats: {Hal: hider, Tom: commuter, Mal: goon, Ann: VT}
  phases:
    - ["Hal: /hide Tom", "Tom: /commute tonight", "Mal: /kill Hal"]
  expect: {dead: [Hal]}

- case: "C25 a hide on an ascetic does not kill"
  rules: classic
  start: N1
  seats: {Ann: ascetic townie, Hal: hider, Mal: goon, Bea: VT}
  phases:
    - ["Hal: /hide Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C25 a hide on the rolestopped does not cover"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: VT, Stu: rolestopper, Mal: goon}
  phases:
    - ["Hal: /hide Ann", "Stu: /stop Ann", "Mal: /kill Hal"]
  expect: {dead: [Hal]}

- case: "C13 a hider can be checked, and an empowered attack misses"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: VT, Cora: cop, Emma: empowerer, Mal: goon}
  phases:
    - ["Hal: /hide Ann", "Cora: /check Hal", "Emma: /empower Mal", "Mal: /kill Hal"]
  expect: {dead: [], told: {Cora: [side Hal town]}}

- case: "C16 an attack on a hider uses no guard"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: VT, Guy: bodyguard, Mal: goon}
  phases:
    - ["Hal: /hide Ann", "Guy: /guard Hal", "Mal: /kill Hal"]
  expect: {dead: []}

- case: "C13 no shield saves a hider whose cover is hit"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: VT, Dora: doctor, Mal: goon, Bea: VT}
  phases:
    - ["Hal: /hide Ann", "Dora: /protect Hal", "Mal: /kill Ann"]
  expect: {dead: [Ann, Hal]}

- case: "C13 a hider behind a gun owner is not hit"
  rules: classic
  start: N1
  seats: {Hal: hider, Gus: PGO, Mal: goon}
  phases:
    - ["Hal: /hide Gus"]
  expect: {dead: []}

- case: "C13 a gun owner's shot kills the hider behind its victim"
  rules: classic
  start: N1
  seats: {Hal: hider, Cora: cop, Gus: PGO, Mal: goon, Ann: VT}
  phases:
    - ["Hal: /hide Cora", "Cora: /check Gus"]
  expect: {dead: [Cora, Hal]}

- case: "C13 a hider does not burn with the player in front, but burns if doused"
  rules: classic
  start: N1
  seats: {Ash: arsonist, Ann: VT, Hugh: hider, Hal: hider, Bea: VT, Mal: goon}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Ash: /douse Hugh"]
    - []
    - ["Ash: /ignite tonight", "Hal: /hide Ann", "Hugh: /hide Bea"]
  expect: {dead: [Ann, Hugh]}

- case: "C13 a macho hider is covered"
  rules: classic
  start: N1
  seats: {Hal: macho hider, Ann: VT, Mal: goon}
  phases:
    - ["Hal: /hide Ann", "Mal: /kill Hal"]
  expect: {dead: []}

- case: "C16 a hiding bodyguard still dies on guard"
  rules: classic
  start: N1
  seats: {Guy: multitasking bodyguard hider, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Guy: /guard Ann", "Guy: /hide Bea", "Mal: /kill Ann"]
  expect: {dead: [Guy]}

- case: "C16 a bulletproof bodyguard dies on guard"
  rules: classic
  start: N1
  seats: {Guy: bulletproof bodyguard, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Guy: /guard Ann", "Mal: /kill Ann"]
  expect: {dead: [Guy]}

- case: "C25 a bomb who dies on guard takes nobody along"
  rules: classic
  start: N1
  seats: {Guy: bomb bodyguard, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Guy: /guard Ann", "Mal: /kill Ann"]
  expect: {dead: [Guy]}

- case: "C16 a guard comes before a jail, and takes only one attack"
  rules: classic
  start: N1
  seats: {Guy: bodyguard, Ann: VT, Jay: jailer, Mal: goon, Vic: vigilante}
  phases:
    - ["Guy: /guard Ann", "Jay: /jail Ann", "Mal: /kill Ann", "Vic: /shoot Ann"]
  expect: {dead: [Guy]}

- case: "C16 a strongman's attack uses no guard, which takes the next"
  rules: classic
  start: N1
  seats: {Mal: mafia strongman, Guy: bodyguard, Ann: VT, Vic: vigilante, Bea: VT}
  phases:
    - ["Guy: /guard Ann", "Mal: /kill Ann", "Vic: /shoot Ann"]
  expect: {dead: [Ann, Guy]}

- case: "C16 a shield is spent before a vest"
  rules: classic
  start: N1
  seats: {Pru: 1-shot bulletproof, Dora: doctor, Mal: goon}
  phases:
    - ["Dora: /protect Pru", "Mal: /kill Pru"]
    - []
    - ["Mal: /kill Pru"]
  expect: {dead: []}

- case: "C16 a 1-shot vest stops one of two attacks"
  rules: classic
  start: N1
  seats: {Pru: 1-shot bulletproof, Mal: goon, Vic: vigilante, Ann: VT}
  phases:
    - ["Mal: /kill Pru", "Vic: /shoot Pru"]
  expect: {dead: [Pru]}

- case: "C17 a vest protects the macho"
  rules: classic
  start: N1
  seats: {Pru: macho bulletproof, Mal: goon, Ann: VT}
  phases:
    - ["Mal: /kill Pru"]
  expect: {dead: []}

- case: "C16 a serial killer attacks before a vigilante in an earlier seat"
  rules: classic
  start: N1
  seats: {Vic: vigilante, Boom: bomb, Sid: serial killer, Dora: doctor, Mal: goon}
  phases:
    - ["Vic: /shoot Boom", "Sid: /kill Boom", "Dora: /protect Boom"]
  expect: {dead: [Boom, Vic]}

- case: "C12 a bomb takes every attacker, shielded or not"
  rules: classic
  start: N1
  seats: {Vic: vigilante, Boom: bomb, Sid: serial killer, Dora: doctor, Mal: goon, Ann: VT}
  phases:
    - ["Vic: /shoot Boom", "Sid: /kill Boom", "Dora: /protect Sid"]
  expect: {dead: [Boom, Sid, Vic]}

- case: "C12 a vanillized bomb is defused for ordinary attacks, but not for a strongman"
  rules: classic
  start: N1
  seats: {Max: mafia strongman, Val: vanillizer, Boom: bomb, Vic: vigilante, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Val: /vanillize Boom", "Max: /kill Boom", "Vic: /shoot Boom"]
  expect: {dead: [Boom, Max]}

- case: "C13 igniting sets off no bomb"
  rules: classic
  start: N1
  seats: {Ash: arsonist, Boom: bomb, Mal: goon, Ann: VT}
  phases:
    - ["Ash: /douse Boom"]
    - []
    - ["Ash: /ignite tonight"]
  expect: {dead: [Boom]}

- case: "C25 a gun owner's shot sets off a bomb"
  rules: classic
  start: N1
  seats: {Boom: bomb cop, Gus: PGO, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Boom: /check Gus"]
  expect: {dead: [Boom, Gus]}

- case: "C13 a blocked, jailed gun owner shoots both"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Gus: PGO, Jay: jailer, Mal: goon, Ann: VT}
  phases:
    - ["Bob: /block Gus", "Jay: /jail Gus"]
  expect: {dead: [Bob, Jay]}

- case: "C13 a gun owner shoots a ninja"
  rules: classic
  start: N1
  seats: {Max: mafia ninja, Gus: PGO, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Max: /kill Gus"]
  expect: {dead: [Gus, Max]}

- case: "C13 a rolestopped gun owner shoots those whose visits failed"
  rules: classic
  start: N1
  seats: {Stu: rolestopper, Gus: PGO, Cora: cop, Mal: goon, Ann: VT}
  phases:
    - ["Stu: /stop Gus", "Cora: /check Gus"]
  expect: {dead: [Cora, Stu]}

- case: "C13 a gun owner's shot fails on the rolestopped"
  rules: classic
  start: N1
  seats: {Stu: rolestopper, Cora: cop, Gus: PGO, Mal: goon}
  phases:
    - ["Stu: /stop Cora", "Cora: /check Gus"]
  expect: {dead: []}

- case: "C12 a gun owner's shot does not fail on the rolestopped macho"
  rules: classic
  start: N1
  seats: {Cora: macho cop, Stu: rolestopper, Gus: PGO, Mal: goon}
  phases:
    - ["Stu: /stop Cora", "Cora: /check Gus"]
  expect: {dead: [Cora]}

- case: "C25 an empowered gun owner passes shields and rolestops"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Gus: PGO, Dora: doctor, Cora: cop, Stu: rolestopper, Mal: goon}
  phases:
    - ["Emma: /empower Gus", "Dora: /protect Emma", "Cora: /check Gus", "Stu: /stop Cora"]
  expect: {dead: [Cora, Emma]}

- case: "C25 a gun owner's shot is never a strongman's"
  rules: classic
  start: N1
  seats: {Gus: town strongman pgo, Cora: cop, Dora: doctor, Mal: goon}
  phases:
    - ["Cora: /check Gus", "Dora: /protect Cora"]
  expect: {dead: []}

- case: "C13 a commuting gun owner shoots nobody"
  rules: classic
  start: N1
  seats: {Gus: commuter pgo, Cora: cop, Mal: goon}
  phases:
    - ["Gus: /commute tonight", "Cora: /check Gus"]
  expect: {dead: []}

- case: "C25 a gun owner misses a commuter"
  rules: classic
  start: N1
  seats: {Tom: multitasking commuter cop, Gus: PGO, Mal: goon}
  phases:
    - ["Tom: /commute tonight", "Tom: /check Gus"]
  expect: {dead: []}

- case: "C25 a vanillized gun owner makes no attack"
  rules: classic
  start: N1
  seats: {Val: vanillizer, Gus: PGO, Cora: cop, Mal: goon}
  phases:
    - ["Val: /vanillize Gus", "Cora: /check Gus"]
  expect: {dead: []}

- case: "C25 a gun owner shoots on an N0 without kills"
  rules: classic
  start: N0
  settings: {first_night_kills: false}
  seats: {Cora: cop, Gus: PGO, Mal: goon, Ann: VT}
  phases:
    - ["Cora: /check Gus"]
  expect: {dead: [Cora]}

- case: "C13 a gun owner attacks a visitor once, however many visits"
  rules: classic
  start: N1
  seats: {Cora: multitasking cop tracker, Gus: PGO, Dora: doctor, Mal: goon}
  phases:
    - ["Cora: /check Gus", "Cora: /track Gus", "Dora: /protect Cora"]
  expect: {dead: []}

- case: "C15 a visit to oneself sets off no gun owner"
  rules: classic
  start: N1
  seats: {Gus: cop pgo, Bus: bulletproof bus driver, Ann: VT, Mal: goon}
  phases:
    - ["Bus: /swap Gus and Ann", "Gus: /check Ann"]
  expect: {dead: []}

- case: "C13 a swap does not move a gun owner's shot"
  rules: classic
  start: N1
  seats: {Bus: bus driver, Cora: cop, Ann: VT, Gus: PGO, Mal: goon}
  phases:
    - ["Bus: /swap Cora and Ann", "Cora: /check Gus"]
  expect: {dead: [Cora]}

- case: "C16 a guard takes a gun owner's shot"
  rules: classic
  start: N1
  seats: {Cora: cop, Gus: PGO, Guy: bodyguard, Mal: goon}
  phases:
    - ["Cora: /check Gus", "Guy: /guard Cora"]
  expect: {dead: [Guy]}

- case: "C16 a gun owner shoots last, after the shield is spent"
  rules: classic
  start: N1
  seats: {Cora: cop bomb, Gus: PGO, Vic: vigilante, Dora: doctor, Mal: goon}
  phases:
    - ["Cora: /check Gus", "Vic: /shoot Cora", "Dora: /protect Cora"]
  expect: {dead: [Cora, Gus]}

# Arsonists and cults

- case: "C13 a blocked arsonist ignites nothing, and the dousing lasts"
  rules: classic
  start: N1
  seats: {Ash: arsonist, Ann: VT, Bob: town roleblocker, Mal: goon, Bea: VT}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Ash: /ignite tonight", "Bob: /block Ash"]
    - []
    - ["Ash: /ignite tonight", "Mal: /kill Bea"]
  expect: {dead: [Ann, Bea]}

- case: "C13 an arsonist burns only their own"
  rules: classic
  start: N1
  seats: {Abe: arsonist, Ash: arsonist, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Ash: /douse Ann", "Abe: /douse Bea"]
    - []
    - ["Ash: /ignite tonight"]
  expect: {dead: [Ann]}

- case: "C13 a commuter who was missed stays doused"
  rules: classic
  start: N1
  seats: {Ash: arsonist, Tom: commuter, Mal: goon, Ann: VT}
  phases:
    - ["Ash: /douse Tom"]
    - []
    - ["Ash: /ignite tonight", "Tom: /commute tonight"]
    - []
    - ["Ash: /ignite tonight"]
  expect: {dead: [Tom]}

- case: "C13 fire passes a rolestop and a jail"
  rules: classic
  start: N1
  seats: {Ash: arsonist, Ann: VT, Stu: rolestopper, Jay: jailer, Mal: goon}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Ash: /ignite tonight", "Stu: /stop Ann", "Jay: /jail Ann"]
  expect: {dead: [Ann]}

- case: "C13 a dousing fails on an ascetic"
  rules: classic
  start: N1
  seats: {Ann: ascetic townie, Ash: arsonist, Mal: goon}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Ash: /ignite tonight"]
  expect: {dead: []}

- case: "C13 a strongman arsonist can be blocked"
  rules: classic
  start: N1
  seats: {Ash: strongman arsonist, Ann: VT, Bob: town roleblocker, Mal: goon}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Ash: /ignite tonight", "Bob: /block Ash"]
  expect: {dead: []}

- case: "C25 an arsonist's shots count both orders"
  rules: classic
  start: N1
  seats: {Ash: 2-shot arsonist, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Ash: /douse Bea"]
    - []
    - ["Ash: /ignite tonight"]
  expect: {dead: []}

- case: "C15 an arsonist can be made to douse themselves"
  rules: classic
  start: N1
  seats: {Red: redirector, Ash: arsonist, Ann: VT, Mal: goon}
  phases:
    - ["Red: /redirect Ash to Ash", "Ash: /douse Ann"]
    - []
    - ["Ash: /ignite tonight"]
  expect: {dead: [Ash]}

- case: "C25 a recruit is town until dawn"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Ann: VT, Cora: cop, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Lea: /recruit Ann", "Cora: /check Ann"]
  expect: {told: {Ann: [chat, recruited], Cora: [side Ann town]}}

- case: "C13 a recruit is a threat from the next night"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Ann: VT, Cora: cop, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT, Fay: VT}
  phases:
    - ["Lea: /recruit Ann"]
    - []
    - ["Cora: /check Ann"]
  expect: {told: {Cora: [side Ann mafia]}}

- case: "C13 a recruit loses friendly neighbor and innocent child"
  rules: classic
  start: N1
  seats: {Fran: friendly neighbor innocent child cop, Lea: cult leader, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Lea: /recruit Fran"]
  expect: {roles: {Fran: cop}}

- case: "C13 a vanillized mason can be recruited"
  rules: classic
  start: N1
  seats: {Mia: mason, Moe: mason, Val: vanillizer, Lea: cult leader, Mal: goon, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Val: /vanillize Mia", "Lea: /recruit Mia"]
  expect: {told: {Mia: [chat, recruited, vanillized]}}

- case: "C17 a vanillized cult leader still recruits"
  rules: classic
  start: N1
  seats: {Val: vanillizer, Lea: cult leader, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Val: /vanillize Lea", "Lea: /recruit Ann"]
  expect: {told: {Ann: [chat, recruited], Lea: [vanillized]}, roles: {Lea: cult leader}}

- case: "C13 a leader who follows a lover recruits nobody"
  rules: classic
  start: N1
  seats: {Lea: cult leader lover, Ann: VT, Mal: goon, Liv: lover, Bea: VT, Cal: VT, Dov: VT, Eve: VT, Fay: VT}
  phases:
    - ["Lea: /recruit Ann", "Mal: /kill Liv"]
  expect: {dead: [Lea, Liv], told: {}}

- case: "C22 a slain leader recruits nobody"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT, Fay: VT}
  phases:
    - ["Lea: /recruit Ann", "hana: /slay Lea"]
  expect: {dead: [Lea], told: {}}

- case: "C22 a spared leader recruits"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Lea: /recruit Ann", "Mal: /kill Lea", "hana: /spare Lea"]
  expect: {dead: [], chats: [[Ann, Lea]]}

- case: "C25 a weak role lives on tonight's recruit"
  rules: classic
  start: N1
  seats: {Cora: weak cop, Lea: cult leader, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Lea: /recruit Ann", "Cora: /check Ann"]
  expect: {dead: []}

- case: "C17 a weak leader dies on a threat"
  rules: classic
  start: N1
  seats: {Lea: weak cult leader, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT, Fay: VT}
  phases:
    - ["Lea: /recruit Mal"]
  expect: {dead: [Lea]}

- case: "C17 a recruited loyal cop is loyal to the cult"
  rules: classic
  start: N1
  seats: {Cora: loyal cop, Lea: cult leader, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT, Fay: VT}
  phases:
    - ["Lea: /recruit Cora"]
    - []
    - ["Cora: /check Ann"]
  expect: {told: {Cora: [no-result]}}

- case: "C13 a recruited universal backup inherits from the cult, not the town"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Uma: universal backup, Cora: cop, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Lea: /recruit Uma", "Cora: /check Ann"]
    - []
    - ["Mal: /kill Cora"]
  expect: {roles: {Uma: universal backup}}

# Lovers, traitors and the white flag

- case: "C13 a modkilled lover takes nobody along"
  rules: classic
  start: N1
  seats: {Lou: lover, Liv: lover, Mal: goon, Ann: VT}
  phases:
    - ["hana: /modkill Liv"]
  expect: {dead: [Liv]}

- case: "C13 a slain lover takes the other along"
  rules: classic
  start: N1
  seats: {Lou: lover, Liv: lover, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["hana: /slay Liv"]
  expect: {dead: [Liv, Lou]}

- case: "C25 a spared lover does not follow"
  rules: classic
  start: N1
  seats: {Lou: lover, Mal: goon, Liv: lover, Ann: VT}
  phases:
    - ["Mal: /kill Liv", "hana: /spare Lou"]
  expect: {dead: [Liv]}

- case: "C25 a spared lover does not follow later either"
  rules: classic
  start: N1
  seats: {Lou: lover, Mal: goon, Liv: lover, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Mal: /kill Liv", "hana: /spare Lou"]
    - ["Ann: [vote]Bea[/vote]"]
    - ["Mal: /kill Cal"]
  expect: {dead: [Bea, Cal, Liv]}

- case: "C22 the lover of a spared victim lives"
  rules: classic
  start: N1
  seats: {Lou: lover, Mal: goon, Liv: lover}
  phases:
    - ["Mal: /kill Liv", "hana: /spare Liv"]
  expect: {dead: []}

- case: "C25 a vanillized lover does not follow"
  rules: classic
  start: N1
  seats: {Lou: lover, Mal: goon, Liv: lover, Val: vanillizer}
  phases:
    - ["Mal: /kill Liv", "Val: /vanillize Lou"]
  expect: {dead: [Liv]}

- case: "C25 a vanillized lover is not followed, and the chat goes on"
  rules: classic
  start: N1
  seats: {Lou: lover, Lex: lover, Mal: goon, Liv: lover, Val: vanillizer}
  phases:
    - ["Mal: /kill Liv", "Val: /vanillize Liv"]
  expect: {dead: [Liv], chats: [[Lex, Lou]]}

- case: "C13 a lover follows from a commute"
  rules: classic
  start: N1
  seats: {Tom: lover commuter, Mal: goon, Liv: lover, Ann: VT, Bea: VT}
  phases:
    - ["Tom: /commute tonight", "Mal: /kill Liv"]
  expect: {dead: [Liv, Tom]}

- case: "C13 a lover of two groups passes the death on"
  rules: classic
  start: N1
  seats: {Lou: lover lover b, Lex: lover b, Mal: goon, Liv: lover, Ann: VT, Bea: VT}
  phases:
    - ["Mal: /kill Liv"]
  expect: {dead: [Lex, Liv, Lou]}

- case: "C19 vengeance, then a lover, then a traitor, then the traitor's lover"
  rules: classic
  start: N1
  seats: {Ven: vengeful, Mal: mafia lover, Ned: traitor lover b, Lex: lover b, Liv: lover, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Ven: /avenge Liv"]
    - ["Ann: [vote]Ven[/vote]"]
  expect: {dead: [Lex, Liv, Mal, Ned, Ven], winner: town}

- case: "C17 traitors die when the last of the team is modkilled"
  rules: classic
  start: N1
  seats: {Ned: traitor, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["hana: /modkill Mal"]
  expect: {dead: [Mal, Ned], winner: town}

- case: "C17 a vanillized traitor is still one"
  rules: classic
  start: N1
  seats: {Ned: traitor, Val: vanillizer, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Val: /vanillize Ned"]
    - ["Ann: [vote]Mal[/vote]"]
  expect: {dead: [Mal, Ned], winner: town}

- case: "C22 a spared traitor outlives the team"
  rules: classic
  start: N1
  seats: {Ned: traitor, Vic: vigilante, Mal: goon, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Vic: /shoot Mal", "hana: /spare Ned"]
  expect: {dead: [Mal], winner: null}

- case: "C17 a traitor is a threat to cops, and of the team's side for loyal"
  rules: classic
  start: N1
  seats: {Max: mafia loyal cop, Cora: cop, Ned: traitor, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Cora: /check Ned", "Max: /check Ned"]
  expect: {told: {Cora: [side Ned mafia], Max: [side Ned mafia]}}

- case: "C3 a traitor's encryptor opens the team's chat"
  rules: classic
  start: N1
  settings: {mafia_chat: night}
  seats: {Ned: traitor encryptor, Max: goon, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - []
  expect: {chats: [[Mal, Max]]}

- case: "C3 a vanillized encryptor keeps no chat open"
  rules: classic
  start: N1
  seats: {Max: mafia encryptor, Val: vanillizer, Mal: goon, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Val: /vanillize Max"]
  expect: {chats: []}

- case: "C3 an encryptor whose enabler is dead keeps no chat open"
  rules: classic
  start: N1
  seats: {Max: mafia encryptor, Eli: encryptor enabler, Mal: goon, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Mal: /kill Eli"]
  expect: {chats: []}

- case: "C3 a backup encryptor takes over"
  rules: classic
  start: N1
  seats: {Max: mafia encryptor, Moe: mafia backup encryptor, Vic: vigilante, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Vic: /shoot Max"]
  expect: {chats: [[Mal, Moe]]}

- case: "C3 a neighborizer's encryptor keeps the neighbourhood open"
  rules: classic
  start: N1
  settings: {other_chats: night}
  seats: {Nia: town neighborizer encryptor, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Nia: /neighborize Ann"]
  expect: {chats: [[Ann, Nia]]}

- case: "C3 a neighbourhood is closed by day with other_chats night"
  rules: classic
  start: N1
  settings: {other_chats: night}
  seats: {Nia: neighborizer, Ann: VT, Con: conversationalist, Bea: VT, Mal: goon}
  phases:
    - ["Nia: /neighborize Ann", "Con: /chat Bea"]
  expect: {chats: [[Bea, Con]]}

- case: "C19 under the white flag a traitor counts"
  rules: classic
  start: N1
  settings: {white_flag: true}
  seats: {Ned: traitor, Vic: vigilante, Max: goon, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Vic: /shoot Max"]
  expect: {dead: [Max], winner: null}

- case: "C19 the white flag follows a modkill"
  rules: classic
  start: N1
  settings: {white_flag: true}
  seats: {Max: goon, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["hana: /modkill Max"]
  expect: {dead: [Mal, Max], winner: town}

- case: "C19 the white flag comes before the team's win"
  rules: classic
  start: N1
  settings: {white_flag: true}
  seats: {Mal: goon, Max: goon, Vic: vigilante, Sid: townie, Ann: townie}
  phases:
    - ["Vic: /shoot Ann", "Mal: /kill Sid", "hana: /slay Max"]
  expect: {dead: [Ann, Mal, Max, Sid], winner: town}

- case: "C19 the white flag spares a cult and a lone threat"
  rules: classic
  start: N1
  settings: {white_flag: true}
  seats: {Max: goon, Lea: cult leader, Sid: serial killer, Vic: vigilante, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Vic: /shoot Max"]
  expect: {dead: [Mal, Max], winner: null}

- case: "C19 a lover follows the member whom the white flag puts out"
  rules: classic
  start: N1
  settings: {white_flag: true}
  seats: {Mal: mafia lover, Liv: lover, Vic: vigilante, Max: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Vic: /shoot Max"]
  expect: {dead: [Liv, Mal, Max], winner: town}

# Backups and enablers

- case: "C17 an enabler who dies tonight still enables"
  rules: classic
  start: N1
  seats: {Eli: cop enabler, Mal: goon, Cora: cop, Ann: VT}
  phases:
    - ["Mal: /kill Eli", "Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C17 a modkilled enabler stops the role that night"
  rules: classic
  start: N1
  seats: {Eli: cop enabler, Cora: cop, Mal: goon, Ann: VT}
  phases:
    - ["Cora: /check Mal", "hana: /modkill Eli"]
  expect: {told: {Cora: [no-result]}}

- case: "C25 a vanillized enabler counts until dead"
  rules: classic
  start: N1
  seats: {Eli: cop enabler, Val: vanillizer, Cora: cop, Mal: goon, Ann: VT}
  phases:
    - ["Val: /vanillize Eli"]
    - []
    - ["Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C25 a vanillized enabler's death ends the role"
  rules: classic
  start: N1
  seats: {Eli: cop enabler, Val: vanillizer, Ann: VT, Cora: cop, Mal: goon}
  phases:
    - ["Val: /vanillize Eli"]
    - ["Ann: [vote]Eli[/vote]"]
    - ["Cora: /check Mal"]
  expect: {told: {Cora: [no-result]}}

- case: "C25 a role whose enabler is dead is still seen, keeps its gun and visits nobody"
  rules: classic
  start: N1
  seats: {Eli: cop enabler, Mal: goon, Rory: town role cop, Cora: cop, Gina: gunsmith, Tara: tracker, Ann: VT}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Rory: /peek Cora", "Gina: /inspect Cora", "Tara: /track Cora", "Cora: /check Ann"]
  expect: {told: {Cora: [no-result], Gina: [gun Cora yes], Rory: [role Cora cop], Tara: [visited Cora]}}

- case: "C13 empowering does not revive a role whose enabler is dead"
  rules: classic
  start: N1
  seats: {Eli: cop enabler, Mal: goon, Emma: empowerer, Cora: cop, Ann: VT}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Emma: /empower Cora", "Cora: /check Ann"]
  expect: {told: {Cora: [no-result]}}

- case: "C25 an enabler holds for a JOAT's part"
  rules: classic
  start: N1
  seats: {Eli: doctor enabler, Joan: "joat (doctor, cop)", Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Joan: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann, Eli]}

- case: "C13 dead enablers of a bomb, a vest and a gun owner"
  rules: classic
  start: N1
  seats: {Eli: bomb enabler bulletproof enabler pgo enabler, Mal: goon, Boom: bomb, Vic: vigilante, Pru: bulletproof, Cora: cop,
          Gus: PGO}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Mal: /kill Boom", "Vic: /shoot Pru", "Cora: /check Gus"]
  expect: {dead: [Boom, Eli, Pru]}

- case: "C13 dead enablers of a strongman, an ascetic and a macho"
  rules: classic
  start: N1
  seats: {Eli: strongman enabler ascetic enabler macho enabler, Mal: mafia strongman, Ann: ascetic macho townie, Dora: doctor}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Mal: /kill Ann", "Dora: /protect Ann"]
  expect: {dead: [Eli]}

- case: "C13 a dead lover enabler parts the lovers"
  rules: classic
  start: N1
  seats: {Eli: lover enabler, Lou: lover, Mal: goon, Liv: lover, Ann: VT}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Mal: /kill Liv"]
  expect: {dead: [Eli, Liv]}

- case: "C17 an enabler who dies with a lover is still in force"
  rules: classic
  start: N1
  seats: {Eli: lover enabler, Lou: lover, Mal: goon, Vic: vigilante, Liv: lover, Ann: VT}
  phases:
    - ["Mal: /kill Eli", "Vic: /shoot Liv"]
  expect: {dead: [Eli, Liv, Lou]}

- case: "C13 a dead vengeful enabler ends vengeance"
  rules: classic
  start: N1
  seats: {Eli: vengeful enabler, Ven: vengeful, Mal: goon, Bea: VT, Ann: VT}
  phases:
    - ["Mal: /kill Eli", "Ven: /avenge Bea"]
    - ["Ann: [vote]Ven[/vote]"]
  expect: {dead: [Eli, Ven]}

- case: "C13 a dead multitasking enabler leaves one action"
  rules: classic
  start: N1
  seats: {Eli: multitasking enabler, Cora: multitasking cop doctor, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Cora: /protect Ann", "Cora: /check Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann, Eli]}

- case: "C17 a backup wakes for another side's holder, with its own shots"
  rules: classic
  start: N1
  seats: {Dep: 1-shot backup cop, Max: mafia cop, Vic: vigilante, Mal: goon, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Vic: /shoot Max"]
    - []
    - ["Dep: /check Mal"]
    - []
    - ["Dep: /check Ann"]
  expect: {told: {}, roles: {Dep: cop}}

- case: "C17 a backup does not wake for another backup"
  rules: classic
  start: N1
  seats: {Dep: deputy, Dex: deputy, Cora: cop, Mal: goon}
  phases:
    - ["Mal: /kill Dex"]
  expect: {roles: {Dep: backup cop}}

- case: "C17 a backup wakes for a vanillized holder"
  rules: classic
  start: N1
  seats: {Dep: deputy, Val: vanillizer, Cora: cop, Mal: goon}
  phases:
    - ["Val: /vanillize Cora", "Mal: /kill Cora"]
  expect: {roles: {Dep: cop}}

- case: "C25 a backup wakes for a JOAT's part"
  rules: classic
  start: N1
  seats: {Dep: deputy, Joan: "joat (doctor, cop)", Mal: goon, Ann: VT}
  phases:
    - ["Mal: /kill Joan"]
  expect: {roles: {Dep: cop}}

- case: "C17 a backup woken by a modkill acts that night"
  rules: classic
  start: N1
  seats: {Dep: deputy, Cora: cop, Mal: goon, Ann: VT}
  phases:
    - ["hana: /modkill Cora", "Dep: /check Mal"]
  expect: {told: {Dep: [side Mal mafia]}}

- case: "C17 a vanillized backup never wakes"
  rules: classic
  start: N1
  seats: {Dep: deputy, Val: vanillizer, Mal: goon, Cora: cop}
  phases:
    - ["Val: /vanillize Dep", "Mal: /kill Cora"]
  expect: {roles: {Dep: null}}

- case: "C17 a backup bomb and a backup vest sleep"
  rules: classic
  start: N1
  seats: {Ann: backup bomb, Bea: backup bulletproof, Boom: bomb, Pru: bulletproof, Mal: goon, Vic: vigilante}
  phases:
    - ["Mal: /kill Ann", "Vic: /shoot Bea"]
  expect: {dead: [Ann, Bea]}

- case: "C25 every universal backup inherits, from the first by seat"
  rules: classic
  start: N1
  seats: {Una: universal backup, Uma: universal backup, Dora: doctor, Mal: goon, Cora: cop, Vic: vigilante}
  phases:
    - ["Mal: /kill Cora", "Vic: /shoot Dora"]
  expect: {roles: {Uma: doctor, Una: doctor}}

- case: "C13 a universal backup inherits once"
  rules: classic
  start: N1
  seats: {Mal: goon, Cora: cop, Uma: universal backup, Ann: VT, Dora: doctor}
  phases:
    - ["Mal: /kill Cora", "Uma: /check Ann"]
    - []
    - ["Mal: /kill Dora"]
  expect: {roles: {Uma: cop}}

- case: "C13 a universal backup takes modifiers, but no trait or passive role"
  rules: classic
  start: N1
  seats: {Cora: even-night cop bomb ascetic, Uma: universal backup, Ann: VT, Mal: goon, Rory: town role cop}
  phases:
    - ["hana: /slay Cora"]
    - []
    - ["Uma: /check Ann"]
    - []
    - ["Uma: /check Mal", "Rory: /peek Uma"]
  expect: {told: {Rory: [role Uma cop]}}

- case: "C13 a universal backup takes what a vanillized player was dealt"
  rules: classic
  start: N1
  seats: {Uma: universal backup, Val: vanillizer, Cora: cop, Mal: goon}
  phases:
    - ["Val: /vanillize Cora", "Mal: /kill Cora"]
  expect: {roles: {Uma: cop}}

- case: "C25 a universal backup inherits vengeful"
  rules: classic
  start: N1
  seats: {Ven: vengeful, Uma: universal backup, Mal: goon, Bea: VT, Ann: VT, Cal: VT}
  phases:
    - ["Mal: /kill Ven"]
    - []
    - ["Uma: /avenge Bea"]
    - ["Ann: [vote]Uma[/vote]"]
  expect: {dead: [Bea, Uma, Ven]}

- case: "C13 a universal backup gets a JOAT's unspent parts"
  rules: classic
  start: N1
  seats: {Joan: "joat (doctor, cop)", Uma: universal backup, Ann: VT, Mal: goon}
  phases:
    - ["Joan: /check Ann", "Mal: /kill Joan"]
    - []
    - ["Uma: /protect Ann", "Uma: /check Mal", "Mal: /kill Ann"]
  expect: {dead: [Joan], told: {}, roles: {Uma: joat}}

- case: "C13 a universal backup gets no cult leader's role"
  rules: classic
  start: N1
  seats: {Cy: cultist universal backup, Lea: cult leader cop, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Mal: /kill Lea"]
  expect: {roles: {Cy: cop}}

- case: "C25 a lone player's universal backup has nobody to follow"
  rules: classic
  start: N1
  seats: {Sid: serial killer cop, Sam: serial killer universal backup, Mal: goon, Ann: VT}
  phases:
    - ["Mal: /kill Sid"]
  expect: {roles: {Sam: "serial killer, universal backup"}}

- case: "C13 a vanillized universal backup inherits nothing"
  rules: classic
  start: N1
  seats: {Val: vanillizer, Uma: universal backup, Mal: goon, Cora: cop}
  phases:
    - ["Val: /vanillize Uma", "Mal: /kill Cora"]
  expect: {roles: {Uma: null}}

# Orders and modifiers

- case: "C17 a JOAT's strongman is the night's role action, so a later order replaces it"
  rules: classic
  start: N1
  seats: {Mal: "mafia joat (strongman, cop)", Pru: bulletproof, Ann: VT}
  phases:
    - ["Mal: /kill Pru with strongman", "Mal: /check Ann"]
  expect: {dead: [], told: {Mal: [side Ann town]}}

- case: "C17 a JOAT's strongman replaces an earlier order"
  rules: classic
  start: N1
  seats: {Mal: "mafia joat (strongman, cop)", Ann: VT, Pru: bulletproof, Bea: VT}
  phases:
    - ["Mal: /check Ann", "Mal: /kill Pru with strongman"]
  expect: {dead: [Pru], told: {}}

- case: "C17 a JOAT's strongman counts against the JOAT's own limit"
  rules: classic
  start: N1
  seats: {Mal: "mafia 1-shot joat (strongman, cop)", Pru: bulletproof, Ann: VT, Bea: VT}
  phases:
    - ["Mal: /kill Pru with strongman"]
    - []
    - ["Mal: /check Ann"]
  expect: {dead: [Pru], told: {}}

- case: "C17 a teammate may order the performer's strongman"
  rules: classic
  start: N1
  seats: {Max: mafia 1-shot strongman, Mal: goon, Pru: bulletproof, Bob: town roleblocker, Ann: VT, Bea: VT}
  phases:
    - ["Mal: /kill Pru by Max with strongman", "Bob: /block Max"]
  expect: {dead: [Pru]}

- case: "C25 with is refused when the performer lacks the trait"
  rules: classic
  start: N1
  seats: {Mal: mafia 1-shot strongman, Ann: VT, Bea: VT, Max: goon, Cal: VT, Dov: VT}
  phases:
    - ["Mal: /kill Ann", "Mal: /kill Bea by Max with strongman"]
  expect: {dead: [Ann]}

- case: "C17 a replaced order spends no strongman"
  rules: classic
  start: N1
  seats: {Mal: mafia 1-shot strongman, Pru: bulletproof, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Mal: /kill Pru with strongman", "Mal: /kill Ann"]
    - []
    - ["Mal: /kill Pru with strongman"]
  expect: {dead: [Ann, Pru]}

- case: "C17 a blocked ninja's shot is spent"
  rules: classic
  start: N1
  seats: {Mal: mafia 1-shot ninja, Ann: VT, Bob: town roleblocker}
  phases:
    - ["Mal: /kill Ann with ninja", "Bob: /block Mal"]
    - []
    - ["Mal: /kill Ann with ninja"]
  expect: {dead: []}

- case: "C17 with ninja on a role action leaves the kill seen"
  rules: classic
  start: N1
  seats: {Mal: mafia tracker 1-shot ninja, Bea: VT, Ann: VT, Tara: tracker}
  phases:
    - ["Mal: /track Bea with ninja", "Mal: /kill Ann", "Tara: /track Mal"]
  expect: {told: {Mal: [visited Bea], Tara: [visited Mal Ann]}}

- case: "C17 a serial killer's limited strongman"
  rules: classic
  start: N1
  seats: {Sid: 1-shot strongman serial killer, Pru: bulletproof, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Sid: /kill Pru"]
    - []
    - ["Sid: /kill Ann"]
    - []
    - ["Sid: /kill Pru with strongman"]
  expect: {dead: [Ann, Pru]}

- case: "C17 a shot limit with a night limit needs both"
  rules: classic
  start: N1
  seats: {Mal: mafia even-night 1-shot strongman, Pru: bulletproof, Ann: VT}
  phases:
    - ["Mal: /kill Pru with strongman"]
  expect: {dead: []}

- case: "C17 a strongman vigilante shoots before being vanillized"
  rules: classic
  start: N1
  seats: {Vic: town strongman vigilante, Val: vanillizer, Ann: VT, Mal: goon}
  phases:
    - ["Val: /vanillize Vic", "Vic: /shoot Ann"]
  expect: {dead: [Ann]}

- case: "C17 an empowered player's action is not vanillized, but the role goes"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Cora: cop, Val: vanillizer, Mal: goon}
  phases:
    - ["Emma: /empower Cora", "Val: /vanillize Cora", "Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia, vanillized]}, roles: {Cora: null}}

- case: "C17 two vanillizers on each other both work"
  rules: classic
  start: N1
  seats: {Van: vanillizer, Val: vanillizer, Mal: goon, Ann: VT}
  phases:
    - ["Val: /vanillize Van", "Van: /vanillize Val"]
  expect: {roles: {Val: null, Van: null}}

- case: "C17 a vanillized framer frames tonight"
  rules: classic
  start: N1
  seats: {Val: vanillizer, Fritz: framer, Ann: VT, Cora: cop, Mal: goon, Bea: VT}
  phases:
    - ["Val: /vanillize Fritz", "Fritz: /frame Ann", "Cora: /check Ann"]
  expect: {told: {Cora: [side Ann mafia], Fritz: [vanillized]}}

- case: "C17 the vanillized stay macho until dawn"
  rules: classic
  start: N1
  seats: {Ann: macho townie, Val: vanillizer, Dora: doctor, Mal: goon}
  phases:
    - ["Val: /vanillize Ann", "Dora: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C17 a role cop sees the traits that go only at dawn"
  rules: classic
  start: N1
  seats: {Ann: macho miller doctor, Val: vanillizer, Rory: town role cop, Mal: goon}
  phases:
    - ["Val: /vanillize Ann", "Rory: /peek Ann"]
  expect: {told: {Ann: [vanillized], Rory: [role Ann macho]}}

- case: "C13 a vanillized mafia doctor has a gun"
  rules: classic
  start: N1
  seats: {Max: mafia doctor, Val: vanillizer, Gina: gunsmith, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Val: /vanillize Max", "Gina: /inspect Max"]
  expect: {told: {Gina: [gun Max yes], Max: [vanillized]}}

- case: "C25 a mafia backup or JOAT doctor has no gun"
  rules: classic
  start: N1
  seats: {Max: mafia nurse, Moe: "mafia joat (doctor, tracker)", Gil: gunsmith, Dora: doctor, Gina: gunsmith, Mal: goon, Ann: VT,
          Bea: VT}
  phases:
    - ["Gina: /inspect Max", "Gil: /inspect Moe"]
  expect: {told: {Gil: [gun Moe no], Gina: [gun Max no]}}

- case: "C13 a mafia doctor who is also a cop has a gun"
  rules: classic
  start: N1
  seats: {Max: mafia doctor cop, Gina: gunsmith, Mal: goon, Ann: VT, Bea: VT, Cal: VT}
  phases:
    - ["Gina: /inspect Max"]
  expect: {told: {Gina: [gun Max yes]}}

- case: "C25 two tailors are as one, and a frame beats them"
  rules: classic
  start: N1
  seats: {Tim: tailor, Cleo: cop, Taj: tailor, Ann: VT, Cora: cop, Fritz: framer, Mal: goon, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Taj: /tailor Ann", "Tim: /tailor Ann", "Cora: /check Ann"]
    - []
    - ["Taj: /tailor Ann", "Fritz: /frame Ann", "Cora: /check Ann", "Tim: /tailor Mal", "Cleo: /check Mal"]
  expect: {told: {Cleo: [side Mal town], Cora: [side Ann mafia]}}

- case: "C25 a voyeur sees their own other visits"
  rules: classic
  start: N1
  seats: {Vera: multitasking voyeur doctor, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Vera: /spy Ann", "Vera: /protect Ann"]
  expect: {told: {Vera: [got Ann protect]}}

- case: "C13 a watcher does not see their own other visits"
  rules: classic
  start: N1
  seats: {Walt: multitasking watcher doctor, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Walt: /watch Ann", "Walt: /protect Ann"]
  expect: {told: {Walt: [visitors Ann]}}

- case: "C13 a beholder of a blocked cop gets no result"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Cora: cop, Mal: goon, Beth: beholder}
  phases:
    - ["Bob: /block Cora", "Cora: /check Mal", "Beth: /behold Cora"]
  expect: {told: {Beth: [no-result], Cora: [no-result]}}

- case: "C13 a beholder copies a moved result under its chosen name"
  rules: classic
  start: N1
  seats: {Red: redirector, Cora: cop, Mal: goon, Ann: VT, Beth: beholder}
  phases:
    - ["Red: /redirect Cora to Mal", "Cora: /check Ann", "Beth: /behold Cora"]
  expect: {told: {Beth: [side Ann mafia], Cora: [side Ann mafia]}}

- case: "C25 cancel action withdraws every role action, but not the kill"
  rules: classic
  start: N1
  seats: {Mal: mafia multitasking cop tracker, Bea: VT, Ann: VT, Cal: VT}
  phases:
    - ["Mal: /check Bea", "Mal: /track Bea", "Mal: /kill Ann", "Mal: /cancel action"]
  expect: {dead: [Ann], told: {}}

- case: "C13 either cancel withdraws a serial killer's attack"
  rules: classic
  start: N1
  seats: {Sam: serial killer, Sid: serial killer, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Sid: /kill Ann", "Sam: /kill Bea", "Sid: /cancel kill", "Sam: /cancel action"]
  expect: {dead: []}

- case: "C12 a serial killer with another role has one action"
  rules: classic
  start: N1
  seats: {Sid: serial killer cop, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Sid: /kill Ann", "Sid: /check Bea"]
  expect: {dead: [], told: {Sid: [side Bea town]}}

- case: "C12 multitasking allows the kill beside an action under act_or_kill"
  rules: classic
  start: N1
  settings: {act_or_kill: true}
  seats: {Mal: mafia multitasking cop, Bea: VT, Ann: VT, Cal: VT}
  phases:
    - ["Mal: /check Bea", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {Mal: [side Bea town]}}

- case: "C12 act_or_kill holds for a kill that a teammate orders"
  rules: classic
  start: N1
  settings: {act_or_kill: true}
  seats: {Max: mafia cop, Bea: VT, Mal: goon, Ann: VT, Cal: VT}
  phases:
    - ["Max: /check Bea", "Mal: /kill Ann by Max"]
  expect: {dead: []}

- case: "C12 act_or_kill frees a performer who is relieved"
  rules: classic
  start: N1
  settings: {act_or_kill: true}
  seats: {Max: mafia cop, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Max: /kill Ann", "Mal: /kill Ann", "Max: /check Bea"]
  expect: {dead: [Ann], told: {Max: [side Bea town]}}

- case: "C12 act_or_kill allows a JOAT's strongman on the kill"
  rules: classic
  start: N1
  settings: {act_or_kill: true}
  seats: {Mal: "mafia joat (strongman, cop)", Pru: bulletproof, Ann: VT, Bea: VT}
  phases:
    - ["Mal: /kill Pru with strongman"]
  expect: {dead: [Pru]}

- case: "C12 a performer cannot commute"
  rules: classic
  start: N1
  seats: {Mal: mafia commuter, Ann: VT, Vic: vigilante, Bea: VT, Cal: VT}
  phases:
    - ["Mal: /kill Ann", "Mal: /commute tonight", "Vic: /shoot Mal"]
  expect: {dead: [Ann, Mal]}

- case: "C12 a kill is void when its performer is modkilled"
  rules: classic
  start: N1
  seats: {Max: goon, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Mal: /kill Ann by Max", "hana: /modkill Max"]
  expect: {dead: [Max]}

- case: "C12 a kill stands when only its sender is modkilled"
  rules: classic
  start: N1
  seats: {Max: goon, Mal: goon, Ann: VT, Bea: VT, Cal: VT, Dov: VT, Eve: VT}
  phases:
    - ["Mal: /kill Ann by Max", "hana: /modkill Mal"]
  expect: {dead: [Ann, Mal]}

- case: "C12 a compulsory kill is not made on an N0 without kills"
  rules: classic
  start: N0
  settings: {mafia_kill: compulsory, first_night_kills: false}
  seats: {Mal: goon, Ann: VT, Bea: VT}
  phases:
    - []
  expect: {dead: []}

- case: "C12 a compulsory kill picks a performer who may make it"
  rules: classic
  start: N1
  settings: {mafia_kill: compulsory}
  seats: {Mal: mafia commuter, Max: goon, Ann: townie, Bea: townie, Cal: townie}
  phases:
    - ["Mal: /commute tonight"]
  expect: {winner: mafia}

- case: "C17 a compulsive role keeps to its nights"
  rules: classic
  start: N1
  seats: {Vic: compulsive even-night vigilante, Mal: goon, Ann: VT}
  phases:
    - []
  expect: {dead: []}

- case: "C17 a compulsive role gives way to another standing order"
  rules: classic
  start: N1
  seats: {Vic: compulsive vigilante cop, Mal: goon, Ann: VT}
  phases:
    - ["Vic: /check Mal"]
  expect: {dead: []}

- case: "C17 a compulsive role acts after a cancel"
  rules: classic
  start: N1
  seats: {Tom: compulsive commuter, Mal: goon, Ann: VT}
  phases:
    - ["Tom: /commute tonight", "Tom: /cancel action", "Mal: /kill Tom"]
  expect: {dead: []}

- case: "C17 a blocked non-consecutive order still stood"
  rules: classic
  start: N1
  seats: {Vic: non-consecutive vigilante, Ann: VT, Bob: town roleblocker, Bea: VT, Mal: goon}
  phases:
    - ["Vic: /shoot Ann", "Bob: /block Vic"]
    - []
    - ["Vic: /shoot Bea"]
  expect: {dead: []}

- case: "C12 a void order spends no shot"
  rules: classic
  start: N1
  seats: {Vic: 1-shot vigilante, Ann: VT, Bea: VT, Mal: goon, Cal: VT}
  phases:
    - ["Vic: /shoot Ann", "hana: /modkill Ann"]
    - []
    - ["Vic: /shoot Bea"]
  expect: {dead: [Ann, Bea]}

- case: "C17 the weak die on a jester"
  rules: classic
  start: N1
  seats: {Cora: weak cop, Jes: jester, Mal: goon, Ann: VT}
  phases:
    - ["Cora: /check Jes"]
  expect: {dead: [Cora]}

- case: "C17 a weak bus driver dies if either is not town"
  rules: classic
  start: N1
  seats: {Bus: weak bus driver, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Bus: /swap Ann and Mal"]
  expect: {dead: [Bus]}

- case: "C17 a weak attack that is stopped has still worked"
  rules: classic
  start: N1
  seats: {Vic: weak vigilante, Mal: goon, Dora: doctor, Ann: VT}
  phases:
    - ["Vic: /shoot Mal", "Dora: /protect Mal"]
  expect: {dead: [Vic]}

- case: "C25 each lone player is a side of their own for loyal"
  rules: classic
  start: N1
  seats: {Sid: disloyal serial killer, Sam: serial killer, Mal: goon, Ann: VT}
  phases:
    - ["Sid: /kill Sam"]
  expect: {dead: [Sam]}

- case: "C12 a neighbourhood opens though its founder dies, and outlives them"
  rules: classic
  start: N1
  seats: {Nia: neighborizer, Ann: VT, Bea: VT, Mal: goon, Cal: VT}
  phases:
    - ["Nia: /neighborize Ann"]
    - []
    - ["Nia: /neighborize Bea", "Mal: /kill Nia"]
  expect: {chats: [[Ann, Bea]]}

- case: "C12 a pair's chat does not open if one of them dies"
  rules: classic
  start: N1
  seats: {Con: conversationalist, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Con: /chat Ann", "Mal: /kill Con"]
  expect: {chats: [], told: {}}

- case: "C22 sparing a bomb does not spare its attacker"
  rules: classic
  start: N1
  seats: {Vic: vigilante, Boom: bomb, Mal: goon, Ann: VT}
  phases:
    - ["Vic: /shoot Boom", "hana: /spare Boom"]
  expect: {dead: [Vic]}

- case: "C22 a slain bomb takes nobody along, nor its hider"
  rules: classic
  start: N1
  seats: {Hal: hider, Boom: bomb, Mal: goon, Ann: VT}
  phases:
    - ["Hal: /hide Boom", "hana: /slay Boom"]
  expect: {dead: [Boom]}

- case: "C11 vengeance sets off no bomb and no second vengeance, and wins no jester"
  rules: classic
  start: N1
  seats: {Ven: vengeful, Jes: jester vengeful bomb, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Ven: /avenge Jes", "Jes: /avenge Mal"]
    - ["Ann: [vote]Ven[/vote]"]
  expect: {dead: [Jes, Ven], also_won: []}

- case: "C11 a vanillized vengeful takes nobody"
  rules: classic
  start: N1
  seats: {Ven: vengeful, Mal: goon, Val: vanillizer, Ann: VT}
  phases:
    - ["Ven: /avenge Mal", "Val: /vanillize Ven"]
    - ["Ann: [vote]Ven[/vote]"]
  expect: {dead: [Ven]}

- case: "C25 cancel action withdraws a JOAT's strongman, and leaves the kill"
  rules: classic
  start: N1
  seats: {Mal: "mafia joat (strongman, cop)", Pru: bulletproof, Ann: VT, Dora: doctor}
  phases:
    - ["Mal: /kill Pru with strongman", "Mal: /cancel action"]
    - []
    - ["Mal: /kill Ann with strongman", "Dora: /protect Ann"]
  expect: {dead: [Ann]}

- case: "C25 cancel action withdraws the part of a JOAT that has no order of its own"
  rules: classic
  start: N1
  seats: {Mal: "mafia joat (strongman, ninja)", Ann: VT, Tara: tracker, Bea: VT}
  phases:
    - ["Mal: /kill Ann with ninja", "Mal: /cancel action", "Tara: /track Mal"]
  expect: {dead: [Ann], told: {Tara: [visited Mal Ann]}}

- case: "C13 a serial killer's cancel kill leaves another role's order"
  rules: classic
  start: N1
  seats: {Sid: serial killer cop, Ann: VT, Mal: goon, Bea: VT}
  phases:
    - ["Sid: /check Ann", "Sid: /cancel kill"]
  expect: {told: {Sid: [side Ann town]}}

- case: "C12 act_or_kill refuses the later kill, though it asks for a JOAT's part"
  rules: classic
  start: N1
  settings: {act_or_kill: true}
  seats: {Mal: "mafia joat (strongman, cop)", Bea: VT, Ann: VT}
  phases:
    - ["Mal: /check Bea", "Mal: /kill Ann with strongman"]
  expect: {dead: [], told: {Mal: [side Bea town]}}

- case: "C12 a commuter's later kill is refused, though it asks for a JOAT's part"
  rules: classic
  start: N1
  seats: {Mal: "mafia joat (strongman, commuter)", Ann: VT, Vic: vigilante}
  phases:
    - ["Mal: /commute tonight", "Mal: /kill Ann with strongman", "Vic: /shoot Mal"]
  expect: {dead: []}

- case: "C12 once multitasking has lost its enabler, act_or_kill cancels the later order"
  rules: classic
  start: N1
  settings: {act_or_kill: true}
  seats: {Eli: multitasking enabler, Mal: mafia multitasking cop, Bea: VT, Ann: VT}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Mal: /check Bea", "Mal: /kill Ann"]
  expect: {dead: [Eli], told: {Mal: [side Bea town]}}

- case: "C19 a day without a death has no test, and puts nobody out"
  rules: classic
  start: N1
  seats: {Ned: traitor, Ann: VT, Bea: VT, Vic: vigilante, Mal: goon, Cal: VT}
  phases:
    - ["Vic: /shoot Mal", "hana: /spare Ned"]
    - []
  expect: {dead: [Mal], phase: N2}

- case: "C17 two roles with one verb spend one shot each"
  rules: classic
  start: N1
  seats: {Vic: 1-shot vigilante desperado, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Vic: /shoot Ann"]
    - []
    - ["Vic: /shoot Bea"]
  expect: {dead: [Ann]}

- case: "C20 a modkill starts the six phases again"
  rules: classic
  start: N1
  seats: {Ann: VT, Bea: VT, Cal: VT, Mal: goon, Dov: VT}
  phases:
    - []
    - []
    - ["hana: /modkill Ann"]
    - []
    - []
    - []
    - []
    - []
  expect: {winner: null}

- case: "C20 a recruiting is no death"
  rules: classic
  start: N1
  seats: {Ann: VT, Bea: VT, Cal: VT, Dov: VT, Lea: cult leader, Mal: goon, Eve: VT, Fay: VT, Ida: VT}
  phases:
    - ["Lea: /recruit Ann"]
    - []
    - []
    - []
    - []
    - []
  expect: {winner: draw}

# Custom roles

- case: "C18 a custom strongman keeps its shot limit"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Strongman, text: You are strong., acts_as: 1-shot strongman}]}
  seats: {Mal: mafia Strongman, Ann: VT, Pru: bulletproof, Bea: VT}
  phases:
    - ["Mal: /kill Ann with strongman"]
    - []
    - ["Mal: /kill Pru with strongman"]
  expect: {dead: [Ann]}

- case: "C18 a vanillized custom role keeps a side's own part"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Butcher, text: You carve., verb: carve, acts_as: serial killer cop}]}
  seats: {Sid: Butcher, Val: vanillizer, Ann: VT, Bea: VT, Mal: goon}
  phases:
    - ["Val: /vanillize Sid", "Sid: /carve Ann"]
    - []
    - ["Sid: /carve Bea"]
  expect: {dead: [Ann, Bea], told: {}}

- case: "C18 an Alien's two actions are redirected together"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town Alien, Red: redirector, Vic: vigilante, Ann: VT, Mal: goon}
  phases:
    - ["Red: /redirect Al to Vic", "Al: /abduct Ann", "Vic: /shoot Ann", "Mal: /kill Vic"]
  expect: {dead: []}

- case: "C18 an Alien and a roleblocker on each other: the blocks work, and the rolestop is cancelled"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town Alien, Bob: town roleblocker, Mal: goon, Ann: VT}
  phases:
    - ["Al: /abduct Bob", "Bob: /block Al", "Mal: /kill Bob"]
  expect: {dead: [Bob]}

- case: "C18 another's block fails on an Alien's target"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town Alien, Bob: town loud roleblocker, Cora: cop, Mal: goon}
  phases:
    - ["Al: /abduct Cora", "Bob: /block Cora"]
  expect: {told: {}}

- case: "C18 a shot limit on a custom role's card counts its orders"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town 1-shot Alien, Mal: goon, Ann: VT, Bea: VT}
  phases:
    - ["Al: /abduct Mal", "Mal: /kill Ann"]
    - []
    - ["Al: /abduct Mal", "Mal: /kill Bea"]
  expect: {dead: [Bea]}

- case: "C25 a custom role's part wakes a backup"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town Alien, Bob: town backup roleblocker, Mal: goon, Ann: VT}
  phases:
    - ["Mal: /kill Al"]
  expect: {roles: {Bob: roleblocker}}

- case: "C13 a universal backup inherits a custom role"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town Alien, Uma: universal backup, Mal: goon, Ann: VT}
  phases:
    - ["Mal: /kill Al"]
    - []
    - ["Uma: /abduct Mal", "Mal: /kill Ann"]
  expect: {dead: [Al], roles: {Uma: Alien}}

- case: "C25 an enabler stops only its part of a custom role"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town Alien, Eli: town roleblocker enabler, Mal: goon, Vic: vigilante, Ann: VT}
  phases:
    - ["Mal: /kill Eli"]
    - []
    - ["Al: /abduct Vic", "Vic: /shoot Ann", "Mal: /kill Vic"]
  expect: {dead: [Ann, Eli]}

- case: "C18 an order left to the hosts is redirected, and sets off a gun owner"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Poisoner, text: You poison., verb: poison, targets: 1}]}
  seats: {Pia: town Poisoner, Ann: VT, Red: redirector, Gus: PGO, Mal: goon}
  phases:
    - ["Pia: /poison Ann", "Red: /redirect Pia to Gus"]
  expect: {dead: [Pia]}

- case: "C18 a vanillized custom role leaves its traitor"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Spy, text: You spy., acts_as: traitor cop}]}
  seats: {Ned: mafia Spy, Max: goon, Val: vanillizer, Ann: VT, Mal: goon, Bea: VT, Cal: VT, Dov: VT}
  phases:
    - ["Val: /vanillize Ned"]
    - []
    - ["Ned: /check Ann", "Mal: /kill Ned"]
  expect: {dead: [Ned], roles: {Ned: null}}
