# Classic as releases 0.1 and 0.2 ran it. A game that began under them has no book of its own, and
# is read with this one, so that it ends by the rules that its opening post promised. Never edit it.

night:
  - {name: commute, effects: [commute], blockable: false}
  - {name: empower, effects: [empower], blockable: false}
  - {name: block, effects: [[block, jail]]}
  - {name: redirect, effects: [redirect]}
  - {name: strongman, effects: [strongman], blockable: false}
  - {name: protect, effects: [shield, guard]}
  - {name: miscellaneous, effects: [visit, neighborize, day_chat, lasting_chat, vanillize]}
  - {name: kill, effects: [attack]}
  - {name: investigate, effects: [investigate, behold]}
tells_why: true

side_rules:
  - The town wins when its enemies are all dead.
  - - about: [mafia]
      text: The mafia know each other, and win when they are at least half of the living.
  - - about: [serial killer]
      text: >-
        If there is a serial killer, neither wins while the killer lives, and the killer wins once
        no mafia and at most one other player are left.
  - - about: [jester]
      text: If there is a jester, they win by being executed, which does not itself end the game.

night_rules:
  - It never matters who sent an order first.
  - >-
    You have at most one role action a night, on another living player. A shot is spent even if it
    is blocked, but not if its target died by day.
  - Victims die at dawn, so they still act. Dawn gives no causes of death.
  - - about: [block, jail]
      text: >-
        A block or a jail cancels its target's actions of later steps, the mafia's kill included.
        It fails if its user is blocked or jailed, but in a ring of them all work.
  - >-
    Only investigators hear how their action went. "Did not go through" means that you were
    stopped, and "failed" that your target was away.

sides:
  - name: town
    also_called: [townie, vt]
    plain: vanilla townie
    text: You win with the town, when the mafia and any serial killer are dead.
  - name: mafia
    plain: goon
    threat: true
    team: true
    gun: true
    kill: {verb: kill, effect: attack, kind: kill}
    text: >-
      You win with the mafia, when they are at least half of the living and no serial killer is left.
  - name: serial killer
    threat: true
    looks_innocent: true
    text: You win alone, if you live until no mafia and at most one other player are left.
  - {name: jester, also_wins: executed, text: "You win alone, if you are executed by the day's vote."}

phrases: {vanilla: ""}

roles:
  - name: cop
    abilities: [{verb: check, effect: investigate, asks: side, kind: check}]
    gun: true
    text: check a player, and learn whether they are town or mafia.
  - name: vigilante
    abilities: [{verb: shoot, effect: attack, kind: kill}]
    gun: true
    text: shoot a player, who dies unless protected.
  - name: bomb
    passive: [explodes]
    text: Whoever kills you at night dies with you.
  - name: neighborizer
    abilities: [{verb: neighborize, effect: neighborize, kind: neighborize}]
    also_called: [neighbourizer, neighbouriser]
    text: add a player to your neighbourhood, a group chat that lasts all game.
  - name: tracker
    abilities: [{verb: track, effect: investigate, asks: visited, kind: track}]
    text: track a player, and learn whom they visited.
  - name: follower
    abilities: [{verb: follow, effect: investigate, asks: did, kind: follow}]
    text: follow a player, and learn what they did but not to whom.
  - name: joat
    abilities:
      - {verb: shoot, effect: attack, kind: kill, uses: 1}
      - {verb: chat, effect: lasting_chat, kind: chat, uses: 1}
      - {verb: watch, effect: investigate, asks: visitors, kind: watch, uses: 1}
      - {verb: commute, effect: commute, targets: 0, uses: 1}
    title: JOAT
    also_called: [jack of all trades]
    gun: true
    text: >-
      use one of four abilities, each once in the game: shoot a player, open a lasting chat with
      one, watch who visits one, or commute, so that nothing touches you.
  - name: doctor
    abilities: [{verb: protect, effect: shield, kind: protect}]
    gun: false
    text: protect another player from one ordinary attack. They are not told.
  - name: jailer
    abilities: [{verb: jail, effect: jail, kind: jail}]
    also_called: [jailor, jailkeeper]
    text: jail a player, which blocks their actions and stops ordinary attacks on them.
  - name: bodyguard
    abilities: [{verb: guard, effect: guard, kind: guard}]
    gun: true
    text: guard a player. You die in their place from the first ordinary attack on them.
  - name: beholder
    abilities: [{verb: behold, effect: behold, kind: behold}]
    text: behold a player, and get a copy of the result of their investigation.
  - name: conversationalist
    abilities: [{verb: chat, effect: day_chat, kind: chat}]
    text: open a private chat with a player, for the next day only.
  - name: empowerer
    abilities: [{verb: empower, effect: empower, kind: empower}]
    text: >-
      empower a player, whose actions then beat blocks, redirects and all protection, but not
      commuting.
  - name: vanillizer
    abilities: [{verb: vanillize, effect: vanillize, kind: vanillize}]
    also_called: [vanilliser]
    text: take away a player's role for good. They are told.
  - name: fruit-vendor
    abilities: [{verb: fruit, effect: visit, kind: fruit, tells: fruit}]
    text: send a player a fruit. They are told, but not by whom.
  - name: vengeful
    abilities: [{verb: avenge, effect: avenge}]
    also_called: [vengeful executionee]
    gun: true
    text: If you are executed, the player you have named dies with you.
  - name: gunsmith
    abilities: [{verb: inspect, effect: investigate, asks: gun, kind: inspect}]
    gun: true
    text: inspect a player, and learn whether they have a gun.
  - name: commuter
    abilities: [{verb: commute, effect: commute, targets: 0}]
    text: leave town, so that nothing touches you.
  - name: roleblocker
    abilities: [{verb: block, effect: block, kind: block}]
    also_called: [blocker]
    text: block a player, which cancels their actions that night.
  - name: redirector
    abilities: [{verb: redirect, effect: redirect, kind: redirect, targets: 2, joint: to}]
    text: redirect one player's actions to a player of your choice. They are not told.
  - name: watcher
    abilities: [{verb: watch, effect: investigate, asks: visitors, kind: watch}]
    text: watch a player, and learn who else visited them.
  - name: role cop
    abilities: [{verb: peek, effect: investigate, asks: role, kind: peek}]
    gun: true
    text: peek at a player, and learn their role, without side or modifiers.
  - name: bulletproof
    passive: [bulletproof]
    takes: [N-shot]
    text: You survive ordinary attacks, and are not told when that happens.
  - name: mason
    chat: masons
    side: town
    text: You know any other masons, who are all town, and share a chat with them.
  - name: innocent child
    passive: [revealed]
    side: town
    text: The opening post tells everyone that you are town.
  - name: serial killer
    abilities: [{verb: kill, effect: attack, kind: kill}]
    side: serial killer
    own: true
    sheds_modifiers: true
    text: attack a player, who dies unless protected. Cops see you as town.
  - name: jester
    side: jester
    own: true
    text: You have no power but your voice and your vote. Cops see you as town.
  - name: strongman
    trait: true
    shown: false
    passive: [strongman]
    text: An attack that you make cannot be blocked, and passes all protection but commuting.
  - name: ninja
    trait: true
    shown: false
    passive: [ninja]
    text: No tracker, watcher or follower sees what you do.
  - name: macho
    trait: true
    shown: false
    unprotected_by: [guard, shield, jail]
    text: No bodyguard, doctor or jail can protect you.
  - name: godfather
    trait: true
    shown: false
    passive: [looks_innocent]
    lost: at once
    side: mafia
    text: Cops see you as town.
  - name: miller
    trait: true
    shown: false
    passive: [looks_guilty]
    lost: at once
    side: town
    text: Cops see you as mafia.

modifiers:
  - {name: N-shot, title: N-shot, sets: {shots: N}}
  - {name: odd-night, title: Odd-night, sets: {nights: odd}}
  - {name: even-night, title: Even-night, sets: {nights: even}}
  - {name: weak, sets: {weak: true}, text: "If it visits someone who is not town, you die."}
  - {name: loud, sets: {loud: visited-by}, text: Whoever it visits is told your name.}
