# The bestiary.

wolf:
  name: {en: Wolf, ru: Волк}
  description:
    en: The one you can see is there to be seen.
    ru: Тот, которого вы видите, нарочно стоит на виду.
  hp: 8
  hp_dice: 2d6+1
  ac: 12
  worth: 40
  attacks:
    - {name: {en: Teeth, ru: Зубы}, damage: 1d3, bonus: 1}

wyvern:
  name: {en: Wyvern, ru: Виверна}
  description:
    en: A dragon's poor relation. Watch the tail.
    ru: Бедная родственница дракона. Следите за хвостом.
  hp: 45
  hp_dice: 10d8
  ac: 15
  worth: 900
  attacks_per_round: 2
  attacks:
    - {name: {en: Jaws, ru: Пасть}, damage: 1d8, bonus: 4}
    - {name: {en: Sting, ru: Жало}, damage: 1d4, bonus: 3, damage_type: poison, rounds: 2}
