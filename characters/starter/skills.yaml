# Skills. Professions, things and mechanics refer to them by name, in each language.

sword:
  name: {en: Sword, ru: Меч}
  description:
    en: Long blades, from a militia hanger to a two-hander.
    ru: 'Длинные клинки: от тесака ополченца до двуручника.'
  kind: weapon
  perks:
    - from_value: 15
      mechanics:
        - {kind: extra_attacks, count: 1}

axe:
  name: {en: Axe, ru: Топор}
  description:
    en: Works on firewood, doors and whatever is behind them.
    ru: Годится для дров, дверей и тех, кто за ними.
  kind: weapon

mace:
  name: {en: Mace, ru: Булава}
  description:
    en: Clubs, hammers and other weighty arguments.
    ru: Дубины, молоты и прочие веские доводы.
  kind: weapon

spear:
  name: {en: Spear, ru: Копьё}
  description:
    en: The art of keeping trouble six feet away.
    ru: Искусство держать неприятности в трёх шагах от себя.
  kind: weapon

dagger:
  name: {en: Dagger, ru: Кинжал}
  description:
    en: For close quarters and short conversations.
    ru: Для тесных мест и коротких разговоров.
  kind: weapon

staff:
  name: {en: Staff, ru: Посох}
  description:
    en: Both ends of a stick, used in turn.
    ru: У палки два конца, и оба идут в дело.
  kind: weapon

bow:
  name: {en: Bow, ru: Лук}
  description:
    en: A steady hand and an eye for the wind.
    ru: Твёрдая рука и поправка на ветер.
  kind: weapon
  perks:
    - from_value: 15
      mechanics:
        - {kind: extra_attacks, count: 1}

crossbow:
  name: {en: Crossbow, ru: Арбалет}
  description:
    en: Slow to wind, quick to settle things.
    ru: Взводится долго, зато решает быстро.
  kind: weapon

sling:
  name: {en: Sling, ru: Праща}
  description:
    en: Every road is paved with ammunition.
    ru: Снаряды лежат на любой дороге.
  kind: weapon

knife-throwing:
  name: {en: Knife throwing, ru: Метание ножей}
  description:
    en: Point first, nearly every time.
    ru: Остриём вперёд. Почти всегда.
  kind: weapon

whip:
  name: {en: Whip, ru: Кнут}
  description:
    en: Snuffs a candle at five paces.
    ru: Гасит свечу с пяти шагов.
  kind: weapon

dodging:
  name: {en: Dodging, ru: Уклонение}
  description:
    en: Being somewhere else when the blow lands.
    ru: Умение оказаться не там, куда пришёлся удар.
  kind: defence

parrying:
  name: {en: Parrying, ru: Парирование}
  description:
    en: Meeting steel with steel.
    ru: Умение встретить сталь сталью.
  kind: defence

rope-climbing:
  name: {en: Rope climbing, ru: Лазание по канату}
  description:
    en: Up a rope, a chain or a well-fastened curtain.
    ru: Вверх по канату, цепи или хорошо прибитой шторе.

obstacle-jumping:
  name: {en: Obstacle jumping, ru: Прыжки через препятствия}
  description:
    en: Over fences, ditches and laid tables.
    ru: Через заборы, канавы и накрытые столы.

riding:
  name: {en: Riding, ru: Верховая езда}
  description:
    en: Arriving at the same time as the horse.
    ru: Умение прибыть одновременно с лошадью.

swimming:
  name: {en: Swimming, ru: Плавание}
  description:
    en: Best learnt before the bridge gives way.
    ru: Лучше освоить до того, как рухнет мост.

fishing:
  name: {en: Fishing, ru: Рыбная ловля}
  description:
    en: Supper, given patience and a worm.
    ru: Немного терпения, червяк — и будет ужин.

pickpocket:
  name: {en: Pickpocket, ru: Карманная кража}
  description:
    en: Lightening a stranger’s load unasked.
    ru: Умение облегчить чужую ношу без спроса.
  stat: dexterity

lockpicking:
  name: {en: Lockpicking, ru: Взлом замков}
  description:
    en: Any lock can be talked round.
    ru: С любым замком можно договориться.
  stat: dexterity

stealth:
  name: {en: Stealth, ru: Скрытность}
  description:
    en: Knowing which stair creaks.
    ru: Умение угадать, какая ступенька скрипнет.
  stat: dexterity
  perks:
    - from_value: 12
      mechanics:
        - kind: ability
          name: {en: Vanish in shadow, ru: Раствориться в тени}
          chance: {times: 2, out_of: 6}

traps:
  name: {en: Traps, ru: Ловушки}
  description:
    en: Setting them, finding them and keeping all ten fingers.
    ru: Поставить, найти, обезвредить и сохранить все пальцы.
  stat: dexterity

juggling:
  name: {en: Juggling, ru: Жонглирование}
  description:
    en: Apples first, torches later.
    ru: Сначала яблоки, потом факелы.
  stat: dexterity

tracking:
  name: {en: Tracking, ru: Чтение следов}
  description:
    en: Who passed, how long ago, and whether they had eaten.
    ru: Кто прошёл, давно ли и успел ли пообедать.
  stat: wisdom

keen-eye:
  name: {en: Keen eye, ru: Наблюдательность}
  description:
    en: Noticing that the statue has changed its pose.
    ru: Умение заметить, что статуя сменила позу.
  stat: wisdom

animal-handling:
  name: {en: Animal handling, ru: Обращение с животными}
  description:
    en: Coming to terms with dogs, mules and geese.
    ru: Умение поладить с собакой, мулом и даже гусем.
  stat: wisdom

first-aid:
  name: {en: First aid, ru: Врачевание}
  description:
    en: Splints, stitches and a reassuring voice.
    ru: Лубки, швы и уверенный голос.
  stat: wisdom

herbalism:
  name: {en: Herbalism, ru: Травничество}
  description:
    en: Which leaf cures, and which only looks like it.
    ru: Какой лист лечит, а какой на него только похож.
  stat: intelligence
  perks:
    - from_value: 12
      mechanics:
        - {kind: resistance, damage_type: poison, degree: resists}

old-tongues:
  name: {en: Old tongues, ru: Древние языки}
  description:
    en: Reading the warning before opening the tomb.
    ru: Умение прочесть надпись до того, как вскрыта гробница.
  stat: intelligence

magic-lore:
  name: {en: Magic lore, ru: Знание магии}
  description:
    en: Telling a curse from a draught.
    ru: Умение отличить проклятие от сквозняка.
  stat: intelligence

alchemy:
  name: {en: Alchemy, ru: Алхимия}
  description:
    en: Eyebrows grow back.
    ru: Брови отрастут.
  stat: intelligence

legends:
  name: {en: Legends, ru: Предания}
  description:
    en: Every ruin has a song, and some of the verses are true.
    ru: О каждой развалине есть песня, и не все куплеты врут.
  stat: intelligence

appraisal:
  name: {en: Appraisal, ru: Оценка}
  description:
    en: Gold or gilt, at a glance.
    ru: Золото или позолота — с одного взгляда.
  stat: intelligence

charisma:
  name: {en: Charisma, ru: Обаяние}
  description:
    en: People would like to agree with you.
    ru: С вами хочется соглашаться.

haggling:
  name: {en: Haggling, ru: Торг}
  description:
    en: Walking away slowly enough to be called back.
    ru: Умение уходить так медленно, чтобы успели окликнуть.

music:
  name: {en: Music, ru: Музыка}
  description:
    en: A tune for a bed and a bowl of soup.
    ru: Песня в обмен на ночлег и миску похлёбки.

intimidation:
  name: {en: Intimidation, ru: Запугивание}
  description:
    en: Winning the fight before it starts.
    ru: Умение выиграть драку до её начала.
  stat: strength

smithing:
  name: {en: Smithing, ru: Кузнечное дело}
  description:
    en: Shoes a horse, mends a blade, opens a shackle.
    ru: Подковать коня, выправить клинок, сбить кандалы.
  stat: strength

seafaring:
  name: {en: Seafaring, ru: Мореходство}
  description:
    en: Oars, sails and stars.
    ru: Вёсла, паруса и звёзды.

cooking:
  name: {en: Cooking, ru: Стряпня}
  description:
    en: Making a stew of whatever attacked the camp.
    ru: Похлёбка из того, что ночью напало на лагерь.
