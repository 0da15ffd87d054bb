# Classic's sides, roles, traits, modifiers and night. docs/contributors/roles.md has every key.
#
# The `text` of a role with an order follows "Each night you may". A note is added to it only if
# the set-up may hold what the note stands under: a side, role, effect or passive power, or one of
# the few other things in rules/classic/contents.py. The same goes for the `about` of a rule.

night:
  - {name: interfere, effects: [commute, empower, swap, block, jail, rolestop, redirect, hide]}
  - {name: strongman, effects: [strongman], blockable: false}
  - {name: protect, effects: [shield, guard]}
  - name: miscellaneous
    effects: [[visit, neighborize, day_chat, lasting_chat, vanillize, frame, tailor, douse, custom]]
  - {name: kill, effects: [attack, ignite, retaliate]}
  - {name: recruit, effects: [recruit]}
  - {name: investigate, effects: [investigate, behold]}
last_two_draw: true

side_rules:
  - "**Town** wins when no threat to it is left."
  - - about: [mafia, mafia a, mafia b, mafia c, mafia d, werewolf, cult]
      text: >-
        **{which}.** A team knows its members, and is a threat. It wins once it is at least half
        of the living and the only threat left.
    - {about: [cult], text: A cult has no kill.}
    - {about: [traitor], text: "A traitor counts as a member, but is not known to the others."}
  - - about: [serial killer, arsonist]
      text: >-
        **{which}.** Each such player is a threat of their own, and wins alone as the only threat
        left, once at most one other player lives.
  - [{about: [rival threats], text: "If the last two players are rival threats, it is a draw."}]
  - [{about: [jester], text: "**Jester** is no threat, and wins by being executed. Play goes on."}]
  - [{about: [survivor], text: "**Survivor** is no threat, and wins too by living to the end."}]

night_rules:
  - It never matters who sent an order first.
  - - {about: [night roles], text: "You have one role action a night, and name other living players."}
    - {about: [multitasks], text: A multitasking player has one for each role.}
    - about: [shots]
      text: A shot is spent even if it comes to nothing, but not if its target died by day.
  - - about: [commute, empower, swap, block, jail, rolestop, redirect, hide]
      text: >-
        Actions that interfere with others follow Natural Action Resolution: each is settled after
        those that could change it.
    - about: [commute, empower, swap, block, jail, rolestop, redirect, hide]
      text: "In a ring, the first of these goes first: {which}. Equals act together."
  - - about: [block, jail]
      text: >-
        Blocking cancels its target's actions that are not yet settled, a team's kill included.
        A cancelled action visits nobody.
    - {about: [strongman], text: A strongman's attack is not cancelled.}
  - - {about: [commute, rolestop, ascetic], text: An action that fails on its target still visits.}
  - - about: [redirect, swap]
      text: Nobody is told that their action was moved, and a result comes under the name they chose.
  - - about: [rival threats, attack, shoots_visitors]
      text: A team's attack comes before those of single players.
    - {about: [guard], text: A bodyguard takes an attack before any other protection can stop it.}
    - {about: [jail], text: Jail stops every ordinary attack on the prisoner.}
    - {about: [shield], text: Each doctor stops one attack.}
    - {about: [bulletproof], text: Being bulletproof counts last.}
  - Victims die at dawn, so they still act, but get no results. Dawn gives no causes of death.
  - - about: [investigate, behold]
      text: An investigation that does not work gets "no result", whatever the cause.
    - {about: [night roles], text: Nobody is told why an action did not work.}

sides:
  - name: town
    also_called: [townie, villager, village, citizen, vt]
    plain: vanilla townie
    text: You win with the town, once every threat to it is dead.
  - &mafia
    name: mafia
    also_called: [mafioso, mafiosi, scum]
    plain: goon
    threat: true
    team: true
    kill: {verb: kill, effect: attack, kind: kill}
    gun: true
    text: You win with your team, once it is at least half of the living.
    notes: {rival threats: Every other threat to the town must be dead by then.}
  - {<<: *mafia, name: mafia a, also_called: []}
  - {<<: *mafia, name: mafia b, also_called: []}
  - {<<: *mafia, name: mafia c, also_called: []}
  - {<<: *mafia, name: mafia d, also_called: []}
  - {<<: *mafia, name: werewolf, also_called: [werewolves, wolf, wolves], gun: false, werewolf: true}
  - {<<: *mafia, name: cult, also_called: [cultist], plain: member, gun: false, kill: null}
  - &lone
    name: serial killer
    threat: true
    text: You win alone, if you live until at most one other player is left.
    notes: {rival threats: "If that one is a threat to the town too, it is a draw."}
  - {<<: *lone, name: arsonist}
  - {name: jester, also_wins: executed, text: "You win alone, if you are executed by the day's vote."}
  - {name: survivor, also_wins: alive, text: "You win, beside any other winner, if you are alive at the end."}

phrases:
  {vanilla: "", sane: "", alignment: "", aligned: "", unrecruitable: "", full: "", unlimited: "",
   ungated: "", single shot: 1-shot, double shot: 2-shot, compulsory: compulsive, medic: doctor,
   vanillaizer: vanillizer, motion sensor: motion detector, cop-immune: investigation-immune,
   deputy: backup cop, deputy cop: backup cop, nurse: backup doctor, dayvig: day vigilante,
   cult member: cult}

roles:
  # Investigators
  - name: cop
    also_called: [sheriff]
    abilities: [{verb: check, effect: investigate, asks: threat, kind: investigate}]
    gun: true
    takes: [day]
    text: check a player, and learn whether they are a threat to the town.
  - name: seer
    abilities: [{verb: scry, effect: investigate, asks: werewolf, kind: investigate}]
    takes: [day]
    text: scry a player, and learn whether they are a werewolf.
  - name: role cop
    abilities: [{verb: peek, effect: investigate, asks: role, kind: investigate}]
    gun: true
    usual_side: null
    takes: [day]
    text: peek at a player, and learn their roles and traits, without side or modifiers.
  - name: vanilla cop
    abilities: [{verb: screen, effect: investigate, asks: vanilla, kind: investigate}]
    gun: true
    takes: [day]
    text: "screen a player, and learn whether they are vanilla: of any side, with no role or trait."
  - name: neapolitan
    abilities: [{verb: vet, effect: investigate, asks: vanilla-town, kind: investigate}]
    gun: true
    takes: [day]
    text: vet a player, and learn whether they are a vanilla townie.
  - name: gunsmith
    abilities: [{verb: inspect, effect: investigate, asks: gun, kind: investigate}]
    gun: true
    takes: [day]
    text: inspect a player, and learn whether they have a gun.
  - name: tracker
    abilities: [{verb: track, effect: investigate, asks: visited, kind: investigate}]
    text: track a player, and learn whom they visited.
  - name: watcher
    abilities: [{verb: watch, effect: investigate, asks: visitors, kind: investigate}]
    text: watch a player, and learn who else visited them.
  - name: follower
    abilities: [{verb: follow, effect: investigate, asks: did, kind: investigate}]
    text: follow a player, and learn what kinds of visit they made, but not to whom.
  - name: voyeur
    abilities: [{verb: spy, effect: investigate, asks: got, kind: investigate}]
    text: spy on a player, and learn what other kinds of visit they got, but not from whom.
  - name: reporter
    abilities: [{verb: report, effect: investigate, asks: acted, kind: investigate}]
    text: report on a player, and learn whether they visited anyone.
  - name: motion detector
    abilities: [{verb: detect, effect: investigate, asks: motion, kind: investigate}]
    text: point your detector at a player, and learn whether they visited anyone or had another visitor.
  - name: beholder
    abilities: [{verb: behold, effect: behold, kind: investigate}]
    single: true
    text: behold a player, and get a copy of each result that they get that night.

  # Protectors
  - name: doctor
    also_called: [doc]
    abilities: [{verb: protect, effect: shield, kind: protect}]
    gun: false
    text: protect another player from one ordinary attack. They are not told.
  - name: bodyguard
    abilities: [{verb: guard, effect: guard, kind: protect}]
    text: guard a player. You die in their place from the first ordinary attack on them.
  - name: hider
    abilities: [{verb: hide, effect: hide, kind: protect}]
    text: hide behind a player. No attack lands on you, but you die if one lands on them.
  - name: commuter
    abilities: [{verb: commute, effect: commute, targets: 0}]
    text: leave town, so that every action on you that night fails.
  - name: rolestopper
    abilities: [{verb: stop, effect: rolestop, kind: protect}]
    text: shield a player from all other actions that night, ordinary attacks included.

  # Those who interfere
  - name: roleblocker
    also_called: [blocker, rb]
    abilities: [{verb: block, effect: block, kind: block}]
    usual_side: null
    text: block a player, which cancels their actions that night.
  - name: jailer
    also_called: [jailor, jailkeeper, jk]
    abilities: [{verb: jail, effect: jail, kind: block}]
    text: jail a player, which cancels their actions and stops ordinary attacks on them.
  - name: redirector
    abilities: [{verb: redirect, effect: redirect, targets: 2, joint: to}]
    single: true
    text: redirect one player's actions to any living player. They are not told.
  - name: bus driver
    abilities: [{verb: swap, effect: swap, targets: 2, joint: and}]
    single: true
    text: swap two other players, so that actions aimed at either go to the other. Nobody is told.
  - name: empowerer
    abilities: [{verb: empower, effect: empower}]
    text: >-
      empower a player. Nothing then cancels or moves their actions, and their attacks pass all
      protection.
    notes:
      commute: A commuter is still out of their reach.
      hide: No attack of theirs lands on a hider.

  # Killers
  - name: vigilante
    also_called: [vig]
    abilities: [{verb: shoot, effect: attack, kind: kill}]
    gun: true
    takes: [day]
    text: shoot a player.
  - name: serial killer
    also_called: [sk]
    abilities: [{verb: kill, effect: attack, kind: kill}]
    side: serial killer
    own: true
    shown: false
    takes: [day]
    text: attack a player.
  - name: arsonist
    abilities: [{verb: douse, effect: douse}, {verb: ignite, effect: ignite, targets: 0}]
    side: arsonist
    own: true
    shown: false
    text: >-
      douse a player, who is not told, or else ignite, which kills all whom you have doused,
      whatever protects them.
    notes: {commute: Only a commuter escapes the fire.}
  - name: desperado
    abilities: [{verb: shoot, effect: duel, kind: kill}]
    limits: {by_day: true, shots: 1}
    gun: true
    text: shoot a player. If they look like a threat to the town they die, and otherwise you do.
  - name: vengeful
    also_called: [vengeful executionee]
    abilities: [{verb: avenge, effect: avenge}]
    gun: true
    text: If you are executed, the player you have named dies with you.

  # Other visitors
  - name: cult leader
    abilities: [{verb: recruit, effect: recruit}]
    side: cult
    own: true
    shown: false
    text: recruit a player. If they are town, they join the cult at dawn, unless one of you dies.
    notes: {mason: No mason can be recruited.}
  - name: framer
    abilities: [{verb: frame, effect: frame}]
    usual_side: mafia
    text: frame a player, whom cops then see as a threat that night.
  - name: tailor
    abilities: [{verb: tailor, effect: tailor}]
    usual_side: mafia
    text: tailor a player, so that cops get the opposite result on them that night.
  - name: vanillizer
    abilities: [{verb: vanillize, effect: vanillize}]
    text: take away a player's roles and traits for good. They are told, and keep their side.
  - name: neighborizer
    abilities: [{verb: neighborize, effect: neighborize}]
    takes: [day]
    text: add a player to your neighbourhood, a group chat that lasts all game.
  - name: conversationalist
    abilities: [{verb: chat, effect: day_chat, in_a_kit: lasting_chat}]
    text: open a private chat with a player, for the next day only.
    text_in_a_kit: open a private chat with a player, which lasts until one of you dies.
  - name: friendly neighbor
    abilities: [{verb: befriend, effect: visit, signs: is-town}]
    side: town
    takes: [day]
    text: befriend a player, who learns that you are town.
  - name: fruit-vendor
    abilities: [{verb: fruit, effect: visit, tells: fruit}]
    takes: [day]
    text: send a player a fruit. They are told, but not by whom.
  - name: joat
    title: JOAT
    also_called: [jack of all trades, jacks of all trades]
    passive: [kit]
    text: You are a jack of all trades, with each of the abilities below.

  # Roles with no order
  - name: bulletproof
    also_called: [bp]
    passive: [bulletproof]
    takes: [N-shot]
    text: You survive ordinary attacks at night, and are not told when that happens.
  - name: bomb
    passive: [explodes]
    text: Whoever kills you by an attack at night dies with you.
  - name: paranoid gun owner
    also_called: [pgo]
    passive: [shoots_visitors]
    gun: true
    text: You make an ordinary attack on each player who visits you at night. You cannot help it.
  - name: mason
    also_called: [innocent mason]
    chat: masons
    passive: [unrecruitable]
    side: town
    refuses: [backup]
    text: You know your fellow masons, who are all town, and share a chat with them.
    notes: &groups {lettered groups: Other such groups may exist apart from yours.}
  - name: neighbor
    chat: neighbours
    refuses: [backup]
    text: You share a chat with your neighbours, who may be of any side.
    notes: *groups
  - name: lover
    chat: lovers
    passive: [loves]
    refuses: [backup]
    text: You share a chat with your lovers, who may be of any side. When one of you dies, all do.
    notes: *groups
  - name: innocent child
    also_called: [ic]
    passive: [revealed]
    side: town
    takes: [night N]
    refuses: [backup]
    text: The hosts tell everyone that you are town.
  - name: encryptor
    passive: [encrypts]
    usual_side: null
    text: >-
      While you live, your team's or group's chat stays open by day. With no living encryptor, it is
      shut by day.
  - name: enabler
    passive: [enables]
    text: >-
      Once you and any other such enabler are dead, {role} stops working for everyone who has it.
      They are not told.
  - name: universal backup
    passive: [inherits]
    text: >-
      You take over from the first player of your side to die who was dealt a role with an order.
      You get that role, with any shots that were left, and are told.

  # Traits
  - name: strongman
    trait: true
    passive: [strongman]
    usual_side: null
    takes: [N-shot, odd-night, even-night, night N]
    text: An attack that you make at night cannot be blocked, and passes all protection.
    notes:
      commute: A commuter is still out of your reach.
      hide: No attack of yours lands on a hider.
  - name: ninja
    trait: true
    passive: [ninja]
    usual_side: null
    takes: [N-shot, odd-night, even-night, night N]
    text: No investigator sees your visits.
  - name: macho
    trait: true
    unprotected_by: [guard, shield, jail, rolestop]
    text: No other player can protect you from an attack.
  - name: ascetic
    trait: true
    passive: [ascetic]
    text: Every action on you fails, except an attack.
    notes: {empower: An empowered player still gets through.}
  - name: godfather
    also_called: [gf]
    trait: true
    passive: [looks_innocent]
    lost: at once
    usual_side: mafia
    needs: team
    text: Cops see no threat in you.
    notes: {seer: Nor do seers see a werewolf.}
  - name: investigation-immune
    title: Investigation-immune
    trait: true
    passive: [looks_innocent]
    lost: at once
    text: Cops see no threat in you.
    notes: {seer: Nor do seers see a werewolf.}
  - name: miller
    trait: true
    passive: [looks_guilty]
    lost: at once
    side: town
    text: Cops see you as a threat.
  - name: traitor
    trait: true
    passive: [traitor]
    lost: never
    shown: false
    gun: false
    usual_side: mafia
    needs: kill
    text: >-
      Your team does not know you, and may kill you. You have no part in its chat or its kill, and
      you die with its last member.
  - {name: doublevoter, also_called: [double vote], trait: true, votes: 2, text: Your vote counts as two.}
  - {name: voteless, trait: true, votes: 0, text: Your vote counts as none.}
  - name: hated
    trait: true
    votes_against: 1
    text: Once anyone votes for you, the votes on you count as one more. The count does not show it.
  - name: loved
    trait: true
    votes_against: -1
    text: The votes on you count as one fewer. The count does not show it.
  - name: multitasking
    also_called: [multitasker]
    trait: true
    passive: [multitasks]
    text: You may use all of your roles in the same night.
    notes: {team kills: "If you perform a team's kill, you may use them beside it."}
  - name: informed
    trait: true
    passive: [informed]
    shown: false
    text: You have been told something about this game.

modifiers:
  - {name: N-shot, title: N-shot, also_called: [N-use, N-time], sets: {shots: N}, by_day: true}
  - {name: odd-night, title: Odd-night, sets: {nights: odd}}
  - {name: even-night, title: Even-night, sets: {nights: even}}
  - {name: night N, title: Night N, also_called: [nN], sets: {nights: N}}
  - {name: novice, sets: {first_night: 2}, by_day: true}
  - name: non-consecutive
    title: Non-consecutive
    also_called: [non-consecutive night]
    sets: {rests: true}
    by_day: true
  - name: compulsive
    sets: {compulsive: true}
    text: If you send no order, one is drawn for you by lot.
  - {name: day, sets: {by_day: true}, fits: listed, by_day: true}
  - name: weak
    sets: {weak: true}
    text: If it works on someone who is not town, you die.
  - name: loud
    sets: {loud: visited-by}
    text: Whoever it works on is told your name.
  - name: loyal
    sets: {loyal: true}
    by_day: true
    text: It fails on anyone who is not of your side.
  - name: disloyal
    sets: {loyal: false}
    by_day: true
    text: It fails on anyone of your side.
  - name: backup
    sets: {backup: true}
    fits: role
    by_day: true
    text: "But you are a backup: this sleeps until another {role} is dead, and then you are told."
