# Traps that suit any dungeon.

covered-pit:
  name: {en: Covered pit, ru: Волчья яма}
  description:
    en: Branches, leaves, and then a short flight.
    ru: Ветки, листья, а дальше недолгий полёт.
  check: {stat: dexterity}
  stakes:
    failing: [{kind: harm, dice: 1d6}]

needle-in-the-lock:
  name: {en: Needle in the lock, ru: Игла в замке}
  description:
    en: The locksmith did not care for colleagues.
    ru: Замочный мастер не любил коллег.
  check: {stat: constitution}
  stakes:
    failing:
      - {kind: harm, dice: 1d4, damage_type: poison}
      - {kind: stat, stat: dexterity, by: -2}
    duration: {span: hours, count: 4}

breathing-statue:
  name: {en: Breathing statue, ru: Огнедышащая статуя}
  description:
    en: Its lips are sooty, and so is the wall across from it.
    ru: Губы у неё в копоти, и стена напротив тоже.
  catches: everyone
  check: {stat: dexterity}
  stakes:
    failing: [{kind: harm, dice: 2d6, damage_type: fire}]
    halves: true
