# Professions. A kit lists keys of things, and costs no more than the usual starting coins.

warrior:
  name: {en: Warrior, ru: Воин}
  description:
    en: Can fight with anything that has a handle, and stands between the party and its mistakes.
    ru: Сражается всем, у чего есть рукоять, и стоит между отрядом и его ошибками.
  skills:
    - {name: {en: Sword, ru: Меч}, value: 3}
    - {name: {en: Axe, ru: Топор}, value: 3}
    - {name: {en: Mace, ru: Булава}, value: 3}
    - {name: {en: Spear, ru: Копьё}, value: 3}
    - {name: {en: Bow, ru: Лук}, value: 3}
  all_weapons: 3
  kit: [sword, chain-mail, shield, travel-food]

thief:
  name: {en: Thief, ru: Вор}
  description:
    en: Goes first down the corridor and last past the treasure.
    ru: По коридору идёт впереди всех, а из сокровищницы — позади.
  skills:
    - {name: {en: Pickpocket, ru: Карманная кража}, value: 6}
    - {name: {en: Lockpicking, ru: Взлом замков}, value: 6}
    - {name: {en: Stealth, ru: Скрытность}, value: 6}
    - {name: {en: Traps, ru: Ловушки}, value: 5}
    - {name: {en: Dagger, ru: Кинжал}, value: 3}
  kit: [dagger, sling, leather-armour, lockpicks, rope, lantern]

mage:
  name: {en: Mage, ru: Маг}
  description:
    en: Knows the standard book by heart and is sure that it can be improved.
    ru: Знает стандартную книгу наизусть и не сомневается, что её можно улучшить.
  skills:
    - {name: {en: Magic lore, ru: Знание магии}, value: 7}
    - {name: {en: Old tongues, ru: Древние языки}, value: 6}
    - {name: {en: Alchemy, ru: Алхимия}, value: 4}
    - {name: {en: Staff, ru: Посох}, value: 2}
  casts: true
  spell_groups: [battle, control, utility]
  schools: [elements, illusion, astral, mind, enchanted-things]
  kit: [staff, dagger, quill-and-ink, lantern, healing-potion]

healer:
  name: {en: Healer, ru: Лекарь}
  description:
    en: Puts the others back together, and tells them what they did wrong.
    ru: Собирает остальных по частям и объясняет, в чём они были неправы.
  skills:
    - {name: {en: First aid, ru: Врачевание}, value: 7}
    - {name: {en: Herbalism, ru: Травничество}, value: 6}
    - {name: {en: Mace, ru: Булава}, value: 2}
    - {name: {en: Charisma, ru: Обаяние}, value: 4}
  casts: true
  spell_groups: [healing, utility]
  schools: [life-shaping, mind]
  kit: [mace, leather-armour, herb-bag, healing-potion, bandages]

circus-performer:
  name: {en: Circus performer, ru: Циркач}
  description:
    en: A chasm is only an arena without the sawdust.
    ru: Пропасть — тот же манеж, только без опилок.
  skills:
    - {name: {en: Rope climbing, ru: Лазание по канату}, value: 3}
    - {name: {en: Obstacle jumping, ru: Прыжки через препятствия}, value: 3}
    - {name: {en: Riding, ru: Верховая езда}, value: 3}
    - {name: {en: Juggling, ru: Жонглирование}, value: 3}
    - {name: {en: Dodging, ru: Уклонение}, value: 3}
  kit: [throwing-knives, whip, quilted-jacket, rope, grappling-hook]

ranger:
  name: {en: Ranger, ru: Следопыт}
  description:
    en: Is never lost, though the way is sometimes longer than promised.
    ru: Никогда не сбивается с пути. Просто путь иногда длиннее обещанного.
  skills:
    - {name: {en: Bow, ru: Лук}, value: 4}
    - {name: {en: Tracking, ru: Чтение следов}, value: 7}
    - {name: {en: Stealth, ru: Скрытность}, value: 4}
    - {name: {en: Animal handling, ru: Обращение с животными}, value: 5}
    - {name: {en: Traps, ru: Ловушки}, value: 4}
  kit: [bow, hatchet, leather-armour, bedroll, tinderbox, travel-food]

bard:
  name: {en: Bard, ru: Бард}
  description:
    en: Came along for the material. Has a spell or two between the verses.
    ru: Ходит в походы за сюжетами, а между куплетами прячет заклинание-другое.
  skills:
    - {name: {en: Music, ru: Музыка}, value: 7}
    - {name: {en: Charisma, ru: Обаяние}, value: 6}
    - {name: {en: Legends, ru: Предания}, value: 5}
    - {name: {en: Sword, ru: Меч}, value: 2}
  casts: true
  spell_groups: [control]
  schools: [illusion, mind]
  kit: [short-sword, quilted-jacket, lute, quill-and-ink]

merchant:
  name: {en: Merchant, ru: Торговец}
  description:
    en: Sees a dragon and wonders what the scales would fetch.
    ru: При виде дракона прикидывает, почём пойдёт чешуя.
  skills:
    - {name: {en: Haggling, ru: Торг}, value: 7}
    - {name: {en: Appraisal, ru: Оценка}, value: 7}
    - {name: {en: Charisma, ru: Обаяние}, value: 4}
    - {name: {en: Riding, ru: Верховая езда}, value: 4}
    - {name: {en: Crossbow, ru: Арбалет}, value: 2}
  kit: [crossbow, quilted-jacket, merchants-scales, lantern]

smith:
  name: {en: Smith, ru: Кузнец}
  description:
    en: Knows where armour is weakest, having made it.
    ru: 'Знает, где у доспеха слабое место: работа-то своя.'
  skills:
    - {name: {en: Smithing, ru: Кузнечное дело}, value: 8}
    - {name: {en: Mace, ru: Булава}, value: 4}
    - {name: {en: Intimidation, ru: Запугивание}, value: 4}
    - {name: {en: Appraisal, ru: Оценка}, value: 4}
    - {name: {en: Parrying, ru: Парирование}, value: 3}
  kit: [war-hammer, studded-leather, tinderbox, travel-food]

hedge-wizard:
  name: {en: Hedge wizard, ru: Знахарь}
  description:
    en: Learnt magic from a grandmother, a marsh and a very old goat.
    ru: Уроки магии давали бабушка, болото и одна очень старая коза.
  skills:
    - {name: {en: Herbalism, ru: Травничество}, value: 7}
    - {name: {en: Animal handling, ru: Обращение с животными}, value: 6}
    - {name: {en: Cooking, ru: Стряпня}, value: 5}
    - {name: {en: Legends, ru: Предания}, value: 4}
    - {name: {en: Staff, ru: Посох}, value: 2}
  casts: true
  spell_groups: [healing, control]
  schools: [life-shaping, elements]
  kit: [staff, sling, herb-bag, antidote, bedroll]
