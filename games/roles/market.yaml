# Market's roles, and its designer's fixed order of the night. The first 17 are the usual ones.
# docs/contributors/roles.md has every key.

night:
  - {name: commute, effects: [commute], blockable: false}
  - {name: empower, effects: [empower], blockable: false}
  - {name: block, effects: [[block, jail]], needs: block}
  - {name: jail, effects: [jail], blockable: false}
  - {name: redirect, effects: [redirect], needs: redirect}
  - {name: strongman, effects: [strongman], blockable: false}
  - {name: protect, effects: [shield, guard]}
  - {name: miscellaneous, effects: [visit, neighborize, day_chat, lasting_chat, vanillize]}
  - {name: kill, effects: [attack]}
  - {name: investigate, effects: [investigate, behold]}
tells_why: true

sides:
  - {name: town}
  - {name: mafia, threat: true, team: true, gun: true, kill: {verb: kill, effect: attack, kind: kill}}

roles:
  - name: cop
    abilities: [{verb: check, effect: investigate, asks: side, kind: check}]
    gun: true
    text: Learn whether a player is town or mafia.
  - name: vigilante
    abilities: [{verb: shoot, effect: strongman, kind: kill, uses: 2}]
    title: 2-shot Strongman Vigilante
    also_called: [strongman vigilante, 2-shot vigilante]
    gun: true
    text: >-
      Twice a game, kill a player. No jail, shield or guard stops you; only a commuter escapes.
  - name: bomb
    passive: [explodes]
    text: Whoever kills you at night dies with you.
  - name: neighborizer
    abilities: [{verb: neighborize, effect: neighborize, kind: neighborize}]
    also_called: [neighbourizer, neighbouriser]
    text: Add a player to your neighbourhood, a group chat that lasts all game.
  - name: tracker
    abilities: [{verb: track, effect: investigate, asks: visited, kind: track}]
    text: Learn whom a player visited.
  - name: follower
    abilities: [{verb: follow, effect: investigate, asks: did, kind: follow}]
    title: Loud Follower
    limits: {loud: followed-by}
    text: Learn what a player did, but not to whom. They are told that you followed them.
  - name: joat
    abilities:
      - {verb: shoot, effect: attack, kind: kill, uses: 1}
      - {verb: chat, effect: lasting_chat, kind: chat, uses: 1}
      - {verb: watch, effect: investigate, asks: visitors, kind: watch, uses: 1}
      - {verb: commute, effect: commute, targets: 0, uses: 1}
    title: JOAT (Jack of All Trades)
    also_called: [jack of all trades]
    gun: true
    text: >-
      Four abilities, once each: shoot a player (an ordinary attack), open a lasting chat with one,
      watch who visits one, or commute, so that nothing touches you that night.
  - name: doctor
    abilities: [{verb: protect, effect: shield, kind: protect, tells: protected}]
    title: Weak Doctor
    limits: {weak: true}
    gun: false
    text: >-
      Shield a player from one ordinary attack. They are told, but not by whom. If they are mafia,
      the shield works and you die.
  - name: jailer
    abilities: [{verb: jail, effect: jail, kind: jail}]
    also_called: [jailor, jailkeeper]
    text: Jail a player, which blocks their actions and stops ordinary attacks on them.
  - name: bodyguard
    abilities: [{verb: guard, effect: guard, kind: guard}]
    unprotected_by: [shield, jail]
    gun: true
    text: >-
      Die in a player's place, taking the first ordinary attack on them. No shield or jail protects
      you.
  - name: beholder
    abilities: [{verb: behold, effect: behold, kind: behold}]
    text: Get a copy of the result of a player's investigation.
  - name: conversationalist
    abilities: [{verb: chat, effect: day_chat, kind: chat}]
    text: Open a private chat with a player, for the next day only.
  - name: empowerer
    abilities: [{verb: empower, effect: empower, kind: empower}]
    text: >-
      For one night, a player's actions beat jail, vanillizing and all protection, but not
      commuting.
  - name: vanillizer
    abilities: [{verb: vanillize, effect: vanillize, kind: vanillize}]
    title: 1-shot Vanillizer
    also_called: [vanilliser]
    limits: {shots: 1}
    text: Once a game, take away a player's role for good. They are told.
  - name: fruit-vendor
    abilities: [{verb: fruit, effect: visit, kind: fruit, tells: fruit}]
    text: Send a player a fruit. They are told, but not by whom.
  - name: vengeful
    abilities: [{verb: avenge, effect: avenge}]
    title: Vengeful Executionee
    gun: true
    text: If you are executed, the player you have named dies with you.
  - name: gunsmith
    abilities: [{verb: inspect, effect: investigate, asks: gun, kind: inspect}]
    gun: true
    text: >-
      Learn whether a player has a gun. The Cop, Bodyguard, Vigilante, Vengeful, JOAT and Gunsmith
      do, and so do all mafia but a Doctor.
    notes: {role cop: So does the Role Cop.}
  - name: commuter
    abilities: [{verb: commute, effect: commute, targets: 0}]
    text: Leave town for a night, so that nothing touches you.
  - name: roleblocker
    abilities: [{verb: block, effect: block, kind: block}]
    also_called: [blocker]
    text: Block a player's actions for the night.
  - name: redirector
    abilities: [{verb: redirect, effect: redirect, kind: redirect, targets: 2, joint: to}]
    text: Send the first player's actions to the second, whoever they chose.
  - name: watcher
    abilities: [{verb: watch, effect: investigate, asks: visitors, kind: watch}]
    text: Learn who else visited a player.
  - name: role cop
    abilities: [{verb: peek, effect: investigate, asks: role, kind: peek}]
    gun: true
    text: Learn a player's role, but not their side.
  - name: bulletproof
    passive: [bulletproof]
    text: No ordinary attack kills you. You are not told of one.
