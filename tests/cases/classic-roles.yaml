# Cards, roles, sides and settings under docs/players/classic.md. Format: docs/hosts/referee.md.
# Each name starts with the ruling that it shows. The results are model-labelled, worked from the rule book.

# Cards

- case: "C1 the book's own list"
  rules: classic
  seats: {Cora: town odd-night loyal cop, Pru: 1-shot bulletproof townie, Ann: VT, Enzo: mafia encryptor, Mal: mafia 1-shot strongman}
  phases: [[]]
  expect:
    cards:
      Cora: {side: town, has: {cop: [loyal, odd-night]}}
      Pru: {side: town, has: {bulletproof: [1-shot]}}
      Ann: {side: town, has: {}}
      Enzo: {side: mafia, has: {encryptor: []}}
      Mal: {side: mafia, has: {strongman: [1-shot]}}

- case: "C1 letter case, plurals, British spellings and number words"
  rules: classic
  seats: {Ann: TOWN Two-Shot Vigilante, Bea: Town Neighbouriser, Cal: town friendly neighbour, Dov: Townies, Mal: Mafia Goons}
  phases: [[]]
  expect:
    cards:
      Ann: {side: town, has: {vigilante: [2-shot]}}
      Bea: {side: town, has: {neighborizer: []}}
      Cal: {side: town, has: {friendly neighbor: []}}
      Dov: {side: town, has: {}}
      Mal: {side: mafia, has: {}}

- case: "C1 words joined, spaced, hyphenated or slashed"
  rules: classic
  seats: {Ann: town rolecop, Bea: town body guard, Cal: town cop/doctor, Dov: town even night fruit vendor, Mal: mafia 1 shot role-blocker}
  phases: [[]]
  expect:
    cards:
      Ann: {side: town, has: {role cop: []}}
      Bea: {side: town, has: {bodyguard: []}}
      Cal: {side: town, has: {cop: [], doctor: []}}
      Dov: {side: town, has: {fruit-vendor: [even-night]}}
      Mal: {side: mafia, has: {roleblocker: [1-shot]}}

- case: "C1 words that make no difference"
  rules: classic
  seats: {Ann: town sane cop, Bea: town alignment cop, Cal: unrecruitable town doctor, Sue: third party survivor, Mal: vanilla mafia goon}
  phases: [[]]
  expect:
    cards:
      Ann: {side: town, has: {cop: []}}
      Bea: {side: town, has: {cop: []}}
      Cal: {side: town, has: {doctor: []}}
      Sue: {side: survivor, has: {}}
      Mal: {side: mafia, has: {}}

- case: "C1 usual other names"
  rules: classic
  seats: {Jay: town jailkeeper, Vic: town vig, Dex: town dayvig, Pru: town BP, Gus: town PGO, Ida: IC, Sid: SK}
  phases: [[]]
  expect:
    cards:
      Jay: {side: town, has: {jailer: []}}
      Vic: {side: town, has: {vigilante: []}}
      Dex: {side: town, has: {vigilante: [day]}}
      Pru: {side: town, has: {bulletproof: []}}
      Gus: {side: town, has: {paranoid gun owner: []}}
      Ida: {side: town, has: {innocent child: []}}
      Sid: {side: serial killer, has: {serial killer: []}}

- case: "C1 the side may stand anywhere, under any of its names"
  rules: classic
  seats: {Ann: macho villager, Bea: citizen, Cal: 2-shot town tracker, Dov: watcher townie, Mal: odd-night mafia doctor, Wolf: ninja werewolf}
  phases: [[]]
  expect:
    cards:
      Ann: {side: town, has: {macho: []}}
      Bea: {side: town, has: {}}
      Cal: {side: town, has: {tracker: [2-shot]}}
      Dov: {side: town, has: {watcher: []}}
      Mal: {side: mafia, has: {doctor: [odd-night]}}
      Wolf: {side: werewolf, has: {ninja: []}}

- case: "C1 with no side, a few words mean mafia and the rest town"
  rules: classic
  seats: {Cora: cop, Dora: doctor, Milo: miller, Gus: bus driver, Hal: hider, Mal: godfather, Ned: traitor, Fritz: framer, Taj: tailor}
  phases: [[]]
  expect:
    cards:
      Cora: {side: town, has: {cop: []}}
      Milo: {side: town, has: {miller: []}}
      Gus: {side: town, has: {bus driver: []}}
      Mal: {side: mafia, has: {godfather: []}}
      Ned: {side: mafia, has: {traitor: []}}
      Fritz: {side: mafia, has: {framer: []}}
      Taj: {side: mafia, has: {tailor: []}}

- case: "C1 a modifier belongs to the next word that can take it"
  rules: classic
  seats: {Ann: town 1-shot macho cop, Bea: town 1-shot bulletproof cop, Cal: town odd-night bulletproof cop, Dov: town loud cop 2-shot doctor,
          Mal: goon}
  phases: [[]]
  expect:
    cards:
      Ann: {side: town, has: {cop: [1-shot], macho: []}}
      Bea: {side: town, has: {bulletproof: [1-shot], cop: []}}
      Cal: {side: town, has: {bulletproof: [], cop: [odd-night]}}
      Dov: {side: town, has: {cop: [loud], doctor: [2-shot]}}

- case: "C1 a modifier with nothing after it belongs to the last word before"
  rules: classic
  seats: {Ann: town cop 2-shot, Bea: town tracker doctor novice, Ida: innocent child night 2, Mal: goon}
  phases: [[]]
  expect:
    cards:
      Ann: {side: town, has: {cop: [2-shot]}}
      Bea: {side: town, has: {doctor: [novice], tracker: []}}
      Ida: {side: town, has: {innocent child: [night 2]}}

- case: "C1 strongman and ninja pass a modifier on to a role that follows at once"
  rules: classic
  seats: {Vic: town 2-shot strongman vigilante, Ann: townie, Bea: townie, Mal: mafia odd-night ninja role cop, Ned: mafia role cop 1-shot ninja}
  phases: [[]]
  expect:
    cards:
      Vic: {side: town, has: {strongman: [], vigilante: [2-shot]}}
      Mal: {side: mafia, has: {ninja: [], role cop: [odd-night]}}
      Ned: {side: mafia, has: {ninja: [1-shot], role cop: []}}

- case: "C1 a JOAT's parts are 1-shot unless they say otherwise, and share its modifiers"
  rules: classic
  seats: {Joan: "town JOAT (cop, doctor)", Jo: "town odd-night joat (2-shot tracker, vig)", Ann: townie, Mal: "mafia joat (strongman, ninja)"}
  phases: [[]]
  expect:
    cards:
      Joan: {side: town, has: {cop: [1-shot, joat], doctor: [1-shot, joat]}}
      Jo: {side: town, has: {tracker: [2-shot, joat, odd-night], vigilante: [1-shot, joat, odd-night]}}
      Mal: {side: mafia, has: {ninja: [1-shot, joat], strongman: [1-shot, joat]}}

- case: "C1 backups, enablers and lettered groups"
  rules: classic
  seats: {Ann: deputy, Bea: nurse, Cal: town backup, Dov: town cop enabler, Eve: town neighbor b, Mal: mafia neighbour B}
  phases: [[]]
  expect:
    cards:
      Ann: {side: town, has: {cop: [backup]}}
      Bea: {side: town, has: {doctor: [backup]}}
      Cal: {side: town, has: {universal backup: []}}
      Dov: {side: town, has: {cop enabler: []}}
      Eve: {side: town, has: {neighbor b: []}}
      Mal: {side: mafia, has: {neighbor b: []}}

- case: "C1 a mapping's name and text are flavour, and an informed card has a note"
  rules: classic
  start: N1
  seats: {Cora: {card: town cop, name: Doctor Watson, text: You ask questions.}, Ann: {card: informed townie, note: There is a cop.}, Mal: goon}
  phases:
    - ["Cora: /check Mal"]
  expect:
    told: {Cora: [side Mal mafia]}
    cards:
      Cora: {side: town, has: {cop: []}}
      Ann: {side: town, has: {informed: []}}

# Sides and chats

- case: "C3 every side"
  rules: classic
  seats: {Ann: townie, Mal: mafia a goon, Ned: mafia d goon, Wolf: werewolf, Lea: cult leader, Cy: cultist, Ash: arsonist, Jess: jester,
          Sue: survivor}
  phases: [[]]
  expect:
    winner: null
    cards:
      Mal: {side: mafia a, has: {}}
      Ned: {side: mafia d, has: {}}
      Wolf: {side: werewolf, has: {}}
      Lea: {side: cult, has: {cult leader: []}}
      Cy: {side: cult, has: {}}
      Ash: {side: arsonist, has: {arsonist: []}}
      Jess: {side: jester, has: {}}
      Sue: {side: survivor, has: {}}

- case: "C3 each team has a kill of its own, and may name another team's member"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: mafia a goon, Ned: mafia b goon, Wolf: werewolf}
  phases:
    - ["Mal: /kill Ann", "Ned: /kill Bea", "Wolf: /kill Mal"]
  expect: {dead: [Ann, Bea, Mal], winner: null}

- case: "C3 each team has a chat of its own, and the cult has no kill"
  rules: classic
  start: N1
  seats: {Ann: townie, Mal: goon, Ned: goon, Wolf: werewolf, Wyn: werewolf, Lea: cult leader, Cy: cultist}
  phases:
    - ["Cy: /kill Ann"]
  expect: {dead: [], chats: [[Cy, Lea], [Mal, Ned], [Wolf, Wyn]]}

- case: "C3 mafia_chat night closes only the teams' chats by day"
  rules: classic
  start: N1
  settings: {mafia_chat: night}
  seats: {Ann: town mason, Bea: town mason, Cal: townie, Mal: goon, Ned: goon}
  phases: [[]]
  expect: {phase: D2, chats: [[Ann, Bea]]}

- case: "C3 an encryptor changes nothing for the other chats"
  rules: classic
  start: N1
  seats: {Ann: town mason, Bea: town mason, Cal: town neighbor, Dov: town neighbor, Eve: lover, Fay: lover, Enzo: mafia encryptor, Mal: goon}
  phases: [[]]
  expect: {phase: D2, chats: [[Ann, Bea], [Cal, Dov], [Enzo, Mal], [Eve, Fay]]}

- case: "C3 with every chat closed by day, only an encryptor's stays open"
  rules: classic
  start: N1
  settings: {mafia_chat: night, other_chats: night}
  seats: {Ann: town mason, Bea: town mason, Cal: town neighbor, Dov: town neighbor, Eve: lover, Fay: lover, Enzo: mafia encryptor, Mal: goon}
  phases: [[]]
  expect: {phase: D2, chats: [[Enzo, Mal]]}

- case: "C3 a dead encryptor keeps no chat open"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Enzo: mafia encryptor, Mal: goon, Ned: goon}
  phases:
    - ["Ann: [vote]Enzo[/vote]"]
    - []
  expect: {phase: D2, dead: [Enzo], chats: []}

- case: "C3 a survivor alive at the end wins too"
  rules: classic
  seats: {Ann: townie, Sue: survivor, Sam: survivor, Mal: goon}
  phases:
    - ["Ann: [vote]Sam[/vote]"]
    - []
    - ["Ann: [vote]Mal[/vote]"]
  expect: {dead: [Mal, Sam], winner: town, also_won: [Sue]}

# Settings

- case: "C4 first_night_kills off refuses attacks on N0, and nothing else"
  rules: classic
  start: N0
  settings: {first_night_kills: false}
  seats: {Cora: cop, Vic: vigilante, Ann: townie, Sid: serial killer, Mal: goon}
  phases:
    - ["Mal: /kill Ann", "Vic: /shoot Mal", "Sid: /kill Vic", "Cora: /check Mal"]
  expect: {phase: D1, dead: [], told: {Cora: [side Mal mafia]}}

- case: "C4 night none runs day after day"
  rules: classic
  settings: {night: none}
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - ["Mal: [vote]Ann[/vote]"]
    - ["Mal: [vote]Bea[/vote]"]
  expect: {phase: D3, dead: [Ann, Bea]}

- case: "C5 with self_vote off, such a vote leaves the earlier one standing"
  rules: classic
  settings: {self_vote: false}
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Bea[/vote]", "Ann: [vote]Ann[/vote]"]
  expect: {votes: {Ann: Bea}, asked: [Ann], dead: [Bea]}

- case: "C12 mafia_kill none"
  rules: classic
  start: N1
  settings: {mafia_kill: none}
  seats: {Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Mal: /kill Ann"]
  expect: {dead: [], phase: D2}

- case: "C12 mafia_kill compulsory; here either victim ends the game"
  rules: classic
  start: N1
  settings: {mafia_kill: compulsory}
  seats: {Ann: townie, Bea: townie, Mal: goon}
  phases: [[]]
  expect: {winner: mafia}

- case: "C12 act_or_kill refuses the later of a performer's two orders"
  rules: classic
  start: N1
  settings: {act_or_kill: true}
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: mafia role cop}
  phases:
    - ["Mal: /peek Bea", "Mal: /kill Ann"]
  expect: {dead: [], told: {Mal: [role Bea vanilla]}}

- case: "C24 limits on posts take no vote away"
  rules: classic
  settings: {max_posts: 1, min_posts: 1, prod_after: never}
  seats: {Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Ann: Good morning, everyone.", "Ann: [vote]Mal[/vote]"]
  expect: {votes: {Ann: Mal}, dead: [Mal], winner: town}

# One action, and how it can fail

- case: "C12 two roles give one action a night, and multitasking one of each"
  rules: classic
  start: N1
  seats: {Ann: town cop tracker, Bea: town multitasking cop tracker, Mal: goon}
  phases:
    - ["Ann: /check Mal", "Ann: /track Mal", "Bea: /check Mal", "Bea: /track Mal"]
  expect: {told: {Ann: [visited Mal], Bea: [side Mal mafia, visited Mal]}, roles: {Ann: "cop, tracker", Bea: "cop, tracker"}}

- case: "C12 on an ascetic, everything fails but an attack"
  rules: classic
  start: N1
  seats: {Asa: ascetic townie, Cora: cop, Dora: doctor, Mal: goon}
  phases:
    - ["Cora: /check Asa", "Dora: /protect Asa", "Mal: /kill Asa"]
  expect: {dead: [Asa], told: {Cora: [no-result]}}

- case: "C12 an action that fails still visits, and one that is cancelled does not"
  rules: classic
  start: N1
  seats: {Asa: ascetic townie, Cora: cop, Cy: cop, Tara: tracker, Tess: tracker, Mal: mafia roleblocker}
  phases:
    - ["Cora: /check Asa", "Cy: /check Mal", "Mal: /block Cy", "Tara: /track Cora", "Tess: /track Cy"]
  expect: {told: {Cora: [no-result], Cy: [no-result], Tara: [visited Cora Asa], Tess: [visited Cy]}}

- case: "C12 an empowered action works on an ascetic, but not on a commuter"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Eli: empowerer, Cora: cop, Cy: cop, Tom: commuter, Mal: mafia ascetic}
  phases:
    - ["Emma: /empower Cora", "Eli: /empower Cy", "Cora: /check Mal", "Cy: /check Tom", "Tom: /commute tonight"]
  expect: {told: {Cora: [side Mal mafia], Cy: [no-result]}}

# Investigators

- case: "C13 a cop sees every threat, and no jester or survivor"
  rules: classic
  start: N1
  seats: {Ann: cop, Bea: cop, Cal: cop, Dov: cop, Eve: cop, Fay: cop, Sid: serial killer, Ash: arsonist, Wolf: werewolf, Lea: cult leader,
          Jess: jester, Sue: survivor}
  phases:
    - ["Ann: /check Sid", "Bea: /check Ash", "Cal: /check Wolf", "Dov: /check Lea", "Eve: /check Jess", "Fay: /check Sue"]
  expect: {told: {Ann: [side Sid mafia], Bea: [side Ash mafia], Cal: [side Wolf mafia], Dov: [side Lea mafia], Eve: [side Jess town], Fay: [side Sue town]}}

- case: "C13 a seer finds werewolves and no other threat"
  rules: classic
  start: N1
  seats: {Ann: seer, Bea: seer, Wolf: werewolf, Mal: goon}
  phases:
    - ["Ann: /scry Wolf", "Bea: /scry Mal"]
  expect: {told: {Ann: [werewolf Wolf yes], Bea: [werewolf Mal no]}}

- case: "C13 a role cop sees roles and traits, without modifiers"
  rules: classic
  start: N1
  seats: {Ann: town role cop, Bea: town role cop, Dora: town macho 2-shot doctor, Mal: mafia godfather}
  phases:
    - ["Ann: /peek Dora", "Bea: /peek Mal"]
  expect: {told: {Ann: ["role Dora doctor, macho"], Bea: [role Mal godfather]}}

- case: "C13 a role cop sees no side's own role, and no traitor"
  rules: classic
  start: N1
  seats: {Ann: town role cop, Bea: town role cop, Cal: town role cop, Sid: serial killer, Lea: cult leader, Ned: traitor, Mal: goon}
  phases:
    - ["Ann: /peek Sid", "Bea: /peek Lea", "Cal: /peek Ned"]
  expect: {told: {Ann: [role Sid vanilla], Bea: [role Lea vanilla], Cal: [role Ned vanilla]}}

- case: "C13 a role cop sees a JOAT whole, and a backup as waiting"
  rules: classic
  start: N1
  seats: {Ann: town role cop, Joan: "town joat (cop, doctor)", Dee: deputy, Mal: mafia role cop}
  phases:
    - ["Ann: /peek Joan", "Mal: /peek Dee"]
  expect: {told: {Ann: [role Joan joat], Mal: [role Dee backup cop]}, roles: {Joan: joat, Dee: backup cop}}

- case: "C13 a vanilla cop cannot tell a goon from a townie"
  rules: classic
  start: N1
  seats: {Ann: vanilla cop, Bea: vanilla cop, Milo: miller, Mal: goon}
  phases:
    - ["Ann: /screen Mal", "Bea: /screen Milo"]
  expect: {told: {Ann: [vanilla Mal yes], Bea: [vanilla Milo no]}}

- case: "C13 a neapolitan says yes only to a plain townie"
  rules: classic
  start: N1
  seats: {Ann: neapolitan, Bea: neapolitan, Cal: neapolitan, Dov: townie, Mal: goon}
  phases:
    - ["Ann: /vet Dov", "Bea: /vet Mal", "Cal: /vet Ann"]
  expect: {told: {Ann: [vanilla-town Dov yes], Bea: [vanilla-town Mal no], Cal: [vanilla-town Ann no]}}

- case: "C13 a backup cop and a desperado have guns; a bodyguard and an unarmed JOAT have none"
  rules: classic
  start: N1
  seats: {Ann: gunsmith, Bea: gunsmith, Cal: gunsmith, Dov: gunsmith, Dee: deputy, Des: desperado, Bud: bodyguard,
          Joan: "town joat (doctor, tracker)", Mal: goon}
  phases:
    - ["Ann: /inspect Dee", "Bea: /inspect Des", "Cal: /inspect Bud", "Dov: /inspect Joan"]
  expect: {told: {Ann: [gun Dee yes], Bea: [gun Des yes], Cal: [gun Bud no], Dov: [gun Joan no]}}

- case: "C13 the mafia have guns, but not their doctor or traitor, nor a werewolf"
  rules: classic
  start: N1
  seats: {Ann: gunsmith, Bea: gunsmith, Cal: gunsmith, Dov: gunsmith, Mal: godfather, Dirk: mafia doctor, Ned: traitor, Wolf: werewolf}
  phases:
    - ["Ann: /inspect Mal", "Bea: /inspect Dirk", "Cal: /inspect Ned", "Dov: /inspect Wolf"]
  expect: {told: {Ann: [gun Mal yes], Bea: [gun Dirk no], Cal: [gun Ned no], Dov: [gun Wolf no]}}

- case: "C13 a follower learns kinds"
  rules: classic
  start: N1
  seats: {Flo: follower, Fay: follower, Cora: cop, Ann: townie, Mal: mafia roleblocker}
  phases:
    - ["Flo: /follow Mal", "Fay: /follow Cora", "Cora: /check Mal", "Mal: /block Ann", "Mal: /kill Ann"]
  expect: {told: {Cora: [side Mal mafia], Fay: [did Cora investigate], Flo: [did Mal block kill]}}

- case: "C13 a voyeur learns the kinds of the other visits"
  rules: classic
  start: N1
  seats: {Vera: voyeur, Dora: doctor, Bud: doctor, Ann: townie, Fritz: framer}
  phases:
    - ["Vera: /spy Ann", "Dora: /protect Ann", "Bud: /protect Ann", "Fritz: /frame Ann", "Fritz: /kill Ann"]
  expect: {dead: [], told: {Vera: [got Ann kill other protect]}}

- case: "C13 a reporter learns whether someone went out"
  rules: classic
  start: N1
  seats: {Rex: reporter, Ria: reporter, Ann: townie, Mal: goon}
  phases:
    - ["Rex: /report Mal", "Ria: /report Rex"]
  expect: {told: {Rex: [acted Mal no], Ria: [acted Rex yes]}}

- case: "C13 a motion detector sees a visit in or out, but not their own"
  rules: classic
  start: N1
  seats: {Mo: motion detector, Max: motion detector, Mia: motion detector, Dora: doctor, Ann: townie, Mal: goon}
  phases:
    - ["Dora: /protect Ann", "Mo: /detect Dora", "Max: /detect Ann", "Mia: /detect Mal"]
  expect: {told: {Max: [motion Ann yes], Mia: [motion Mal no], Mo: [motion Dora yes]}}

- case: "C13 a beholder copies each result"
  rules: classic
  start: N1
  seats: {Bess: beholder, Cora: town multitasking cop seer, Mal: goon}
  phases:
    - ["Bess: /behold Cora", "Cora: /check Mal", "Cora: /scry Mal"]
  expect: {told: {Bess: [side Mal mafia, werewolf Mal no], Cora: [side Mal mafia, werewolf Mal no]}}

# Protectors, killers and the rest

- case: "C13 no attack lands on a hider, not even a strongman's"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: townie, Mal: mafia strongman}
  phases:
    - ["Hal: /hide Ann", "Mal: /kill Hal"]
  expect: {dead: []}

- case: "C13 a hider dies with the player in front"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Hal: /hide Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann, Hal]}

- case: "C13 a hider lives behind the mafia, and a weak hider dies there"
  rules: classic
  start: N1
  seats: {Hal: hider, Wes: weak hider, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Hal: /hide Mal", "Wes: /hide Mal"]
  expect: {dead: [Wes]}

- case: "C13 a rolestopper makes other actions fail"
  rules: classic
  start: N1
  seats: {Rob: rolestopper, Cora: cop, Ann: townie, Mal: goon}
  phases:
    - ["Rob: /stop Ann", "Cora: /check Ann", "Mal: /kill Ann"]
  expect: {dead: [], told: {Cora: [no-result]}}

- case: "C13 an arsonist douses untold, and later burns them all through any protection"
  rules: classic
  start: N1
  seats: {Ash: arsonist, Dora: doctor, Pru: bulletproof, Ann: townie, Bea: townie}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Ash: /douse Pru"]
    - []
    - ["Ash: /ignite tonight", "Dora: /protect Ann"]
  expect: {dead: [Ann, Pru], told: {}, winner: null}

- case: "C13 igniting visits nobody, and misses a commuter"
  rules: classic
  start: N1
  seats: {Ash: arsonist, Tom: commuter, Tara: tracker}
  phases:
    - ["Ash: /douse Tom"]
    - []
    - ["Ash: /ignite tonight", "Tom: /commute tonight", "Tara: /track Ash"]
  expect: {dead: [], told: {Tara: [visited Ash]}}

- case: "C13 a recruit joins the cult and its chat at dawn, with their roles"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Cy: cultist, Dora: doctor, Ann: townie, Bea: townie, Cal: townie, Dov: townie}
  phases:
    - ["Lea: /recruit Dora"]
  expect:
    told: {Dora: [chat, recruited]}
    chats: [[Cy, Dora, Lea]]
    roles: {Dora: doctor}
    cards:
      Dora: {side: town, has: {doctor: []}}

- case: "C13 the cult takes no mason and nobody from outside the town"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Ann: mason, Bea: mason, Sue: survivor}
  phases:
    - ["Lea: /recruit Ann"]
    - []
    - ["Lea: /recruit Sue"]
  expect: {chats: [[Ann, Bea]], told: {}, winner: null}

- case: "C13 a cult leader who dies recruits nobody that night"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Vic: vigilante, Ann: townie}
  phases:
    - ["Lea: /recruit Ann", "Vic: /shoot Lea"]
  expect: {dead: [Lea], winner: town}

- case: "C13 a framed player looks like a threat to cops"
  rules: classic
  start: N1
  seats: {Cora: cop, Ann: townie, Fritz: framer}
  phases:
    - ["Fritz: /frame Ann", "Cora: /check Ann"]
  expect: {told: {Cora: [side Ann mafia]}}

- case: "C13 a frame lasts one night"
  rules: classic
  start: N1
  seats: {Cora: cop, Ann: townie, Fritz: framer}
  phases:
    - ["Fritz: /frame Ann"]
    - []
    - ["Cora: /check Ann"]
  expect: {told: {Cora: [side Ann town]}}

- case: "C13 a tailor turns a cop's result either way"
  rules: classic
  start: N1
  seats: {Cora: cop, Cy: cop, Ann: townie, Taj: tailor, Tim: tailor}
  phases:
    - ["Taj: /tailor Ann", "Tim: /tailor Taj", "Cora: /check Ann", "Cy: /check Taj"]
  expect: {told: {Cora: [side Ann mafia], Cy: [side Taj town]}}

- case: "C13 a friendly neighbor is named, and a fruit is not"
  rules: classic
  start: N1
  seats: {Fran: friendly neighbor, Fig: fruit vendor, Ann: townie, Mal: goon}
  phases:
    - ["Fran: /befriend Mal", "Fig: /fruit Ann"]
  expect: {told: {Ann: [fruit], Mal: [is-town Fran]}, roles: {Fig: fruit-vendor}}

- case: "C13 a JOAT uses each part once"
  rules: classic
  start: N1
  seats: {Joan: "town joat (vigilante, cop)", Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Joan: /shoot Ann"]
    - []
    - ["Joan: /check Mal", "Joan: /shoot Bea"]
  expect: {dead: [Ann], told: {Joan: [side Mal mafia]}}

- case: "C13 a conversationalist's chat closes with the day, and a JOAT's lasts"
  rules: classic
  start: N1
  seats: {Con: conversationalist, Joan: "town joat (conversationalist, cop)", Ann: townie, Mal: goon}
  phases:
    - ["Con: /chat Ann", "Joan: /chat Mal"]
    - []
  expect: {phase: N2, chats: [[Joan, Mal]]}

- case: "C13 a gun owner attacks each visitor, and is not protected by it"
  rules: classic
  start: N1
  seats: {Gus: paranoid gun owner, Cora: cop, Ann: townie, Bea: townie, Mal: goon, Ned: goon}
  phases:
    - ["Cora: /check Gus", "Mal: /kill Gus"]
  expect: {dead: [Cora, Gus, Mal]}

- case: "C13 a gun owner's attack is ordinary, and no tracker or watcher sees it"
  rules: classic
  start: N1
  seats: {Gus: paranoid gun owner, Tara: tracker, Dora: doctor, Walt: watcher, Mal: goon}
  phases:
    - ["Tara: /track Gus", "Dora: /protect Tara", "Walt: /watch Tara"]
  expect: {dead: [], told: {Tara: [visited Gus], Walt: [visitors Tara Dora]}}

- case: "C13 a letter makes a separate group, and neighbors may be of any side"
  rules: classic
  start: N1
  seats: {Ann: town neighbor, Bea: town neighbor b, Cal: town neighbor b, Mal: mafia neighbor}
  phases: [[]]
  expect: {chats: [[Ann, Mal], [Bea, Cal]]}

- case: "C13 lovers die together, and only with their own group"
  rules: classic
  seats: {Ann: lover, Bea: lover, Cal: lover b, Dov: lover b, Mal: goon}
  phases:
    - ["Mal: [vote]Ann[/vote]"]
  expect: {dead: [Ann, Bea], chats: [[Cal, Dov]]}

- case: "C13 once the enabler is dead, the role's orders are cancelled"
  rules: classic
  seats: {Eli: town cop enabler, Cora: cop, Tara: tracker, Mal: goon}
  phases:
    - ["Mal: [vote]Eli[/vote]"]
    - ["Cora: /check Mal", "Tara: /track Cora"]
  expect: {told: {Cora: [no-result], Tara: [visited Cora]}}

- case: "C13 one living enabler is enough"
  rules: classic
  seats: {Eli: town cop enabler, Eve: town cop enabler, Cora: cop, Mal: goon}
  phases:
    - ["Mal: [vote]Eli[/vote]"]
    - ["Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C13 a trait can have an enabler"
  rules: classic
  seats: {Eli: town godfather enabler, Cora: cop, Ann: townie, Mal: mafia godfather}
  phases:
    - ["Mal: [vote]Eli[/vote]"]
    - ["Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C13 a universal backup takes the role with the shots that were left"
  rules: classic
  start: N1
  seats: {Uma: town universal backup, Cora: town 2-shot cop, Ann: townie, Mal: goon}
  phases:
    - ["Cora: /check Ann", "Mal: /kill Cora"]
    - []
    - ["Uma: /check Mal"]
  expect: {roles: {Uma: cop}, told: {Uma: [side Mal mafia]}}

- case: "C13 a universal backup gets no shot that was spent"
  rules: classic
  start: N1
  seats: {Uma: town universal backup, Cora: town 1-shot cop, Ann: townie, Mal: goon}
  phases:
    - ["Cora: /check Ann", "Mal: /kill Cora"]
    - []
    - ["Uma: /check Mal"]
  expect: {told: {}}

- case: "C13 a universal backup passes over other sides and roles with no order"
  rules: classic
  seats: {Uma: town universal backup, Pru: bulletproof, Ann: townie, Bob: mafia roleblocker, Mal: mafia strongman}
  phases:
    - ["Ann: [vote]Bob[/vote]"]
    - ["Mal: /kill Pru"]
  expect: {dead: [Bob, Pru], roles: {Uma: universal backup}}

# Interference

- case: "C14 a roleblocker and a jailer on each other leave the jailer blocked"
  rules: classic
  start: N1
  seats: {Jay: jailer, Ann: townie, Bea: townie, Mal: mafia roleblocker}
  phases:
    - ["Jay: /jail Mal", "Mal: /block Jay", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 two roleblockers on each other are settled together, and both work"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Tara: tracker, Ann: townie, Mal: mafia roleblocker}
  phases:
    - ["Bob: /block Mal", "Mal: /block Bob", "Mal: /kill Ann", "Tara: /track Mal"]
  expect: {dead: [], told: {Tara: [visited Mal Bob]}}

- case: "C14 a blocked commuter still commutes"
  rules: classic
  start: N1
  seats: {Tom: commuter, Ann: townie, Mal: mafia roleblocker}
  phases:
    - ["Tom: /commute tonight", "Mal: /block Tom", "Mal: /kill Tom"]
  expect: {dead: []}

- case: "C14 an empowerer can be blocked"
  rules: classic
  start: N1
  seats: {Emma: empowerer, Vic: vigilante, Dora: doctor, Ann: townie, Mal: mafia roleblocker}
  phases:
    - ["Mal: /block Emma", "Emma: /empower Vic", "Vic: /shoot Ann", "Dora: /protect Ann"]
  expect: {dead: []}

- case: "C14 in a ring, empowering outranks a block"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Tara: tracker, Emma: mafia empowerer}
  phases:
    - ["Emma: /empower Bob", "Bob: /block Emma", "Emma: /kill Tara", "Tara: /track Emma"]
  expect: {dead: [], told: {Tara: [visited Emma Bob]}}

- case: "C14 a block can be redirected"
  rules: classic
  start: N1
  seats: {Red: redirector, Cora: cop, Cy: cop, Mal: mafia roleblocker}
  phases:
    - ["Red: /redirect Mal to Cy", "Mal: /block Cora", "Cora: /check Mal", "Cy: /check Mal"]
  expect: {told: {Cora: [side Mal mafia], Cy: [no-result]}}

- case: "C14 in a ring, a block outranks a redirect"
  rules: classic
  start: N1
  seats: {Red: redirector, Cora: cop, Mal: mafia roleblocker}
  phases:
    - ["Red: /redirect Mal to Cora", "Mal: /block Red", "Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C14 a rolestop is settled before a block on the same player"
  rules: classic
  start: N1
  seats: {Rob: rolestopper, Cora: cop, Mal: mafia roleblocker}
  phases:
    - ["Rob: /stop Cora", "Mal: /block Cora", "Cora: /check Mal"]
  expect: {told: {Cora: [side Mal mafia]}}

- case: "C14 a bus driver can be blocked"
  rules: classic
  start: N1
  seats: {Buzz: bus driver, Ann: townie, Bea: townie, Mal: mafia roleblocker}
  phases:
    - ["Buzz: /swap Ann and Bea", "Mal: /block Buzz", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C14 in a ring, a swap outranks a rolestop and moves it"
  rules: classic
  start: N1
  seats: {Buzz: bus driver, Rob: rolestopper, Cora: cop, Cy: cop, Ann: townie, Mal: goon}
  phases:
    - ["Buzz: /swap Ann and Mal", "Rob: /stop Ann", "Cora: /check Ann", "Cy: /check Mal"]
  expect: {told: {Cora: [no-result], Cy: [side Mal town]}}

- case: "C14 a blocked hider is in the open"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: townie, Bea: townie, Mal: mafia roleblocker}
  phases:
    - ["Hal: /hide Ann", "Mal: /block Hal", "Mal: /kill Hal"]
  expect: {dead: [Hal]}

- case: "C14 a ring of two blocks and a jail: the blocks are settled, and the jail is cancelled"
  rules: classic
  start: N1
  seats: {Bob: town roleblocker, Jay: jailer, Tara: tracker, Tess: tracker, Mal: mafia roleblocker}
  phases:
    - ["Bob: /block Mal", "Mal: /block Jay", "Jay: /jail Bob", "Mal: /kill Tess", "Tara: /track Jay", "Tess: /track Mal"]
  expect: {dead: [], told: {Tara: [visited Jay], Tess: [visited Mal Jay]}}

# Aim

- case: "C15 a swap moves actions both ways, and the result keeps the chosen name"
  rules: classic
  start: N1
  seats: {Buzz: bus driver, Cora: cop, Tara: tracker, Ann: townie, Mal: goon, Ned: goon}
  phases:
    - ["Buzz: /swap Ann and Ned", "Mal: /kill Ann", "Cora: /check Ned", "Tara: /track Buzz"]
  expect: {dead: [Ned], told: {Cora: [side Ned town], Tara: [visited Buzz Ann Ned]}}

- case: "C15 a swap fails whole if it would fail on either"
  rules: classic
  start: N1
  seats: {Buzz: bus driver, Asa: ascetic townie, Ann: townie, Mal: goon}
  phases:
    - ["Buzz: /swap Ann and Asa", "Mal: /kill Ann"]
  expect: {dead: [Ann]}

- case: "C15 an action is redirected first and then swapped"
  rules: classic
  start: N1
  seats: {Red: redirector, Buzz: bus driver, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Red: /redirect Mal to Bea", "Buzz: /swap Bea and Cal", "Mal: /kill Ann"]
  expect: {dead: [Cal]}

- case: "C15 a swap has two targets, and is not redirected"
  rules: classic
  start: N1
  seats: {Buzz: bus driver, Ann: townie, Bea: townie, Cal: townie, Red: mafia redirector}
  phases:
    - ["Red: /redirect Buzz to Cal", "Buzz: /swap Ann and Bea", "Red: /kill Ann"]
  expect: {dead: [Bea]}

- case: "C15 a hide aimed at its own user does nothing"
  rules: classic
  start: N1
  seats: {Hal: hider, Ann: townie, Bea: townie, Red: mafia redirector}
  phases:
    - ["Red: /redirect Hal to Hal", "Hal: /hide Ann", "Red: /kill Hal"]
  expect: {dead: [Hal]}

- case: "C15 a swap that names someone since executed is void"
  rules: classic
  seats: {Buzz: bus driver, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - [{from: Buzz, in: role, text: /swap Ann and Bea}, "Cal: [vote]Bea[/vote]"]
    - ["Mal: /kill Ann"]
  expect: {dead: [Ann, Bea]}

- case: "C16 teams attack by name, so the shield stops the mafia and the werewolf meets the bomb"
  rules: classic
  start: N1
  seats: {Wolf: werewolf, Mal: goon, Dora: doctor, Bo: bomb, Ann: townie}
  phases:
    - ["Wolf: /kill Bo", "Mal: /kill Bo", "Dora: /protect Bo"]
  expect: {dead: [Bo, Wolf]}

# Modifiers and traits

- case: "C17 night N acts on that night alone, and a novice not before N2"
  rules: classic
  start: N1
  seats: {Ann: town night 1 cop, Bea: town night 2 cop, Cal: town novice cop, Mal: goon}
  phases:
    - ["Ann: /check Mal", "Bea: /check Mal", "Cal: /check Mal"]
  expect: {told: {Ann: [side Mal mafia]}}

- case: "C17 on N2 a novice has begun, and night 1 is over"
  rules: classic
  start: N1
  seats: {Ann: town night 1 cop, Bea: town night 2 cop, Cal: town novice cop, Mal: goon}
  phases:
    - []
    - []
    - ["Ann: /check Mal", "Bea: /check Mal", "Cal: /check Mal"]
  expect: {told: {Bea: [side Mal mafia], Cal: [side Mal mafia]}}

- case: "C17 non-consecutive rests for one night"
  rules: classic
  start: N1
  seats: {Vic: town non-consecutive vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Vic: /shoot Ann"]
    - []
    - ["Vic: /shoot Bea"]
    - []
    - ["Vic: /shoot Cal"]
  expect: {dead: [Ann, Cal]}

- case: "C17 a compulsive role acts without an order; a commuter has only one to pick"
  rules: classic
  start: N1
  seats: {Tom: town compulsive commuter, Ann: townie, Mal: goon}
  phases:
    - ["Mal: /kill Tom"]
  expect: {dead: []}

- case: "C17 loyal works only on its own side, and disloyal only on another"
  rules: classic
  start: N1
  seats: {Ann: town loyal tracker, Bea: town loyal tracker, Cal: town disloyal tracker, Dov: town disloyal tracker, Eve: townie, Mal: goon}
  phases:
    - ["Ann: /track Eve", "Bea: /track Mal", "Cal: /track Eve", "Dov: /track Mal"]
  expect: {told: {Ann: [visited Eve], Bea: [no-result], Cal: [no-result], Dov: [visited Mal]}}

- case: "C17 weak and loud need the action to work"
  rules: classic
  start: N1
  seats: {Cora: town weak cop, Dora: town loud doctor, Mal: mafia ascetic}
  phases:
    - ["Cora: /check Mal", "Dora: /protect Mal"]
  expect: {dead: [], told: {Cora: [no-result]}}

- case: "C17 a backup sleeps while the first holder lives"
  rules: classic
  start: N1
  seats: {Dora: doctor, Nan: nurse, Ann: townie, Mal: goon}
  phases:
    - ["Nan: /protect Dora", "Mal: /kill Dora"]
  expect: {dead: [Dora], roles: {Nan: doctor}}

- case: "C17 a backup wakes for the night after an execution"
  rules: classic
  seats: {Dora: doctor, Nan: nurse, Ann: townie, Mal: goon}
  phases:
    - ["Mal: [vote]Dora[/vote]"]
    - ["Nan: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [Dora], roles: {Nan: doctor}}

- case: "C17 a godfather and the investigation-immune fool cops and seers"
  rules: classic
  start: N1
  seats: {Cora: cop, Ann: seer, Sid: investigation-immune serial killer, Wolf: werewolf godfather}
  phases:
    - ["Cora: /check Sid", "Ann: /scry Wolf"]
  expect: {told: {Ann: [werewolf Wolf no], Cora: [side Sid town]}}

- case: "C17 no investigator sees a ninja's visits"
  rules: classic
  start: N1
  seats: {Vera: voyeur, Rex: reporter, Ann: townie, Mal: mafia ninja}
  phases:
    - ["Mal: /kill Ann", "Vera: /spy Ann", "Rex: /report Mal"]
  expect: {dead: [Ann], told: {Rex: [acted Mal no], Vera: [got Ann]}}

- case: "C17 a traitor has no part in the team's chat or kill"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon, Max: goon, Ned: traitor}
  phases:
    - ["Ned: /kill Ann", "Mal: /kill Bea by Ned"]
  expect: {dead: [], chats: [[Mal, Max]]}

- case: "C17 a team may kill its own traitor"
  rules: classic
  start: N1
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon, Ned: traitor}
  phases:
    - ["Mal: /kill Ned"]
  expect: {dead: [Ned]}

- case: "C17 traitors die with the last of their team"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon, Ned: traitor}
  phases:
    - ["Ann: [vote]Mal[/vote]"]
  expect: {dead: [Mal, Ned], winner: town}

- case: "C17 a doublevoter's vote is two"
  rules: classic
  seats: {Duke: town doublevoter, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Cal[/vote]", "Duke: [vote]Cal[/vote]"]
  expect: {hammer: 2, dead: [Cal]}

- case: "C17 a voteless player's vote is none, though they count among the living"
  rules: classic
  seats: {Vi: voteless townie, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Vi: [vote]Bea[/vote]", "Ann: [vote]Bea[/vote]", "Mal: [vote]Bea[/vote]"]
  expect: {hammer: null, dead: [Bea]}

- case: "C17 the hated are hammered a vote sooner"
  rules: classic
  seats: {Hugo: hated townie, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Hugo[/vote]", "Mal: [vote]Hugo[/vote]"]
  expect: {hammer: 2, dead: [Hugo]}

- case: "C17 the loved are hammered a vote later"
  rules: classic
  seats: {Lola: loved townie, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Lola[/vote]", "Bea: [vote]Lola[/vote]", "Cal: [vote]Lola[/vote]", "Mal: [vote]Lola[/vote]"]
  expect: {hammer: 4, dead: [Lola]}

- case: "C17 a 1-shot strongman is used only when asked for, and once"
  rules: classic
  start: N1
  seats: {Dora: doctor, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: mafia 1-shot strongman}
  phases:
    - ["Dora: /protect Ann", "Mal: /kill Ann"]
    - []
    - ["Dora: /protect Bea", "Mal: /kill Bea with strongman"]
    - []
    - ["Dora: /protect Cal", "Mal: /kill Cal with strongman"]
  expect: {dead: [Bea]}

- case: "C17 a 1-shot ninja hides only the action that asks for it"
  rules: classic
  start: N1
  seats: {Tara: tracker, Ann: townie, Bea: townie, Mal: mafia tracker 1-shot ninja}
  phases:
    - ["Mal: /track Bea with ninja", "Mal: /kill Ann", "Tara: /track Mal"]
  expect: {dead: [Ann], told: {Mal: [visited Bea], Tara: [visited Mal Ann]}}

- case: "C17 a strongman with only a night limit holds on those nights unasked"
  rules: classic
  start: N1
  seats: {Dora: doctor, Ann: townie, Bea: townie, Cal: townie, Mal: mafia even-night strongman}
  phases:
    - ["Dora: /protect Ann", "Mal: /kill Ann"]
    - []
    - ["Dora: /protect Bea", "Mal: /kill Bea"]
  expect: {dead: [Bea]}

- case: "C17 vanillizing takes an arsonist's vest, but not the side's own role"
  rules: classic
  start: N1
  seats: {Val: vanillizer, Ann: townie, Bea: townie, Vic: vigilante, Ash: bulletproof arsonist}
  phases:
    - ["Ash: /douse Ann"]
    - []
    - ["Val: /vanillize Ash", "Ash: /ignite tonight", "Vic: /shoot Ash"]
  expect: {dead: [Ann, Ash], winner: town}

# Custom roles

- case: "C18 acts_as runs a custom role, modifiers and all"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Surgeon, text: You patch people up., acts_as: 1-shot doctor}]}
  seats: {Sal: town Surgeon, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Sal: /protect Ann", "Mal: /kill Ann"]
    - []
    - ["Sal: /protect Bea", "Mal: /kill Bea"]
  expect: {dead: [Bea]}

- case: "C18 a role cop sees the custom name"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: surgeon, text: You patch people up., acts_as: 2-shot doctor}]}
  seats: {Sal: town surgeon, Ann: townie, Mal: mafia role cop}
  phases:
    - ["Mal: /peek Sal"]
  expect: {told: {Mal: [role Sal surgeon]}}

- case: "C18 one verb orders all of a custom role's actions"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Warden, text: You shield and question a player., verb: shelter, acts_as: doctor cop}]}
  seats: {Wes: town Warden, Ann: townie, Mal: goon}
  phases:
    - ["Wes: /shelter Ann", "Mal: /kill Ann"]
  expect: {dead: [], told: {Wes: [side Ann town]}}

- case: "C18 the book's Alien both blocks and rolestops"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Alien, text: You abduct a player for the night., verb: abduct, acts_as: roleblocker rolestopper}]}
  seats: {Al: town Alien, Cora: cop, Ann: townie, Mal: goon}
  phases:
    - ["Al: /abduct Cora", "Cora: /check Mal", "Mal: /kill Cora"]
  expect: {dead: [], told: {Cora: [no-result]}}

- case: "C18 a custom role may take a built-in role's name"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Doctor, text: Your patients are strapped to the bed., verb: treat, acts_as: jailer}]}
  seats: {Dora: town Doctor, Cora: cop, Mal: goon}
  phases:
    - ["Dora: /treat Cora", "Cora: /check Mal"]
  expect: {told: {Cora: [no-result]}}

- case: "C18 without acts_as, the order is seen as a visit and left to the hosts"
  rules: classic
  start: N1
  settings: {custom_roles: [{name: Poisoner, text: You poison a player., verb: poison, targets: 1}]}
  seats: {Flo: follower, Tara: tracker, Ann: townie, Mal: mafia Poisoner}
  phases:
    - ["Mal: /poison Ann", "Flo: /follow Mal", "Tara: /track Mal"]
  expect: {dead: [], told: {Flo: [did Mal other], Tara: [visited Mal Ann]}}

# Winning

- case: "C19 with two threats play goes on, even with no town"
  rules: classic
  seats: {Ann: townie, Mal: goon, Ned: goon, Wolf: werewolf}
  phases:
    - ["Mal: [vote]Ann[/vote]"]
  expect: {dead: [Ann], winner: null, phase: N1}

- case: "C19 the last team wins on equal numbers"
  rules: classic
  seats: {Ann: townie, Mal: mafia a goon, Ned: mafia b goon}
  phases:
    - ["Ann: [vote]Mal[/vote]"]
  expect: {dead: [Mal], winner: mafia b}

- case: "C19 traitors count for their team"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon, Ned: traitor}
  phases:
    - ["Mal: [vote]Ann[/vote]"]
  expect: {dead: [Ann], winner: mafia}

- case: "C19 the cult can win by a recruit, with nobody dead"
  rules: classic
  start: N1
  seats: {Lea: cult leader, Ann: townie, Bea: townie, Cal: townie}
  phases:
    - ["Lea: /recruit Ann"]
  expect: {dead: [], winner: cult}

- case: "C19 two serial killers are two threats"
  rules: classic
  seats: {Ann: townie, Bea: townie, Sid: serial killer, Sam: serial killer}
  phases:
    - ["Sid: [vote]Ann[/vote]"]
  expect: {dead: [Ann], winner: null, phase: N1}

- case: "C19 two threats with nobody else alive draw"
  rules: classic
  seats: {Ann: townie, Sid: serial killer, Mal: goon}
  phases:
    - ["Sid: [vote]Ann[/vote]"]
  expect: {dead: [Ann], winner: draw, phase: null}

- case: "C13 a JOAT's own shot limit counts all its uses together"
  rules: classic
  start: N1
  seats: {Joan: "town 1-shot joat (cop, vigilante)", Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Joan: /check Mal"]
    - []
    - ["Joan: /shoot Mal"]
  expect:
    dead: []
    cards: {Joan: {side: town, has: {cop: [1-shot, joat], joat: [1-shot], vigilante: [1-shot, joat]}}}

- case: "C1 a shot limit before strongman is the strongman's when a side's own role follows"
  rules: classic
  start: N1
  seats: {Sid: 1-shot strongman serial killer, Dora: doctor, Ann: townie, Bea: townie, Cal: townie, Dov: townie}
  phases:
    - ["Dora: /protect Ann", "Sid: /kill Ann with strongman"]
    - []
    - ["Sid: /kill Bea"]
  expect: {dead: [Ann, Bea]}

- case: "C19 an arsonist wins with one other left, and a survivor with them"
  rules: classic
  seats: {Ann: townie, Sue: survivor, Ash: arsonist}
  phases:
    - ["Ash: [vote]Ann[/vote]"]
  expect: {dead: [Ann], winner: arsonist, also_won: [Sue]}

- case: "C19 with no threat and no town it is a draw"
  rules: classic
  start: N1
  seats: {Vic: vigilante, Sue: survivor, Wolf: werewolf}
  phases:
    - ["Vic: /shoot Wolf", "Wolf: /kill Vic"]
  expect: {dead: [Vic, Wolf], winner: draw, also_won: [Sue]}

- case: "C19 white_flag puts out a team that is down to one"
  rules: classic
  settings: {white_flag: true}
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon, Ned: goon}
  phases:
    - ["Ann: [vote]Mal[/vote]"]
  expect: {dead: [Mal, Ned], winner: town}

# Day actions

- case: "C21 a day shot clears the votes, and the day goes on with a smaller majority"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Cal[/vote]", "Bea: [vote]Cal[/vote]", "Dex: /shoot Dov", "Mal: [vote]Bea[/vote]", "Cal: [vote]Bea[/vote]", "Dex: [vote]Bea[/vote]"]
  expect: {hammer: 6, votes: {Cal: Bea, Dex: Bea, Mal: Bea}, dead: [Bea, Dov], phase: N1}

- case: "C21 a day role acts once a day and not at night"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases:
    - [{from: Dex, in: role, text: /shoot Ann}, {from: Dex, in: role, text: /shoot Bea}]
    - ["Dex: /shoot Cal"]
  expect: {dead: [Ann], phase: D2}

- case: "C21 nothing protects against a day shot, and the win test follows it"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Mal: mafia bulletproof}
  phases:
    - ["Dex: /shoot Mal"]
  expect: {dead: [Mal], winner: town}

- case: "C21 a shot after the hammer is too late"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Bea[/vote]", "Bea: [vote]Bea[/vote]", "Mal: [vote]Bea[/vote]", "Dex: /shoot Mal"]
  expect: {hammer: 3, dead: [Bea], winner: null}

- case: "C21 a shot from someone without the role does nothing"
  rules: classic
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Bea: [vote]Cal[/vote]", "Ann: /shoot Mal"]
  expect: {votes: {Bea: Cal}, dead: [Cal]}

- case: "C21 a day cop learns at once, and the order is final"
  rules: classic
  seats: {Cora: town day cop, Ann: townie, Mal: goon}
  phases:
    - [{from: Cora, in: role, text: /check Mal}, {from: Cora, in: role, text: /check Ann}]
  expect: {told_by_day: {Cora: [side Mal mafia]}}

- case: "C21 ascetic and loyal hold by day"
  rules: classic
  seats: {Cora: town day cop, Fig: town loyal day fruit vendor, Fran: town day friendly neighbor, Asa: ascetic townie, Mal: goon}
  phases:
    - [{from: Cora, in: role, text: /check Asa}, {from: Fig, in: role, text: /fruit Mal}, {from: Fran, in: role, text: /befriend Mal}]
  expect: {told_by_day: {Cora: [no-result], Mal: [is-town Fran]}}

- case: "C21 a novice day role counts days"
  rules: classic
  seats: {Dex: town novice day vigilante, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - [{from: Dex, in: role, text: /shoot Ann}]
    - []
    - [{from: Dex, in: role, text: /shoot Bea}]
  expect: {dead: [Bea]}

- case: "C21 a desperado kills a threat, once a game"
  rules: classic
  seats: {Des: desperado, Ann: townie, Bea: townie, Mal: goon, Ned: goon}
  phases:
    - [{from: Des, in: role, text: /shoot Mal}]
    - []
    - [{from: Des, in: role, text: /shoot Ned}]
  expect: {dead: [Mal], winner: null}

- case: "C21 a desperado who shoots at no threat dies instead"
  rules: classic
  seats: {Des: desperado, Ann: townie, Bea: townie, Mal: goon}
  phases:
    - ["Des: /shoot Ann"]
  expect: {dead: [Des], phase: N1}
