# Day roles and vote traits, where they meet each other and the hosts' rulings.

- case: "C21 each day role on a card acts once a day"
  rules: classic
  seats: {Dex: town day cop day vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - [{from: Dex, in: role, text: "/shoot Ann\n/check Mal"}, {from: Dex, in: role, text: /check Bea}]
  expect: {dead: [Ann], told_by_day: {Dex: [side Mal mafia]}}

- case: "C21 two shots in one message are one, and the other is not spent"
  rules: classic
  seats: {Dex: town day vigilante desperado, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - [{from: Dex, in: role, text: "/shoot Ann\n/shoot Bea"}, "Dex: /shoot Mal"]
  expect: {dead: [Ann, Mal], winner: town}

- case: "C21 a card with one verb for day and night uses each in its time"
  rules: classic
  seats: {Des: town desperado vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: goon, Ned: goon}
  phases: [["Des: /shoot Mal"], ["Des: /shoot Ann"]]
  expect: {dead: [Ann, Mal], phase: D2}

- case: "C21 a day shot sets off no bomb or gun owner, and passes the ascetic"
  rules: classic
  seats: {Dex: town day vigilante, Bo: town ascetic bomb pgo, Ann: townie, Bea: townie, Mal: goon}
  phases: [["Dex: /shoot Bo"]]
  expect: {dead: [Bo]}

- case: "C21 a shot that fails by disloyal stops nothing, and is spent"
  rules: classic
  seats: {Dex: town disloyal day vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases: [["Ann: [vote]Cal[/vote]", "Dex: /shoot Bea", "Dex: /shoot Mal"]]
  expect: {dead: [Cal]}

- case: "C21 a day death brings lovers, and wakes a backup who acts that day"
  rules: classic
  seats:
    {Dex: mafia day vigilante, Cora: town day cop lover, Lou: town lover, Dep: town backup day cop,
     Ann: townie, Bea: townie}
  phases:
    - [{from: Dep, in: role, text: /check Ann}, "Dex: /shoot Lou", {from: Dep, in: role, text: /check Dex}]
  expect: {dead: [Cora, Lou], told_by_day: {Dep: [side Dex mafia]}}

- case: "C21 a traitor follows the last of the team by day"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Bea: townie, Mal: goon, Tia: traitor}
  phases: [["Dex: /shoot Mal"]]
  expect: {dead: [Mal, Tia], winner: town}

- case: "C21 non-consecutive counts days"
  rules: classic
  settings: {night: none}
  seats: {Dex: town non-consecutive day vigilante, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Mal: goon}
  phases: [["Dex: /shoot Ann"], ["Dex: /shoot Bea"], ["Dex: /shoot Cal"]]
  expect: {dead: [Ann, Cal]}

- case: "C21 a desperado goes by what a cop would see, and last night's frame is gone"
  rules: classic
  start: N1
  seats: {Des: desperado, Dee: desperado, Mil: miller, Ann: townie, Bea: townie, Cal: townie, Mal: framer}
  phases: [["Mal: /frame Ann"], ["Des: /shoot Ann", "Dee: /shoot Mil"]]
  expect: {dead: [Des, Mil]}

- case: "C21 a day role whose enabler is dead does nothing"
  rules: classic
  seats: {Dex: town day vigilante, Cora: town day cop, En: town cop enabler, Ann: townie, Mal: goon}
  phases: [["Dex: /shoot En", {from: Cora, in: role, text: /check Mal}]]
  expect: {told_by_day: {Cora: [no-result]}}

- case: "C25 a day neighborizing opens its chat at once"
  rules: classic
  seats: {Nia: town day neighborizer, Ann: townie, Bea: townie, Mal: goon}
  phases: [[{from: Nia, in: role, text: /neighborize Mal}]]
  expect: {chats: [[Mal, Nia]], told_by_day: {Mal: [chat], Nia: [chat]}}

- case: "C21 only an attack is taken in the topic, and none in a chat"
  rules: classic
  seats: {Cora: town day cop, Ann: townie, Bea: townie, Mal: mafia day vigilante}
  phases: [["Cora: /check Mal", {from: Mal, in: chat, text: /shoot Ann}]]
  expect: {told_by_day: {}, dead: []}

- case: "C21 a threat is no shot, and a remark spoils none"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Dex: /shoot Ann if she votes me", "Dex: /shoot Bea?", "Dex: /shoot Bea, Ann", "Dex: /shoot Cal, sorry about that"]
  expect: {dead: [Cal]}

- case: "C21 a vote in the post that shoots is cleared, and hammers nobody"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases: [["Ann: [vote]Bea[/vote]", "Mal: [vote]Bea[/vote]", "Dex: /shoot Cal\n\n[vote]Bea[/vote]"]]
  expect: {dead: [Cal], votes: {}}

- case: "C22 a shot that was refused after a false hammer stays refused, and can be sent again"
  rules: classic
  seats: {Dex: town day vigilante, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases:
    - ["Ann: [vote]Bea[/vote]", "Mal: [vote]Bea[/vote]", "Cal: [vote]Bea[/vote]", "Dex: /shoot Ann",
       "hana: /count 3 as nothing", "Dex: /shoot Cal"]
  expect: {dead: [Cal], votes: {}}

- case: "C8 a voteless vote changes no count for ties: first"
  rules: classic
  settings: {ties: first}
  seats: {Vi: voteless townie, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases: [["Ann: [vote]Bea[/vote]", "Mal: [vote]Cal[/vote]", "Vi: [vote]Bea[/vote]"]]
  expect: {dead: [Bea], votes: {Ann: Bea, Mal: Cal, Vi: Bea}}

- case: "C25 a voteless vote is none on the hated, and one on the loved is none"
  rules: classic
  seats: {Vi: voteless townie, Hugo: hated townie, Lola: loved townie, Ann: townie, Mal: goon}
  phases: [["Vi: [vote]Hugo[/vote]", "Mal: [vote]Lola[/vote]"]]
  expect: {dead: []}

- case: "C8 the hated win a tie of shown votes, and reach a majority at the deadline"
  rules: classic
  settings: {hammer: false, at_deadline: majority}
  seats: {Hugo: hated townie, Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases: [["Hugo: [vote]Ann[/vote]", "Bea: [vote]Ann[/vote]", "Ann: [vote]Hugo[/vote]", "Mal: [vote]Hugo[/vote]"]]
  expect: {dead: [Hugo], hammer: null}

- case: "C17 a standing double vote is one once its enabler is modkilled"
  rules: classic
  settings: {ties: nobody}
  seats: {Duke: town doublevoter, En: town doublevoter enabler, Ann: townie, Bea: townie, Mal: goon}
  phases: [["Duke: [vote]Ann[/vote]", "Mal: [vote]Bea[/vote]", "hana: /modkill En"]]
  expect: {dead: [En]}

- case: "C17 a vanillized doublevoter has one vote the next day"
  rules: classic
  start: N1
  seats: {Duke: town doublevoter, Ann: townie, Bea: townie, Cal: townie, Mal: mafia vanillizer}
  phases: [["Mal: /vanillize Duke"], ["Duke: [vote]Ann[/vote]", "Mal: [vote]Ann[/vote]"]]
  expect: {hammer: null, dead: [Ann]}

- case: "C22 with self_vote off, a host cannot enter one either"
  rules: classic
  settings: {self_vote: false}
  seats: {Ann: townie, Bea: townie, Cal: townie, Mal: goon}
  phases: [["hana: /vote Ann Ann"]]
  expect: {dead: []}
