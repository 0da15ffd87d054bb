# Single nights under docs/players/night.md, B6 to B18. Format: docs/hosts/referee.md.

- case: "N01 mafioso on townie"
  rules: market
  start: N1
  seats: {Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N02 cop on mafioso; gunsmith on vengeful"
  rules: market
  start: N1
  seats: {Cora: town cop, Gus: town gunsmith, Vera: town vengeful, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Cora: /check Mal", "Gus: /inspect Vera"]
  expect: {dead: [], told: {Cora: [side Mal mafia], Gus: [gun Vera yes]}}

- case: "N03 gunsmith on mafia doctor; cop on mafia doctor"
  rules: market
  start: N1
  seats: {Gus: town gunsmith, Dora: mafia doctor, Cora: town cop, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Gus: /inspect Dora", "Cora: /check Dora"]
  expect: {dead: [], told: {Cora: [side Dora mafia], Gus: [gun Dora no]}}

- case: "N04 gunsmith on mafia fruit-vendor"
  rules: market
  start: N1
  seats: {Gus: town gunsmith, Fritz: mafia fruit-vendor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Gus: /inspect Fritz"]
  expect: {dead: [], told: {Gus: [gun Fritz yes]}}

- case: "N05 fruit-vendor on townie; follower on fruit-vendor"
  rules: market
  start: N1
  seats: {Fritz: town fruit-vendor, Flo: town follower, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Fritz: /fruit Ann", "Flo: /follow Fritz"]
  expect: {dead: [], told: {Ann: [fruit], Flo: [did Fritz fruit], Fritz: [followed-by Flo]}}

- case: "N06 doctor on townie"
  rules: market
  start: N1
  seats: {Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Ann"]
  expect: {dead: [], told: {Ann: [protected]}}

- case: "N07 doctor on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [], told: {Ann: [protected]}}

- case: "N08 doctor on townie; mafioso on townie; joat on townie"
  rules: market
  start: N1
  seats: {Dora: town doctor, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Ann", "Mal: /kill Ann", "Joan: /shoot Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N09 doctor on townie; vigilante on townie"
  rules: market
  start: N1
  seats: {Dora: town doctor, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Ann", "Vic: /shoot Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N10 doctor on mafioso; joat on mafioso"
  rules: market
  start: N1
  seats: {Dora: town doctor, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Mal", "Joan: /shoot Mal"]
  expect: {dead: [Dora], told: {Mal: [protected]}}

- case: "N11 mafia doctor on mafioso"
  rules: market
  start: N1
  seats: {Dora: mafia doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Mal"]
  expect: {dead: [Dora], told: {Mal: [protected]}}

- case: "N12 jailer on doctor; doctor on mafioso"
  rules: market
  start: N1
  seats: {Jill: town jailer, Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Dora", "Dora: /protect Mal"]
  expect: {dead: [], told: {}}

- case: "N13 empowerer on doctor; jailer on doctor; doctor on mafioso"
  rules: market
  start: N1
  seats: {Emma: town empowerer, Dora: town doctor, Jill: town jailer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Dora", "Jill: /jail Dora", "Dora: /protect Mal"]
  expect: {dead: [Dora], told: {Mal: [protected]}}

- case: "N14 doctor on mafioso; bodyguard on doctor"
  rules: market
  start: N1
  seats: {Dora: town doctor, Greg: town bodyguard, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Mal", "Greg: /guard Dora"]
  expect: {dead: [Dora], told: {Mal: [protected]}}

- case: "N15 doctor on mafia joat; mafia joat commutes"
  rules: market
  start: N1
  seats: {Dora: town doctor, Joan: mafia joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Joan", "Joan: /commute tonight"]
  expect: {dead: [], told: {}}

- case: "N16 jailer on mafioso; mafioso on townie; tracker on mafioso"
  rules: market
  start: N1
  seats: {Jill: town jailer, Tara: town tracker, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Mal", "Mal: /kill Ann", "Tara: /track Mal"]
  expect: {dead: [], told: {Tara: [visited Mal]}}

- case: "N17 jailer on mafioso; mafioso on townie"
  rules: market
  start: N1
  seats: {Jill: town jailer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Mal", "Ned: /kill Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N18 jailer on townie; mafioso on townie; joat on townie"
  rules: market
  start: N1
  seats: {Jill: town jailer, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Ann", "Mal: /kill Ann", "Joan: /shoot Ann"]
  expect: {dead: [], told: {}}

- case: "N19 jailer on cop; cop on mafioso"
  rules: market
  start: N1
  seats: {Jill: town jailer, Cora: town cop, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Cora", "Cora: /check Mal"]
  expect: {dead: [], told: {Cora: [blocked]}}

- case: "N20 jailer on fruit-vendor; fruit-vendor on townie"
  rules: market
  start: N1
  seats: {Jill: town jailer, Fritz: town fruit-vendor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Fritz", "Fritz: /fruit Ann"]
  expect: {dead: [], told: {}}

- case: "N21 jailer on mafioso; cop on mafioso"
  rules: market
  start: N1
  seats: {Jill: town jailer, Cora: town cop, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Mal", "Cora: /check Mal"]
  expect: {dead: [], told: {Cora: [side Mal mafia]}}

- case: "N22 jailer on vigilante; vigilante on mafioso"
  rules: market
  start: N1
  seats: {Jill: town jailer, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Vic", "Vic: /shoot Mal"]
  expect: {dead: [Mal], told: {}}

- case: "N23 jailer on townie; vigilante on townie"
  rules: market
  start: N1
  seats: {Jill: town jailer, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Ann", "Vic: /shoot Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N24 jailer on follower; follower on townie"
  rules: market
  start: N1
  seats: {Jill: town jailer, Flo: town follower, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Flo", "Flo: /follow Ann"]
  expect: {dead: [], told: {Flo: [blocked]}}

- case: "N25 empowerer on cop; jailer on cop; cop on mafioso; mafioso on cop"
  rules: market
  start: N1
  seats: {Emma: town empowerer, Cora: town cop, Jill: town jailer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Cora", "Jill: /jail Cora", "Cora: /check Mal", "Mal: /kill Cora"]
  expect: {dead: [], told: {Cora: [side Mal mafia]}}

- case: "N26 mafia empowerer on mafioso; jailer on mafia empowerer; doctor on townie; mafioso on townie; tracker on mafia empowerer"
  rules: market
  start: N1
  seats: {Emma: mafia empowerer, Jill: town jailer, Dora: town doctor, Tara: town tracker, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Mal", "Jill: /jail Emma", "Dora: /protect Ann", "Mal: /kill Ann", "Tara: /track Emma"]
  expect: {dead: [Ann], told: {Tara: [visited Emma Mal]}}

- case: "N27 mafia empowerer on mafioso; jailer on mafioso; mafioso on townie"
  rules: market
  start: N1
  seats: {Emma: mafia empowerer, Jill: town jailer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Mal", "Jill: /jail Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N28 mafia empowerer on mafioso; jailer on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Emma: mafia empowerer, Jill: town jailer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Mal", "Jill: /jail Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N29 mafia empowerer on mafioso; bodyguard on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Emma: mafia empowerer, Greg: town bodyguard, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Mal", "Greg: /guard Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N30 mafia empowerer on mafioso; bodyguard on townie; mafioso on townie; joat on townie"
  rules: market
  start: N1
  seats: {Emma: mafia empowerer, Greg: town bodyguard, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Mal", "Greg: /guard Ann", "Mal: /kill Ann", "Joan: /shoot Ann"]
  expect: {dead: [Ann, Greg], told: {}}

- case: "N31 empowerer on doctor; doctor on townie; vigilante on townie"
  rules: market
  start: N1
  seats: {Emma: town empowerer, Dora: town doctor, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Dora", "Dora: /protect Ann", "Vic: /shoot Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N32 bodyguard on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Mal: /kill Ann"]
  expect: {dead: [Greg], told: {}}

- case: "N33 bodyguard on townie; mafioso on townie; joat on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Mal: /kill Ann", "Joan: /shoot Ann"]
  expect: {dead: [Ann, Greg], told: {}}

- case: "N34 bodyguard on townie; doctor on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Dora: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [Greg], told: {Ann: [protected]}}

- case: "N35 bodyguard on townie; doctor on townie; mafioso on townie; joat on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Dora: town doctor, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Dora: /protect Ann", "Mal: /kill Ann", "Joan: /shoot Ann"]
  expect: {dead: [Greg], told: {Ann: [protected]}}

- case: "N36 bodyguard on townie; jailer on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Jill: town jailer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Jill: /jail Ann", "Mal: /kill Ann"]
  expect: {dead: [Greg], told: {}}

- case: "N37 bodyguard on townie; doctor on bodyguard; mafioso on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Dora: /protect Greg", "Mal: /kill Ann"]
  expect: {dead: [Greg], told: {}}

- case: "N38 jailer on bodyguard; mafioso on bodyguard"
  rules: market
  start: N1
  seats: {Jill: town jailer, Greg: town bodyguard, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Greg", "Mal: /kill Greg"]
  expect: {dead: [Greg], told: {}}

- case: "N39 jailer on bodyguard; bodyguard on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Jill: town jailer, Greg: town bodyguard, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Jill: /jail Greg", "Greg: /guard Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N40 doctor on bodyguard"
  rules: market
  start: N1
  seats: {Dora: town doctor, Greg: town bodyguard, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Greg"]
  expect: {dead: [], told: {Greg: [protected]}}

- case: "N41 bodyguard on townie; vigilante on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Vic: /shoot Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N42 bodyguard on townie; vigilante on bodyguard; mafioso on townie"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Ann", "Vic: /shoot Greg", "Mal: /kill Ann"]
  expect: {dead: [Greg], told: {}}

- case: "N43 mafioso on bomb"
  rules: market
  start: N1
  seats: {Boris: town bomb, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Boris"]
  expect: {dead: [Boris, Mal], told: {}}

- case: "N44 vigilante on bomb"
  rules: market
  start: N1
  seats: {Vic: town vigilante, Boris: town bomb, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vic: /shoot Boris"]
  expect: {dead: [Boris, Vic], told: {}}

- case: "N45 doctor on bomb; mafioso on bomb"
  rules: market
  start: N1
  seats: {Dora: town doctor, Boris: town bomb, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Boris", "Mal: /kill Boris"]
  expect: {dead: [], told: {Boris: [protected]}}

- case: "N46 bodyguard on bomb; mafioso on bomb"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Boris: town bomb, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Boris", "Mal: /kill Boris"]
  expect: {dead: [Greg], told: {}}

- case: "N47 mafioso on bomb; joat on bomb; vigilante on bomb"
  rules: market
  start: N1
  seats: {Boris: town bomb, Joan: town joat, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Boris", "Joan: /shoot Boris", "Vic: /shoot Boris"]
  expect: {dead: [Boris, Joan, Mal, Vic], told: {}}

- case: "N48 bodyguard on bomb; mafioso on bomb; joat on bomb"
  rules: market
  start: N1
  seats: {Greg: town bodyguard, Boris: town bomb, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Greg: /guard Boris", "Mal: /kill Boris", "Joan: /shoot Boris"]
  expect: {dead: [Boris, Greg, Joan], told: {}}

- case: "N49 doctor on bomb; mafioso on bomb; joat on bomb"
  rules: market
  start: N1
  seats: {Dora: town doctor, Boris: town bomb, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Dora: /protect Boris", "Mal: /kill Boris", "Joan: /shoot Boris"]
  expect: {dead: [Boris, Joan], told: {}}

- case: "N50 joat on mafia bomb; doctor on joat"
  rules: market
  start: N1
  seats: {Joan: town joat, Boris: mafia bomb, Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Joan: /shoot Boris", "Dora: /protect Joan"]
  expect: {dead: [Boris, Joan], told: {}}

- case: "N51 mafia empowerer on mafioso; jailer on bomb; mafioso on bomb"
  rules: market
  start: N1
  seats: {Emma: mafia empowerer, Jill: town jailer, Boris: town bomb, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Emma: /empower Mal", "Jill: /jail Boris", "Mal: /kill Boris"]
  expect: {dead: [Boris, Mal], told: {}}

- case: "N52 mafia vanillizer on bomb; mafioso on bomb"
  rules: market
  start: N1
  seats: {Vance: mafia vanillizer, Boris: town bomb, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Boris", "Mal: /kill Boris"]
  expect: {dead: [Boris], told: {}}

- case: "N53 mafia vanillizer on bomb; vigilante on bomb"
  rules: market
  start: N1
  seats: {Vance: mafia vanillizer, Boris: town bomb, Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Boris", "Vic: /shoot Boris"]
  expect: {dead: [Boris, Vic], told: {}}

- case: "N54 mafia vanillizer on cop; cop on mafioso; tracker on cop"
  rules: market
  start: N1
  seats: {Vance: mafia vanillizer, Cora: town cop, Tara: town tracker, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Cora", "Cora: /check Mal", "Tara: /track Cora"]
  expect: {dead: [], told: {Cora: [blocked, vanillized], Tara: [visited Cora]}}

- case: "N55 mafia vanillizer on cop; empowerer on cop; cop on mafioso"
  rules: market
  start: N1
  seats: {Vance: mafia vanillizer, Cora: town cop, Emma: town empowerer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Cora", "Emma: /empower Cora", "Cora: /check Mal"]
  expect: {dead: [], told: {Cora: [side Mal mafia, vanillized]}}

- case: "N56 mafia vanillizer on joat; joat on mafioso"
  rules: market
  start: N1
  seats: {Vance: mafia vanillizer, Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Joan", "Joan: /shoot Mal"]
  expect: {dead: [], told: {Joan: [vanillized]}}

- case: "N57 mafia vanillizer on doctor; doctor on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Vance: mafia vanillizer, Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Dora", "Dora: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [], told: {Ann: [protected], Dora: [vanillized]}}

- case: "N58 mafia vanillizer on vengeful; gunsmith on vengeful"
  rules: market
  start: N1
  seats: {Vance: mafia vanillizer, Vera: town vengeful, Gus: town gunsmith, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Vera", "Gus: /inspect Vera"]
  expect: {dead: [], told: {Gus: [gun Vera no], Vera: [vanillized]}}

- case: "N59 vanillizer on mafia doctor; gunsmith on mafia doctor"
  rules: market
  start: N1
  seats: {Vance: town vanillizer, Dora: mafia doctor, Gus: town gunsmith, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Dora", "Gus: /inspect Dora"]
  expect: {dead: [], told: {Dora: [vanillized], Gus: [gun Dora yes]}}

- case: "N60 vanillizer on mafioso; mafioso on townie"
  rules: market
  start: N1
  seats: {Vance: town vanillizer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vance: /vanillize Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {Mal: [vanillized]}}

- case: "N61 joat commutes; vigilante on joat; mafia empowerer on mafioso; mafioso on joat"
  rules: market
  start: N1
  seats: {Joan: town joat, Vic: town vigilante, Emma: mafia empowerer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Joan: /commute tonight", "Vic: /shoot Joan", "Emma: /empower Mal", "Mal: /kill Joan"]
  expect: {dead: [], told: {}}

- case: "N62 joat commutes; jailer on joat; cop on joat; tracker on cop"
  rules: market
  start: N1
  seats: {Joan: town joat, Jill: town jailer, Cora: town cop, Tara: town tracker, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Joan: /commute tonight", "Jill: /jail Joan", "Cora: /check Joan", "Tara: /track Cora"]
  expect: {dead: [], told: {Cora: [failed], Tara: [visited Cora Joan]}}

- case: "N63 joat commutes; fruit-vendor on joat; follower on joat"
  rules: market
  start: N1
  seats: {Joan: town joat, Fritz: town fruit-vendor, Flo: town follower, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Joan: /commute tonight", "Fritz: /fruit Joan", "Flo: /follow Joan"]
  expect: {dead: [], told: {Flo: [failed]}}

- case: "N64 vigilante on mafioso; mafioso on townie"
  rules: market
  start: N1
  seats: {Vic: town vigilante, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vic: /shoot Mal", "Mal: /kill Ann"]
  expect: {dead: [Ann, Mal], told: {}}

- case: "N65 vigilante on doctor; doctor on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Vic: town vigilante, Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vic: /shoot Dora", "Dora: /protect Ann", "Mal: /kill Ann"]
  expect: {dead: [Dora], told: {Ann: [protected]}}

- case: "N66 joat on mafioso; mafioso on joat"
  rules: market
  start: N1
  seats: {Joan: town joat, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Joan: /shoot Mal", "Mal: /kill Joan"]
  expect: {dead: [Joan, Mal], told: {}}

- case: "N67 beholder on cop; cop on mafioso"
  rules: market
  start: N1
  seats: {Beth: town beholder, Cora: town cop, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Beth: /behold Cora", "Cora: /check Mal"]
  expect: {dead: [], told: {Beth: [side Mal mafia], Cora: [side Mal mafia]}}

- case: "N68 beholder on cop; cop on mafioso; mafioso on cop"
  rules: market
  start: N1
  seats: {Beth: town beholder, Cora: town cop, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Beth: /behold Cora", "Cora: /check Mal", "Mal: /kill Cora"]
  expect: {dead: [Cora], told: {Beth: [side Mal mafia]}}

- case: "N69 beholder on cop; jailer on cop; cop on mafioso"
  rules: market
  start: N1
  seats: {Beth: town beholder, Cora: town cop, Jill: town jailer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Beth: /behold Cora", "Jill: /jail Cora", "Cora: /check Mal"]
  expect: {dead: [], told: {Beth: [no-result], Cora: [blocked]}}

- case: "N70 beholder on townie; fruit-vendor on townie"
  rules: market
  start: N1
  seats: {Beth: town beholder, Fritz: town fruit-vendor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Beth: /behold Ann", "Fritz: /fruit Ann"]
  expect: {dead: [], told: {Ann: [fruit], Beth: [no-result]}}

- case: "N71 beholder on tracker; tracker on beholder"
  rules: market
  start: N1
  seats: {Beth: town beholder, Tara: town tracker, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Beth: /behold Tara", "Tara: /track Beth"]
  expect: {dead: [], told: {Beth: [visited Beth Tara], Tara: [visited Beth Tara]}}

- case: "N72 mafia cop on townie; mafia cop on townie; tracker on mafia cop; follower on mafia cop"
  rules: market
  start: N1
  seats: {Cora: mafia cop, Tara: town tracker, Flo: town follower, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Cora: /check Ann", "Cora: /kill Bea", "Tara: /track Cora", "Flo: /follow Cora"]
  expect: {dead: [Bea], told: {Cora: [followed-by Flo, side Ann town], Flo: [did Cora check kill], Tara: [visited Cora Ann Bea]}}

- case: "N73 joat on townie; bodyguard on townie; mafioso on townie; tracker on mafioso"
  rules: market
  start: N1
  seats: {Joan: town joat, Greg: town bodyguard, Tara: town tracker, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Joan: /watch Ann", "Greg: /guard Ann", "Mal: /kill Ann", "Tara: /track Mal"]
  expect: {dead: [Greg], told: {Joan: [visitors Ann Greg Mal], Tara: [visited Mal Ann]}}

- case: "N74 mafia vigilante on townie; doctor on townie"
  rules: market
  start: N1
  seats: {Vic: mafia vigilante, Dora: town doctor, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Vic: /kill Ann", "Dora: /protect Ann"]
  expect: {dead: [], told: {Ann: [protected]}}

- case: "N75 conversationalist on townie; neighborizer on townie"
  rules: market
  start: N1
  seats: {Connie: town conversationalist, Nell: town neighborizer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Connie: /chat Ann", "Nell: /neighborize Bea"]
  expect: {dead: [], told: {Ann: [chat], Bea: [chat], Connie: [chat], Nell: [chat]}}

- case: "N76 conversationalist on townie; mafioso on townie"
  rules: market
  start: N1
  seats: {Connie: town conversationalist, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Connie: /chat Ann", "Mal: /kill Ann"]
  expect: {dead: [Ann], told: {}}

- case: "N77 neighborizer on townie; mafioso on neighborizer"
  rules: market
  start: N1
  seats: {Nell: town neighborizer, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Nell: /neighborize Ann", "Mal: /kill Nell"]
  expect: {dead: [Nell], told: {Ann: [chat]}}

- case: "N78 mafioso on vengeful"
  rules: market
  start: N1
  seats: {Vera: town vengeful, Ann: town, Bea: town, Cal: town, Eve: town, Mal: mafia, Ned: mafia}
  phases:
    - ["Mal: /kill Vera"]
  expect: {dead: [Vera], told: {}}
