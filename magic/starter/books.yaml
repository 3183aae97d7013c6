# Spellbooks. Every caster starts with the standard one; the GM hands out the others.

standard-book:
  name: {en: The standard book, ru: Стандартная книга}
  description:
    en: Every caster has a copy, and every copy has different notes in the margins.
    ru: Есть у каждого заклинателя, и в каждой свои пометки на полях.
  standard: true
  spells:
    - spark
    - sharp-thought
    - close-the-cut
    - stubborn-cloak
    - pocket-star
    - stray-voice
    - second-thoughts
    - flying-nail
    - clinging-flame
    - mending
    - fear
    - strangers-face
    - keen-edge
    - half-a-step-aside
    - draw-the-venom
    - slowing
    - fan-of-frost
    - far-sight
    - goat-mask
    - salamander-skin
    - steady-knitting
    - blinding-glitter
    - fireball
    - haste
    - dancing-blade
    - bears-strength
    - healing-circle
    - nobody-there
    - muddle
    - tattling-mirror
    - lightning-spear
    - goat-growth
    - goat-mind
    - deep-mending
    - iron-shirt
    - nightmare
    - mind-control
    - goat-double
    - back-door
    - hailstorm
    - crowd-of-reflections
    - falling-star
    - friend-of-fire
    - living-water
    - armoury-wakes
    - firestorm
    - stolen-hour
    - second-spring
    - mirage-town
    - great-calm

marsh-notebook:
  name: {en: The marsh notebook, ru: Болотная тетрадь}
  description:
    en: Still damp. Its last owner seems to have mastered the first spell and never come back up.
    ru: До сих пор сырая. Похоже, прежний владелец освоил первое заклинание и больше не всплывал.
  spells: [gills, bog-grip, marsh-breath]

nurses-songbook:
  name: {en: The nurse's songbook, ru: Нянюшкин песенник}
  description:
    en: She raised eleven princes and lost none. The pages are sticky with jam.
    ru: Она вырастила одиннадцать царевичей и ни одного не потеряла. Страницы слиплись от варенья.
  spells: [lullaby, eggshell, hush, not-today]

foresters-birch-bark:
  name: {en: The forester's birch bark, ru: Береста лесника}
  description:
    en: Begun with a knife and finished with a claw.
    ru: Начата ножом, а дописана когтем.
  spells: [nettle-shirt, cobweb, grey-helper, bearskin]

sextons-ledger:
  name: {en: The sexton's ledger, ru: Амбарная книга могильщика}
  description:
    en: Arrivals on the left, departures on the right. There should be no departures.
    ru: Слева записаны прибывшие, справа — выбывшие. Выбывших вообще-то быть не должно.
  spells: [thunder-by-weight, leech, cockcrow, banked-ember, own-monument]
