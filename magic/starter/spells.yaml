# Spells, book by book, and by level within each.

spark:
  name: {en: Spark, ru: Искра}
  description:
    en: The first thing that every apprentice learns, and the reason why schools are built of stone.
    ru: Первое, что осваивает всякий ученик. Потому школы и строят из камня.
  school: elements
  group: battle
  level: 0
  cost: 1
  working: attack
  mechanics:
    - {kind: harm, dice: 1d8, damage_type: lightning}
  analogues: [sharp-thought, flying-nail]

sharp-thought:
  name: {en: Sharp thought, ru: Колкая мысль}
  description:
    en: The target suddenly recalls something best forgotten. No armour helps.
    ru: Цель вдруг вспоминает то, что лучше бы забыть. Доспех тут не поможет.
  school: mind
  group: battle
  level: 0
  cost: 2
  working: check
  mechanics:
    - {kind: harm, dice: 1d8+1, damage_type: mind}

close-the-cut:
  name: {en: Close the cut, ru: Заговорить ранку}
  description:
    en: The edges of a wound remember that they belong together.
    ru: Края раны вспоминают, что они одно целое.
  school: life-shaping
  group: healing
  level: 0
  cost: 2
  mechanics:
    - {kind: heal, dice: 1d4+1}

stubborn-cloak:
  name: {en: Stubborn cloak, ru: Упрямый плащ}
  description:
    en: A cloak is told to let nothing through, and does its best.
    ru: Плащу велено ничего не пропускать, и он старается.
  school: enchanted-things
  group: utility
  level: 0
  cost: 2
  mechanics:
    - {kind: number, number: ac, by: 2}
  duration: {span: minutes, count: 10}
  analogues: [half-a-step-aside]

pocket-star:
  name: {en: Pocket star, ru: Карманная звезда}
  description:
    en: A cool spark lights ten paces around a thing for an hour.
    ru: Холодный огонёк на час освещает десять шагов вокруг предмета.
  school: elements
  group: utility
  level: 0
  cost: 1
  aim: nobody

stray-voice:
  name: {en: Stray voice, ru: Бродячий голос}
  description:
    en: A few words, a cough or a footstep sound from any place in sight.
    ru: Пара слов, кашель или шаги раздаются из любого места, которое видно.
  school: illusion
  group: utility
  level: 0
  cost: 1
  aim: nobody

second-thoughts:
  name: {en: Second thoughts, ru: Сомнение}
  description:
    en: Was that really the right way to hold a sword?
    ru: А меч точно держат именно так?
  school: mind
  group: control
  level: 0
  cost: 1
  working: check
  mechanics:
    - {kind: number, number: to_hit, by: -2}
  duration: {span: rounds, count: 3}

flying-nail:
  name: {en: Flying nail, ru: Летучий гвоздь}
  description:
    en: A nail is shown where it should be. Nails do not miss.
    ru: Гвоздю показывают, где его место. Гвозди не промахиваются.
  school: enchanted-things
  group: battle
  level: 1
  cost: 3
  mechanics:
    - {kind: harm, dice: 1d6+2, damage_type: physical}

clinging-flame:
  name: {en: Clinging flame, ru: Цепкое пламя}
  description:
    en: A small fire with a great attachment to its target.
    ru: Небольшой огонь, очень привязчивый.
  school: elements
  group: battle
  level: 1
  cost: 2
  working: attack
  mechanics:
    - {kind: harm, dice: 1d4, damage_type: fire, each_round: true}
  duration: {span: rounds, count: 3}

mending:
  name: {en: Mending, ru: Исцеление}
  description:
    en: A week of healing in a single breath. The patient gets very hungry.
    ru: Неделя выздоровления за один вдох. После очень хочется есть.
  school: life-shaping
  group: healing
  level: 1
  cost: 3
  mechanics:
    - {kind: heal, dice: 1d8+2}

fear:
  name: {en: Fear, ru: Страх}
  description:
    en: The target is sure that something stands just behind the caster.
    ru: 'Цель уверена: за спиной у заклинателя кто-то стоит.'
  school: mind
  group: control
  level: 1
  cost: 3
  working: check
  mechanics:
    - {kind: emotion, emotion: {en: Fear, ru: Страх}}
    - {kind: number, number: to_hit, by: -2}
    - {kind: tag, tag: {en: fear, ru: страх}}
  duration: {span: rounds, count: 3}
  analogues: [nightmare]

strangers-face:
  name: {en: Stranger's face, ru: Чужое лицо}
  description:
    en: Any face that the caster has seen. The voice is not included.
    ru: Любое лицо, которое заклинатель видел. Голос не прилагается.
  school: illusion
  group: utility
  level: 1
  cost: 2
  mechanics:
    - kind: words
      text:
        en: Looks like someone else
        ru: Выглядит как кто-то другой
  duration: {span: hours, count: 1}

keen-edge:
  name: {en: Keen edge, ru: Злое лезвие}
  description:
    en: A weapon is reminded of what it was made for.
    ru: Оружию напоминают, для чего его ковали.
  school: enchanted-things
  group: battle
  level: 1
  cost: 2
  mechanics:
    - {kind: number, number: to_hit, by: 1}
    - {kind: number, number: damage, by: 1}
    - {kind: tag_blow, tag: {en: magic, ru: магия}}
  duration: {span: minutes, count: 10}

half-a-step-aside:
  name: {en: Half a step aside, ru: Полшага в сторону}
  description:
    en: The caster stands partly in the next world, where nobody is fighting.
    ru: Заклинатель отчасти стоит в соседнем мире, где никто не дерётся.
  school: astral
  group: utility
  level: 1
  cost: 2
  aim: self
  mechanics:
    - {kind: number, number: ac, by: 4}
  duration: {span: rounds, count: 5}

draw-the-venom:
  name: {en: Draw the venom, ru: Выгнать хворь}
  description:
    en: Whatever does not belong in the blood is shown the door. Have a basin ready.
    ru: Всему, чему в крови не место, указывают на дверь. Приготовьте тазик.
  school: life-shaping
  group: healing
  level: 1
  cost: 2
  mechanics:
    - {kind: cure, effect: {en: 'poison, disease, paralysis', ru: 'яд, болезнь, паралич'}}

slowing:
  name: {en: Slowing, ru: Замедление}
  description:
    en: The target's minutes are exchanged for longer ones.
    ru: Минуты цели подменяют другими, подлиннее.
  school: astral
  group: control
  level: 2
  cost: 3
  working: check
  mechanics:
    - {kind: stat, stat: dexterity, by: -6}
  duration: {span: rounds, count: 5}

fan-of-frost:
  name: {en: Fan of frost, ru: Морозный веер}
  description:
    en: One sweep of the hand, and it is midwinter for five paces.
    ru: Взмах руки — и на пять шагов вперёд стоит лютая зима.
  school: elements
  group: battle
  level: 2
  cost: 5
  aim: several
  most_targets: 3
  save: constitution
  mechanics:
    - {kind: harm, dice: 1d6+1, damage_type: cold}

far-sight:
  name: {en: Far sight, ru: Дальновидение}
  description:
    en: The caster's gaze takes a short cut through another world.
    ru: Взгляд заклинателя срезает путь через другой мир.
  school: astral
  group: utility
  level: 2
  cost: 3
  aim: self
  working: check
  mechanics:
    - kind: words
      text:
        en: Sees any familiar place within a day's walk, and nothing nearby
        ru: Видит любое знакомое место в дне пути, а вблизи — ничего
  duration: {span: minutes, count: 10}
  analogues: [tattling-mirror]

goat-mask:
  name: {en: Goat's mask, ru: Козлиная личина}
  description:
    en: Dresses the target in the moving image of a goat. Inside, nothing has changed but the mood.
    ru: Одевает цель в подвижный образ козлёнка. Внутри не меняется ничего, кроме настроения.
  school: illusion
  group: control
  level: 2
  cost: 3
  mechanics:
    - kind: words
      text:
        en: Looks and sounds like a goat; a touch tells the truth
        ru: Выглядит и блеет как козлёнок; на ощупь обман заметен
  duration: {span: hours, count: 1}
  analogues: [goat-growth, goat-mind, goat-double]

salamander-skin:
  name: {en: Salamander skin, ru: Кожа саламандры}
  description:
    en: Damp, spotted and very hard to set alight.
    ru: Влажная, пятнистая и почти не горит.
  school: life-shaping
  group: utility
  level: 2
  cost: 3
  mechanics:
    - {kind: resistance, damage_type: fire, degree: resists}
  duration: {span: hours, count: 1}
  analogues: [friend-of-fire]

steady-knitting:
  name: {en: Steady knitting, ru: Заживление}
  description:
    en: The wounds go on closing while their owner is busy.
    ru: Раны затягиваются, пока их хозяин занят делом.
  school: life-shaping
  group: healing
  level: 2
  cost: 4
  mechanics:
    - {kind: heal, dice: 1d4+1, each_round: true}
  duration: {span: rounds, count: 4}

blinding-glitter:
  name: {en: Blinding glitter, ru: Слепящие блёстки}
  description:
    en: A swarm of lights that only the targets see, even with their eyes shut.
    ru: Рой огоньков, который видят только цели, даже зажмурившись.
  school: illusion
  group: control
  level: 2
  cost: 4
  aim: several
  most_targets: 2
  working: check
  mechanics:
    - {kind: number, number: to_hit, by: -4}
  duration: {span: rounds, count: 2}

fireball:
  name: {en: Fireball, ru: Огненный шар}
  description:
    en: Ask first how large the room is.
    ru: Сначала спросите, велика ли комната.
  school: elements
  group: battle
  level: 3
  cost: 9
  aim: several
  most_targets: 4
  save: dexterity
  mechanics:
    - {kind: harm, dice: 2d6, damage_type: fire}

haste:
  name: {en: Haste, ru: Ускорение}
  description:
    en: Spare moments are borrowed from a world where nothing is happening.
    ru: Лишние мгновения берут взаймы у мира, где ничего не происходит.
  school: astral
  group: battle
  level: 3
  cost: 5
  mechanics:
    - {kind: extra_attacks, count: 1}
  duration: {span: rounds, count: 5}

dancing-blade:
  name: {en: Dancing blade, ru: Пляшущий клинок}
  description:
    en: A knife leaves its sheath, does what it must, and comes back pleased.
    ru: Нож покидает ножны, делает своё дело и возвращается довольный.
  school: enchanted-things
  group: battle
  level: 3
  cost: 5
  mechanics:
    - {kind: harm, dice: 2d6+1, damage_type: physical}

bears-strength:
  name: {en: Bear's strength, ru: Медвежья сила}
  description:
    en: Loosen your belt and your sleeves beforehand.
    ru: Пояс и рукава лучше распустить заранее.
  school: life-shaping
  group: utility
  level: 3
  cost: 4
  mechanics:
    - {kind: stat, stat: strength, by: 6}
  duration: {span: minutes, count: 10}

healing-circle:
  name: {en: Healing circle, ru: Целебный круг}
  description:
    en: All who join hands share one strong heartbeat.
    ru: У всех, кто взялся за руки, на миг одно сильное сердце.
  school: life-shaping
  group: healing
  level: 3
  cost: 6
  aim: several
  most_targets: 5
  mechanics:
    - {kind: heal, dice: 1d8+2}

nobody-there:
  name: {en: Nobody there, ru: Никого нет}
  description:
    en: The eye slides off the target and finds the wall more interesting.
    ru: 'Взгляд соскальзывает с цели: стена куда интереснее.'
  school: illusion
  group: utility
  level: 3
  cost: 5
  mechanics:
    - kind: power
      when: at_once
      whom: other
      then:
        - {kind: number, number: attacks_on_me, by: -6}
        - {kind: skill, skill: {en: Stealth, ru: Скрытность}, by: 8}
      timing: [{kind: until, moment: attack}, {kind: until, moment: cast}]
  duration: {span: minutes, count: 10}

muddle:
  name: {en: Muddle, ru: Путаница}
  description:
    en: Shuffles the pages in another caster's head.
    ru: Перемешивает страницы в голове другого заклинателя.
  school: mind
  group: control
  level: 3
  cost: 4
  working: check
  mechanics:
    - {kind: mix_up, chance: {times: 3, out_of: 6}}
    - {kind: stat, stat: intelligence, by: -3}
  duration: {span: rounds, count: 5}

tattling-mirror:
  name: {en: Tattling mirror, ru: Болтливое зеркальце}
  description:
    en: For a day, one half of a broken mirror shows what the other half sees.
    ru: Целые сутки половинка разбитого зеркальца показывает то, что видит вторая.
  school: enchanted-things
  group: utility
  level: 3
  cost: 4
  aim: nobody

lightning-spear:
  name: {en: Lightning spear, ru: Копьё-молния}
  description:
    en: The thunder comes afterwards, for those who can still hear it.
    ru: Гром приходит потом — для тех, кто ещё слышит.
  school: elements
  group: battle
  level: 4
  cost: 9
  save: dexterity
  mechanics:
    - {kind: harm, dice: 4d6, damage_type: lightning}

goat-growth:
  name: {en: Horns and hooves, ru: Рожки да копытца}
  description:
    en: Over two weeks the target grows wool, horns and hooves. It is no trick, and it does not wear off.
    ru: За две недели у цели отрастают шерсть, рожки и копытца. Это не обман, и само оно не пройдёт.
  school: life-shaping
  group: control
  level: 4
  cost: 7
  working: check
  mechanics:
    - kind: words
      text:
        en: Turns into a goat over two weeks, keeping the same mind
        ru: За две недели превращается в козлёнка, сохраняя разум

goat-mind:
  name: {en: Goat's mind, ru: Козлиный ум}
  description:
    en: Swaps the target's mind with that of a real goat nearby. Keep an eye on the goat.
    ru: Цель меняется разумом с настоящим козлёнком, что пасётся рядом. За козлёнком стоит присмотреть.
  school: mind
  group: control
  level: 4
  cost: 7
  working: check
  mechanics:
    - {kind: stat, stat: intelligence, by: -9}
    - {kind: cannot, ban: cast}
    - kind: words
      text:
        en: Has the mind of a goat, and the goat has the other
        ru: В теле разум козлёнка, а прежний разум — в козлёнке
  duration: {span: hours, count: 8}

deep-mending:
  name: {en: Deep mending, ru: Глубокое исцеление}
  description:
    en: Bones find their places, with a sound that nobody forgets.
    ru: Кости встают на место с незабываемым звуком.
  school: life-shaping
  group: healing
  level: 4
  cost: 6
  mechanics:
    - {kind: heal, dice: 3d8+3}

iron-shirt:
  name: {en: Iron shirt, ru: Железная рубаха}
  description:
    en: Linen is convinced that it was forged.
    ru: Полотно убеждают, что его выковали.
  school: enchanted-things
  group: utility
  level: 4
  cost: 7
  mechanics:
    - {kind: resistance, damage_type: physical, degree: resists}
  duration: {span: rounds, count: 5}

nightmare:
  name: {en: Waking nightmare, ru: Кошмар наяву}
  description:
    en: Each sees a different horror. The caster, luckily, sees none.
    ru: Каждый видит свой ужас. Заклинатель, к счастью, не видит ни одного.
  school: illusion
  group: control
  level: 4
  cost: 8
  aim: several
  most_targets: 4
  working: check
  save: wisdom
  mechanics:
    - {kind: harm, dice: 1d8, damage_type: mind}
    - {kind: emotion, emotion: {en: Fear, ru: Страх}}
    - {kind: number, number: to_hit, by: -2}
    - {kind: tag, tag: {en: fear, ru: страх}}
  duration: {span: rounds, count: 3}

mind-control:
  name: {en: Puppet strings, ru: Кукловод}
  description:
    en: The target's body takes orders from elsewhere. The target remembers all of it.
    ru: Тело цели слушается чужих приказов. Сама цель всё запоминает.
  school: mind
  group: control
  level: 5
  cost: 9
  working: check
  mechanics:
    - kind: power
      when: at_once
      whom: other
      then: [{kind: turned}, {kind: tag, tag: {en: charm, ru: очарование}}]
      timing: [{kind: shake_off, stat: wisdom}, {kind: source_falls}]
  duration: {span: rounds, count: 3}

goat-double:
  name: {en: Goat's double, ru: Козлиный двойник}
  description:
    en: Exchanges the target for a double from a world of goats. Both are surprised.
    ru: Обменивает цель на двойника из мира козлят. Удивлены оба.
  school: astral
  group: control
  level: 5
  cost: 9
  working: check
  mechanics:
    - kind: power
      when: at_once
      whom: other
      unless: [{kind: save, stat: wisdom}]
      then:
        - kind: form
          name: {en: Goat, ru: Козлёнок}
          ac: 11
          mechanics:
            - {kind: natural_attack, name: {en: Horns, ru: Рожки}, dice: 1d3}
        - {kind: cannot, ban: cast}
        - kind: words
          text:
            en: Is away in another world; this goat is the double
            ru: Находится в другом мире, а этот козлёнок — двойник
  duration: {span: days, count: 1}

back-door:
  name: {en: Back door, ru: Чёрный ход}
  description:
    en: For a minute, a door opens onto any other door that the caster has ever walked through.
    ru: На минуту дверь ведёт к любой другой двери, через которую заклинатель когда-то проходил.
  school: astral
  group: utility
  level: 5
  cost: 9
  aim: nobody
  working: check

hailstorm:
  name: {en: Hailstorm, ru: Градобой}
  description:
    en: Hailstones the size of turnips, indoors if need be.
    ru: Град величиной с репу, если надо — и под крышей.
  school: elements
  group: battle
  level: 5
  cost: 14
  aim: several
  most_targets: 5
  save: constitution
  mechanics:
    - {kind: harm, dice: 3d6, damage_type: cold}

crowd-of-reflections:
  name: {en: Crowd of reflections, ru: Толпа отражений}
  description:
    en: There seem to be three of everyone, and all of them look real.
    ru: Каждый словно троится, и все трое как настоящие.
  school: illusion
  group: utility
  level: 5
  cost: 8
  aim: several
  most_targets: 5
  mechanics:
    - kind: power
      when: am_hit
      ifs: [{kind: chance, chance: {times: 2, out_of: 6}}]
      then: [{kind: deflects}]
  duration: {span: rounds, count: 5}

falling-star:
  name: {en: Falling star, ru: Падучая звезда}
  description:
    en: A small one, from a sky that will not miss it.
    ru: Небольшая, с такого неба, где её не хватятся.
  school: astral
  group: battle
  level: 6
  cost: 15
  save: dexterity
  mechanics:
    - {kind: harm, dice: 6d6+1, damage_type: magic}

friend-of-fire:
  name: {en: Friend of fire, ru: Дружба с огнём}
  description:
    en: Fire is introduced to the party and promises to behave.
    ru: Огонь знакомят с отрядом, и он обещает вести себя прилично.
  school: elements
  group: utility
  level: 6
  cost: 10
  aim: several
  most_targets: 5
  mechanics:
    - {kind: resistance, damage_type: fire, degree: immune}
  duration: {span: minutes, count: 10}

living-water:
  name: {en: Living water, ru: Живая вода}
  description:
    en: Whatever is in the flask becomes, for one round of sips, the water of the old tales.
    ru: Что бы ни было во фляге, на один круг оно становится той самой водой из сказок.
  school: life-shaping
  group: healing
  level: 6
  cost: 11
  aim: several
  most_targets: 5
  mechanics:
    - {kind: heal, dice: 3d8}
    - {kind: cure, effect: {en: 'poison, disease, paralysis, stone', ru: 'яд, болезнь, паралич, камень'}}

armoury-wakes:
  name: {en: The armoury wakes, ru: Оружейная просыпается}
  description:
    en: Every blade in the party has ideas of its own, and they are good ones.
    ru: У каждого клинка в отряде появляются свои соображения, причём дельные.
  school: enchanted-things
  group: battle
  level: 6
  cost: 11
  aim: several
  most_targets: 5
  mechanics:
    - {kind: number, number: to_hit, by: 3}
    - {kind: number, number: damage, by: 3}
  duration: {span: rounds, count: 5}

firestorm:
  name: {en: Firestorm, ru: Огненная буря}
  description:
    en: Afterwards the maps have to be corrected.
    ru: После неё приходится исправлять карты.
  school: elements
  group: battle
  level: 7
  cost: 20
  aim: several
  most_targets: 8
  save: dexterity
  mechanics:
    - {kind: harm, dice: 4d6, damage_type: fire}

stolen-hour:
  name: {en: Stolen hour, ru: Краденый час}
  description:
    en: An hour is taken from tomorrow and shared out among friends.
    ru: У завтрашнего дня отнимают час и делят между друзьями.
  school: astral
  group: battle
  level: 7
  cost: 14
  aim: several
  most_targets: 5
  mechanics:
    - {kind: extra_attacks, count: 1}
    - {kind: stat, stat: dexterity, by: 3}
  duration: {span: rounds, count: 3}

second-spring:
  name: {en: Second spring, ru: Вторая весна}
  description:
    en: The body starts afresh. Even old scars and lost fingers are forgiven.
    ru: Тело начинает всё заново. Сходят даже старые шрамы, отрастают потерянные пальцы.
  school: life-shaping
  group: healing
  level: 7
  cost: 13
  mechanics:
    - {kind: heal, dice: 6d8+6}
    - {kind: stat, stat: constitution, by: 3}
  duration: {span: until_rest}

mirage-town:
  name: {en: Mirage town, ru: Город-морок}
  description:
    en: Walls, smoke, bells and townsfolk, as far as the eye can see, until the next dawn.
    ru: Стены, дымы, колокола и горожане, насколько хватает глаз, — до ближайшего рассвета.
  school: illusion
  group: utility
  level: 7
  cost: 14
  aim: nobody
  working: check

great-calm:
  name: {en: Great calm, ru: Великое умиротворение}
  description:
    en: A whole crowd forgets what the quarrel was about.
    ru: Целая толпа забывает, из-за чего вышла ссора.
  school: mind
  group: control
  level: 7
  cost: 14
  aim: several
  most_targets: 20
  working: check
  mechanics:
    - kind: power
      when: at_once
      whom: other
      then:
        - {kind: emotion, emotion: {en: Peace, ru: Умиротворение}}
        - {kind: cannot, ban: attack}
        - {kind: tag, tag: {en: charm, ru: очарование}}
      timing: [{kind: until, moment: damaged}, {kind: shake_off, stat: wisdom, modifier: -4}]
  duration: {span: rounds, count: 5}

gills:
  name: {en: Gills, ru: Жабры}
  description:
    en: They open behind the ears. A high collar is advised.
    ru: Открываются за ушами. Рекомендуется высокий воротник.
  school: life-shaping
  group: utility
  level: 1
  cost: 2
  mechanics:
    - kind: words
      text:
        en: Breathes under water
        ru: Дышит под водой
    - {kind: skill, skill: {en: Swimming, ru: Плавание}, by: 4}
  duration: {span: hours, count: 1}

bog-grip:
  name: {en: Bog's grip, ru: Хватка трясины}
  description:
    en: The ground recalls that it was once a marsh.
    ru: Земля вспоминает, что когда-то была болотом.
  school: elements
  group: control
  level: 2
  cost: 4
  aim: several
  most_targets: 4
  mechanics:
    - {kind: stat, stat: dexterity, by: -3}
    - {kind: number, number: to_hit, by: -1}
  duration: {span: rounds, count: 3}

marsh-breath:
  name: {en: Marsh breath, ru: Болотный дух}
  description:
    en: Cast it downwind.
    ru: Колдовать строго по ветру.
  school: life-shaping
  group: battle
  level: 3
  cost: 5
  aim: several
  most_targets: 3
  working: check
  mechanics:
    - {kind: harm, dice: 1d6, damage_type: poison, each_round: true}
    - {kind: tag, tag: {en: poison, ru: яд}}
  duration: {span: rounds, count: 3}

lullaby:
  name: {en: Lullaby, ru: Колыбельная}
  description:
    en: Nobody has ever heard the third verse. The smallest drop off first.
    ru: Третьего куплета ещё никто не слышал. Первыми засыпают самые маленькие.
  school: mind
  group: control
  level: 1
  cost: 4
  aim: several
  most_targets: 4
  mechanics:
    - kind: power
      when: at_once
      whom: other
      unless: [{kind: save, stat: wisdom, modifier: -4}]
      then: [{kind: cannot}, {kind: tag, tag: {en: sleep, ru: сон}}]
      timing: [{kind: until, moment: damaged}]
      limits: [{kind: level_sum, dice: 2d4}]
  duration: {span: rounds, count: 5}

eggshell:
  name: {en: Eggshell, ru: Скорлупка}
  description:
    en: Something thin and unseen cracks, so that you need not.
    ru: Трескается что-то тонкое и невидимое, а не вы.
  school: enchanted-things
  group: utility
  level: 1
  cost: 3
  mechanics:
    - {kind: temp_hp, dice: 1d8, scale: {measure: my_level}}

hush:
  name: {en: Hush, ru: Молчанка}
  description:
    en: The lips go on moving, and the room is much improved.
    ru: Губы по-прежнему шевелятся, а в комнате стало куда приятнее.
  school: illusion
  group: control
  level: 2
  cost: 3
  working: check
  mechanics:
    - kind: power
      when: at_once
      whom: other
      then: [{kind: cannot, ban: cast}]
      timing: [{kind: shake_off, stat: wisdom}]
  duration: {span: rounds, count: 3}

not-today:
  name: {en: Not today, ru: Не сегодня}
  description:
    en: Death is told that nobody is at home. It believes this once.
    ru: Смерти отвечают, что никого нет дома. Один раз она верит.
  school: astral
  group: healing
  level: 5
  cost: 9
  mechanics:
    - kind: power
      when: fall
      then: [{kind: rises, dice: 2d8}]
      limits: [{kind: charges, charges: 1}]
  duration: {span: hours, count: 1}

nettle-shirt:
  name: {en: Nettle shirt, ru: Крапивная рубашка}
  description:
    en: The stings face outwards. Check this before you put it on.
    ru: Жжётся только с лица. Не наденьте наизнанку.
  school: enchanted-things
  group: battle
  level: 1
  cost: 2
  mechanics:
    - {kind: power, when: am_hit, whom: other, then: [{kind: harm, dice: 1d4}]}
  duration: {span: rounds, count: 5}

cobweb:
  name: {en: Cobweb, ru: Тенёта}
  description:
    en: Every spider in the district does a year's work at once.
    ru: Все окрестные пауки разом выполняют годовой урок.
  school: life-shaping
  group: control
  level: 2
  cost: 4
  aim: several
  most_targets: 3
  mechanics:
    - kind: power
      when: at_once
      whom: other
      unless: [{kind: save, stat: dexterity}]
      then: [{kind: cannot, ban: attack}, {kind: number, number: ac, by: -2}]
      timing: [{kind: shake_off, stat: strength}, {kind: until, moment: damaged, damage_type: fire}]
  duration: {span: rounds, count: 5}

grey-helper:
  name: {en: Grey helper, ru: Серый помощник}
  description:
    en: A wolf is borrowed from a tale in which it owes somebody a horse.
    ru: Волка одалживают из сказки, где он задолжал кому-то коня.
  school: astral
  group: battle
  level: 2
  cost: 5
  aim: self
  mechanics:
    - kind: summon
      name: {en: Grey wolf, ru: Серый волк}
      hp: 8
      ac: 12
      mechanics:
        - {kind: natural_attack, name: {en: Teeth, ru: Зубы}, dice: 1d6, bonus: 2}
        - {kind: tag, tag: {en: beast, ru: зверь}}
  duration: {span: rounds, count: 4}

bearskin:
  name: {en: Bearskin, ru: Медвежья шкура}
  description:
    en: One somersault over a stump. Remember which stump.
    ru: Один кувырок через пень. Запомните, через какой.
  school: life-shaping
  group: battle
  level: 4
  cost: 7
  aim: self
  mechanics:
    - kind: form
      name: {en: Bear, ru: Медведь}
      ac: 14
      attacks_per_round: 2
      mechanics:
        - {kind: natural_attack, name: {en: Paw, ru: Лапа}, dice: 1d8, bonus: 3}
        - {kind: tag, tag: {en: beast, ru: зверь}}
        - {kind: cannot, ban: cast}
    - {kind: temp_hp, dice: 2d6}
  duration: {span: rounds, count: 6}

thunder-by-weight:
  name: {en: Thunder by weight, ru: Гром на развес}
  description:
    en: You get exactly as much as you pay for.
    ru: Сколько заплатите, столько и отвесят.
  school: elements
  group: battle
  level: 2
  cost: 1
  working: attack
  mechanics:
    - {kind: harm, dice: 1d4, damage_type: lightning, scale: {measure: mana, times: true}}

leech:
  name: {en: Leech, ru: Пиявка}
  description:
    en: A cold handshake, after which one of you feels much better.
    ru: Холодное рукопожатие, после которого одному из двоих заметно легчает.
  school: life-shaping
  group: battle
  level: 2
  cost: 3
  working: attack
  mechanics:
    - kind: power
      when: at_once
      whom: other
      ifs: [{kind: tagged, tag: {en: living, ru: живое}}]
      then: [{kind: harm, dice: 2d6, damage_type: magic}]
    - {kind: power, when: at_once, then: [{kind: heal, dice: 0, scale: {measure: half_damage}}]}

cockcrow:
  name: {en: Cockcrow, ru: Третьи петухи}
  description:
    en: For one moment it is morning, and some present should have been home by now.
    ru: На один миг наступает утро, а кое-кому из присутствующих давно пора быть дома.
  school: illusion
  group: battle
  level: 3
  cost: 6
  aim: several
  most_targets: 5
  mechanics:
    - kind: power
      when: at_once
      whom: other
      ifs: [{kind: tagged, tag: {en: 'undead, spirit', ru: 'нежить, нечисть'}}]
      then: [{kind: harm, dice: 1d8, damage_type: holy}]
    - kind: power
      when: at_once
      whom: other
      ifs: [{kind: tagged, tag: {en: 'undead, spirit', ru: 'нежить, нечисть'}}, {kind: level, level: 3}]
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: flees}]

banked-ember:
  name: {en: Banked ember, ru: Уголёк за пазухой}
  description:
    en: At first it is rather pleasant.
    ru: Поначалу даже приятно.
  school: elements
  group: battle
  level: 3
  cost: 5
  working: attack
  mechanics:
    - {kind: harm, dice: 1, damage_type: fire}
    - {kind: power, when: runs_out, then: [{kind: harm, dice: 5d6, damage_type: fire}]}
  duration: {span: rounds, count: 2}

own-monument:
  name: {en: Own monument, ru: Сам себе памятник}
  description:
    en: An excellent likeness, and nothing to pay the mason.
    ru: Сходство поразительное, и каменотёсу платить не надо.
  school: elements
  group: control
  level: 6
  cost: 12
  mechanics:
    - kind: power
      when: at_once
      whom: other
      ifs: [{kind: level, level: 2, scale: {measure: my_level}}]
      unless: [{kind: save, stat: constitution, modifier: -2}]
      then:
        - {kind: cannot}
        - {kind: withstands, degree: resists}
        - {kind: tag, tag: {en: stone, ru: камень}}
  duration: {span: days, count: 1}
