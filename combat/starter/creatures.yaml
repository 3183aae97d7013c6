# The bestiary. Each worth is what `combat.rules.danger` measures, and a test holds it near that.
# The undead, the mindless and the greatest have no morale, so they never want to flee.

rat:
  name: {en: Rat, ru: Крыса}
  description:
    en: One is a nuisance. There is never one.
    ru: Одна — пустяк. Но по одной они не ходят.
  hp: 2
  hp_dice: 1d3
  ac: 11
  worth: 30
  morale: 5
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
  attacks:
    - {name: {en: Teeth, ru: Зубы}, damage: 1, bonus: -2}

giant-rat:
  name: {en: Giant rat, ru: Гигантская крыса}
  description:
    en: It ate the cat, and then the miller's dog.
    ru: Съела кота, а потом и собаку мельника.
  hp: 4
  hp_dice: 1d6+1
  ac: 11
  worth: 55
  morale: 6
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
    - kind: power
      name: {en: Cellar fever, ru: Подвальная лихорадка}
      when: hit
      ifs: [{kind: chance, chance: {times: 2, out_of: 6}}]
      whom: other
      unless: [{kind: save, stat: constitution}]
      then: [{kind: stat, stat: constitution, by: -2}, {kind: tag, tag: {en: disease, ru: болезнь}}]
      timing: [{kind: lasts, span: days}]
  attacks:
    - {name: {en: Teeth, ru: Зубы}, damage: 1d2, bonus: 0}

adder:
  name: {en: Adder, ru: Гадюка}
  description:
    en: It was on the warm stone first.
    ru: На тёплом камне она устроилась первой.
  hp: 3
  hp_dice: 1d4+1
  ac: 13
  worth: 80
  morale: 7
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
    - kind: power
      name: {en: Strikes back, ru: Ответный бросок}
      when: am_missed
      then: [{kind: free_attack}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Fangs, ru: Ядовитые зубы}, damage: 1d2, bonus: 2, damage_type: poison, rounds: 3}

wolf:
  name: {en: Wolf, ru: Волк}
  description:
    en: The one you can see is there to be seen.
    ru: Тот, которого вы видите, нарочно стоит на виду.
  hp: 8
  hp_dice: 2d6+1
  ac: 12
  worth: 75
  morale: 7
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
  attacks:
    - {name: {en: Teeth, ru: Зубы}, damage: 1d3, bonus: 1}

pack-leader:
  name: {en: Pack leader, ru: Вожак стаи}
  description:
    en: Grey at the muzzle, and it knows what a bow is.
    ru: Морда седая, и что такое лук, он знает.
  hp: 18
  hp_dice: 4d8
  ac: 13
  worth: 150
  morale: 9
  stats: {dexterity: 14}
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
    - kind: power
      name: {en: Leads the pack, ru: Ведёт стаю}
      whom: allies
      then: [{kind: number, number: to_hit, by: 1}]
  attacks:
    - {name: {en: Teeth, ru: Зубы}, damage: 1d6, bonus: 3}

boar:
  name: {en: Wild boar, ru: Кабан}
  description:
    en: It does not go round things.
    ru: Обходить препятствия он не приучен.
  hp: 15
  hp_dice: 3d8+2
  ac: 12
  worth: 200
  morale: 10
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
    - kind: power
      name: {en: Too cross to fall, ru: Назло охотнику}
      when: fall
      then: [{kind: rises, dice: 1d4}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Tusks, ru: Клыки}, damage: 2d4, bonus: 2}

bear:
  name: {en: Brown bear, ru: Бурый медведь}
  description:
    en: The master of the raspberry patch. Loud singing sometimes helps.
    ru: Хозяин малинника. Иногда помогает громкое пение.
  hp: 31
  hp_dice: 7d8
  ac: 12
  worth: 320
  morale: 9
  attacks_per_round: 2
  stats: {strength: 19, constitution: 16}
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
    - kind: power
      name: {en: Bear hug, ru: Медвежьи объятия}
      when: hit
      ifs: [{kind: nth, nth: 2}]
      whom: other
      then: [{kind: harm, dice: 2d8}]
  attacks:
    - {name: {en: Paw, ru: Лапа}, damage: 1d6, bonus: 3, count: 2}

giant-spider:
  name: {en: Giant spider, ru: Гигантский паук}
  description:
    en: The bundles overhead are wearing boots.
    ru: Из коконов под потолком торчат сапоги.
  hp: 14
  hp_dice: 4d6
  ac: 13
  worth: 120
  morale: 8
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: fire, degree: vulnerable}
    - kind: power
      name: {en: Web, ru: Паутина}
      when: use
      whom: chosen
      unless: [{kind: save, stat: dexterity}]
      then: [{kind: cannot, ban: attack}]
      timing: [{kind: shake_off, stat: strength}]
      limits: [{kind: few_targets, targets: 1}, {kind: comes_back}]
  attacks:
    - name: {en: Bite, ru: Укус}
      damage: 1d4
      bonus: 3
      inflicts:
        name: {en: Spider venom, ru: Паучий яд}
        mechanics: [{kind: stat, stat: dexterity, by: -3}, {kind: tag, tag: {en: poison, ru: яд}}]
        duration: {span: rounds, count: 3}

goblin:
  name: {en: Goblin, ru: Гоблин}
  description:
    en: Brave in a crowd, and good at counting the crowd.
    ru: Храбр в толпе и хорошо умеет её пересчитывать.
  hp: 6
  hp_dice: 2d4+1
  ac: 12
  worth: 75
  morale: 6
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
  attacks:
    - {name: {en: Notched knife, ru: Щербатый нож}, damage: 1d4, bonus: 0}

goblin-shaman:
  name: {en: Goblin shaman, ru: Гоблин-шаман}
  description:
    en: Half of the rattles are for show. Nobody knows which half.
    ru: Половина погремушек — для виду. Какая, не знает никто.
  hp: 10
  hp_dice: 2d8+1
  ac: 11
  worth: 90
  morale: 7
  mana: 10
  spells: [spark, clinging-flame, close-the-cut]
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - kind: power
      name: {en: The real rattle, ru: Та самая погремушка}
      when: use_freely
      whom: chosen
      unless: [{kind: save, stat: wisdom}]
      then:
        - {kind: roll_twice, rolls: attacks, worse: true}
        - {kind: tag, tag: {en: curse, ru: проклятие}}
      timing: [{kind: lasts, dice: 2}]
      limits: [{kind: few_targets, targets: 1}, {kind: uses, per: fight}]
  attacks:
    - {name: {en: Rattle, ru: Погремушка}, damage: 1d3, bonus: 0}

bandit:
  name: {en: Bandit, ru: Разбойник}
  description:
    en: A ploughman until two bad harvests. Runs when the chief falls.
    ru: Пахал землю, пока не случилось два неурожая. Бежит, если пал атаман.
  hp: 9
  hp_dice: 2d8
  ac: 12
  worth: 110
  morale: 7
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
  attacks:
    - {name: {en: Cudgel, ru: Дубина}, damage: 1d6, bonus: 0}

bandit-chief:
  name: {en: Bandit chief, ru: Атаман разбойников}
  description:
    en: Gives every traveller a receipt.
    ru: Каждому проезжему выдаёт расписку.
  hp: 22
  hp_dice: 5d8
  ac: 14
  worth: 190
  morale: 9
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - kind: power
      name: {en: Snuff in the eyes, ru: Табак в глаза}
      when: use_freely
      whom: chosen
      unless: [{kind: save, stat: dexterity}]
      then: [{kind: roll_twice, rolls: attacks, worse: true}]
      timing: [{kind: lasts, dice: 2}]
      limits: [{kind: few_targets, targets: 1}, {kind: uses, per: fight}]
  attacks:
    - {name: {en: Sabre, ru: Сабля}, damage: 1d8, bonus: 3}

guard:
  name: {en: Town guard, ru: Стражник}
  description:
    en: Paid to stand here, and not much.
    ru: Ему платят за то, что он здесь стоит. И платят немного.
  hp: 12
  hp_dice: 2d8+3
  ac: 14
  worth: 160
  morale: 8
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - kind: power
      name: {en: Calls the watch, ru: Караул}
      when: turn_starts
      ifs: [{kind: below_half}]
      then:
        - kind: summon
          name: {en: Night watchman, ru: Ночной сторож}
          hp: 6
          ac: 11
          mechanics:
            - {kind: tag, tag: {en: person, ru: человек}}
            - {kind: natural_attack, name: {en: Clapper, ru: Колотушка}, dice: 1d4, bonus: 0}
      timing: [{kind: lasts, dice: 10}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Halberd, ru: Алебарда}, damage: 1d8, bonus: 1}

orc:
  name: {en: Orc raider, ru: Орк-налётчик}
  description:
    en: Comes with the thaw, and leaves with the cattle.
    ru: Приходит с оттепелью, уходит со стадом.
  hp: 15
  hp_dice: 3d8+2
  ac: 13
  worth: 170
  morale: 8
  stats: {strength: 15}
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - kind: power
      name: {en: Fury, ru: Бешенство}
      ifs: [{kind: below_half}]
      then: [{kind: extra_damage, dice: 2}]
  attacks:
    - {name: {en: Axe, ru: Топор}, damage: 1d8, bonus: 3}

black-knight:
  name: {en: Black knight, ru: Чёрный рыцарь}
  description:
    en: Has kept this bridge for so long that the river has moved.
    ru: Стережёт мост так давно, что река успела сменить русло.
  hp: 45
  hp_dice: 10d8
  ac: 18
  worth: 650
  morale: 11
  attacks_per_round: 2
  stats: {strength: 17}
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - kind: power
      name: {en: The gauntlet, ru: Брошенная перчатка}
      when: use_freely
      whom: chosen
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: taunted}, {kind: number, number: to_hit, by: -2}]
      timing: [{kind: lasts, dice: 3}, {kind: source_falls}]
      limits: [{kind: few_targets, targets: 1}, {kind: uses, per: fight}]
  attacks:
    - {name: {en: Long sword, ru: Длинный меч}, damage: 1d8+2, bonus: 6, count: 2}

warlock:
  name: {en: Warlock, ru: Чернокнижник}
  description:
    en: Borrowed his power, and the day of payment is near.
    ru: Силу взял в долг, и срок уплаты близок.
  hp: 27
  hp_dice: 6d8
  ac: 12
  worth: 950
  morale: 8
  mana: 24
  stats: {intelligence: 17}
  spells: [flying-nail, fear, fan-of-frost, fireball]
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - kind: power
      name: {en: The debt falls due, ru: Час расплаты}
      when: fall
      whom: everyone
      unless: [{kind: save, stat: dexterity, halves: true}]
      then: [{kind: harm, dice: 1d6, damage_type: fire}]
  attacks:
    - {name: {en: Black staff, ru: Чёрный посох}, damage: 1d6, bonus: 2}

skeleton:
  name: {en: Skeleton, ru: Скелет}
  description:
    en: Still follows the last order that it was given.
    ru: До сих пор выполняет последний приказ.
  hp: 7
  hp_dice: 2d6
  ac: 12
  worth: 100
  mechanics:
    - {kind: tag, tag: {en: undead, ru: нежить}}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - {kind: resistance, damage_type: mind, degree: immune}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Pulls itself together, ru: Собирается по косточке}
      when: fall
      ifs:
        - {kind: blow_type, damage_type: holy, negated: true}
        - {kind: chance, chance: {times: 1, out_of: 6}}
      then: [{kind: rises, dice: 1d4}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Rusty sword, ru: Ржавый меч}, damage: 1d6, bonus: 0}

walking-dead:
  name: {en: Walking corpse, ru: Ходячий мертвец}
  description:
    en: Slow, but it has nowhere else to be.
    ru: Медлителен, но спешить ему некуда.
  hp: 18
  hp_dice: 4d8
  ac: 9
  worth: 120
  mechanics:
    - {kind: tag, tag: {en: undead, ru: нежить}}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Dead grip, ru: Мёртвая хватка}
      when: hit
      whom: other
      unless: [{kind: save, stat: strength}]
      then: [{kind: number, number: ac, by: -2}]
      timing: [{kind: shake_off, stat: strength}, {kind: source_falls}]
  stats: {dexterity: 5}
  attacks:
    - {name: {en: Fists, ru: Кулаки}, damage: 1d6, bonus: 1}

ghoul:
  name: {en: Ghoul, ru: Трупоед}
  description:
    en: It prefers its dinner to lie still, and sees to that itself.
    ru: Любит, чтобы обед лежал смирно, и сам об этом заботится.
  hp: 14
  hp_dice: 3d8
  ac: 13
  worth: 150
  mechanics:
    - {kind: tag, tag: {en: undead, ru: нежить}}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Grave numbness, ru: Могильное оцепенение}
      when: hit
      ifs: [{kind: tagged, tag: {en: living, ru: живое}}]
      whom: other
      unless: [{kind: save, stat: constitution}]
      then: [{kind: cannot}, {kind: tag, tag: {en: paralysis, ru: паралич}}]
      timing: [{kind: lasts, dice: 2}]
  attacks:
    - {name: {en: Black nails, ru: Чёрные ногти}, damage: 1d6, bonus: 3}

wight:
  name: {en: Barrow wight, ru: Умертвие}
  description:
    en: Iron killed it once, and will not work twice. Bring silver, or a mage.
    ru: Железо его уже убило, второй раз не выйдет. Берите серебро или мага.
  hp: 18
  hp_dice: 4d8
  ac: 14
  worth: 180
  mechanics:
    - {kind: tag, tag: {en: undead, ru: нежить}}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Past all iron, ru: Железо не берёт}
      ifs: [{kind: blow_tag, tag: {en: 'silver, magic', ru: 'серебро, магия'}, negated: true}]
      then: [{kind: withstands, degree: immune}]
    - kind: power
      name: {en: Stolen years, ru: Отнятые годы}
      when: hit
      ifs: [{kind: tagged, tag: {en: living, ru: живое}}]
      whom: other
      unless: [{kind: save, stat: constitution}]
      then: [{kind: number, number: max_hp, by: -3}, {kind: tag, tag: {en: curse, ru: проклятие}}]
      timing: [{kind: adds_up}]
  attacks:
    - {name: {en: Withering hand, ru: Иссохшая рука}, damage: 1d6, bonus: 4, damage_type: cold}

ghost:
  name: {en: Ghost, ru: Призрак}
  description:
    en: Wants something finished. Asking is cheaper than fighting.
    ru: Хочет, чтобы кто-то закончил его дело. Спросить дешевле, чем драться.
  hp: 18
  hp_dice: 4d8
  ac: 14
  worth: 250
  mechanics:
    - {kind: tag, tag: {en: 'undead, spirit', ru: 'нежить, нечисть'}}
    - {kind: resistance, damage_type: physical, degree: resists}
    - {kind: resistance, damage_type: cold, degree: immune}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Moan, ru: Стон}
      when: use
      whom: foes
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: cannot, ban: attack}, {kind: tag, tag: {en: fear, ru: страх}}]
      timing: [{kind: lasts, dice: 1}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Cold touch, ru: Ледяное касание}, damage: 1d8, bonus: 4, damage_type: cold}

ogre:
  name: {en: Ogre, ru: Людоед}
  description:
    en: Can be talked to, between meals.
    ru: С ним можно поговорить — между обедом и ужином.
  hp: 36
  hp_dice: 8d8
  ac: 12
  worth: 320
  morale: 9
  stats: {strength: 19, dexterity: 8, intelligence: 6}
  mechanics:
    - {kind: tag, tag: {en: giant, ru: великан}}
    - kind: power
      name: {en: Bowled over, ru: Кувырком}
      when: hit
      whom: other
      unless: [{kind: save, stat: strength}]
      then: [{kind: number, number: to_hit, by: -2}, {kind: number, number: ac, by: -2}]
      timing: [{kind: lasts, dice: 1}]
  attacks:
    - {name: {en: Tree trunk, ru: Бревно}, damage: 2d6, bonus: 4}

troll:
  name: {en: Marsh troll, ru: Болотный тролль}
  description:
    en: Its wounds close as you watch. It cannot abide fire or bells.
    ru: Раны затягиваются на глазах. Не выносит огня и колокольного звона.
  hp: 45
  hp_dice: 10d8
  ac: 14
  worth: 460
  morale: 10
  attacks_per_round: 2
  mechanics:
    - {kind: tag, tag: {en: giant, ru: великан}}
    - {kind: resistance, damage_type: fire, degree: vulnerable}
    - kind: power
      name: {en: Wounds close, ru: Раны затягиваются}
      when: turn_starts
      ifs: [{kind: under, effect: {en: Scorched, ru: Ожог}, whose: mine, negated: true}]
      then: [{kind: heal, dice: 3}]
    - kind: power
      name: {en: Scorched, ru: Ожог}
      when: damaged
      ifs: [{kind: blow_type, damage_type: fire}]
      then: [{kind: words, text: {en: Its wounds stay open, ru: Раны не затягиваются}}]
      timing: [{kind: lasts, dice: 1}]
  attacks:
    - {name: {en: Claws, ru: Когти}, damage: 1d6+1, bonus: 5, count: 2}

stone-idol:
  name: {en: Stone idol, ru: Каменный истукан}
  description:
    en: The moss on its feet is freshly torn.
    ru: Мох у него на ступнях недавно содран.
  hp: 54
  hp_dice: 12d8
  ac: 17
  worth: 850
  mechanics:
    - {kind: tag, tag: {en: construct, ru: истукан}}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: mind, degree: immune}
    - {kind: resistance, damage_type: fire, degree: resists}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Solid granite, ru: Цельный гранит}
      ifs: [{kind: blow_type, damage_type: physical}]
      then: [{kind: less_damage, dice: 2}]
  stats: {strength: 20, dexterity: 4}
  attacks:
    - {name: {en: Stone fist, ru: Каменный кулак}, damage: 2d8, bonus: 6}

giant:
  name: {en: Mountain giant, ru: Горный великан}
  description:
    en: Counts sheep by the handful.
    ru: Овец считает горстями.
  hp: 90
  hp_dice: 20d8
  ac: 14
  worth: 1350
  morale: 10
  stats: {strength: 23, dexterity: 8}
  mechanics:
    - {kind: tag, tag: {en: giant, ru: великан}}
    - kind: power
      name: {en: Boulder, ru: Валун}
      when: use
      whom: chosen
      unless: [{kind: save, stat: dexterity, halves: true}]
      then: [{kind: harm, dice: 3d8}]
      limits: [{kind: few_targets, targets: 2}, {kind: comes_back}]
  attacks:
    - {name: {en: Uprooted pine, ru: Сосна с корнем}, damage: 3d8, bonus: 8}

anchutka:
  name: {en: Anchutka, ru: Анчутка}
  description:
    en: A bathhouse imp with no heels. It comes when it hears its name.
    ru: Беспятый банный бесёнок. Является, едва услышит своё имя.
  hp: 5
  hp_dice: 1d8+1
  ac: 14
  worth: 100
  morale: 5
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - {kind: resistance, damage_type: fire, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - kind: power
      name: {en: Coal down the collar, ru: Уголёк за шиворот}
      when: hit
      whom: other
      unless: [{kind: save, stat: dexterity}]
      then: [{kind: harm, dice: 1, damage_type: fire, each_round: true}]
      timing: [{kind: lasts, dice: 2}]
  stats: {dexterity: 17}
  attacks:
    - {name: {en: Live coal, ru: Уголёк}, damage: 1d3, bonus: 1, damage_type: fire}

domovoi:
  name: {en: Domovoi, ru: Домовой}
  description:
    en: The spirit of the house. A saucer of milk makes peace with him.
    ru: Дух дома. Помириться с ним можно за блюдце молока.
  hp: 10
  hp_dice: 3d6
  ac: 15
  worth: 95
  morale: 7
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - kind: power
      name: {en: Vanish behind the stove, ru: Скрыться за печкой}
      when: damaged
      ifs: [{kind: chance, chance: {times: 5, out_of: 6}}]
      then: [{kind: number, number: attacks_on_me, by: -4}]
      timing: [{kind: until, moment: attack}]
  attacks:
    - {name: {en: Flying pot, ru: Летящий горшок}, damage: 1d4, bonus: 2}

kikimora:
  name: {en: Kikimora, ru: Кикимора}
  description:
    en: Tangles yarn, paths and travellers, in that order.
    ru: Путает пряжу, тропы и путников — именно в таком порядке.
  hp: 16
  hp_dice: 4d6+2
  ac: 13
  worth: 150
  morale: 6
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - {kind: resistance, damage_type: water, degree: resists}
    - kind: power
      name: {en: Hide in the reeds, ru: Спрятаться в камышах}
      when: fight_starts
      ifs: [{kind: chance, chance: {times: 4, out_of: 6}}]
      then: [{kind: number, number: attacks_on_me, by: -4}]
      timing: [{kind: lasts, dice: 2}, {kind: until, moment: damaged}]
  attacks:
    - name: {en: Spindle, ru: Веретено}
      damage: 1d6
      bonus: 3
      inflicts:
        name: {en: Tangled, ru: Цепкая пряжа}
        mechanics: [{kind: stat, stat: dexterity, by: -3}]
        duration: {span: rounds, count: 2}

rusalka:
  name: {en: Rusalka, ru: Русалка}
  description:
    en: Sings in the willows in early summer. Carry wormwood.
    ru: В начале лета поёт в ивах. Держите при себе полынь.
  hp: 17
  hp_dice: 5d6
  ac: 13
  worth: 120
  morale: 7
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - {kind: resistance, damage_type: water, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - kind: power
      name: {en: Song in the willows, ru: Песня в ивах}
      when: use
      whom: chosen
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: cannot}, {kind: tag, tag: {en: charm, ru: очарование}}]
      timing: [{kind: lasts, dice: 2}, {kind: until, moment: damaged}]
      limits: [{kind: few_targets, targets: 1}, {kind: uses, per: fight}]
  attacks:
    - name: {en: Cold embrace, ru: Холодные объятия}
      damage: 1d6
      bonus: 4
      damage_type: water
      inflicts:
        name: {en: Beguiled, ru: Морок}
        mechanics: [{kind: number, number: to_hit, by: -2}, {kind: tag, tag: {en: charm, ru: очарование}}]
        duration: {span: rounds, count: 2}

vodyanoy:
  name: {en: Old man of the millpond, ru: Хозяин омута}
  description:
    en: The vodyanoy who breaks the dam when the miller forgets his due.
    ru: "Старый водяной: рвёт плотину, если мельник забыл о подношении."
  hp: 45
  hp_dice: 10d8
  ac: 14
  worth: 500
  morale: 9
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - {kind: resistance, damage_type: water, degree: immune}
    - {kind: resistance, damage_type: cold, degree: resists}
    - {kind: resistance, damage_type: lightning, degree: vulnerable}
    - kind: power
      name: {en: Calls his steed, ru: Кличет скакуна}
      when: use_freely
      ifs: [{kind: below_half}]
      then:
        - kind: summon
          name: {en: Old catfish, ru: Старый сом}
          hp: 10
          ac: 11
          mechanics:
            - {kind: tag, tag: {en: beast, ru: зверь}}
            - {kind: natural_attack, name: {en: Tail, ru: Хвост}, dice: 1d6, bonus: 2}
      timing: [{kind: lasts, dice: 5}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Drag under, ru: Утянуть на дно}, damage: 1d6+1, bonus: 5, damage_type: water, rounds: 2}

leshy:
  name: {en: Leshy, ru: Леший}
  description:
    en: As tall as the pines or as low as the grass. Wear your coat inside out.
    ru: То выше сосен, то ниже травы. Выверните одежду наизнанку.
  hp: 54
  hp_dice: 12d8
  ac: 15
  worth: 650
  morale: 9
  attacks_per_round: 2
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - {kind: resistance, damage_type: fire, degree: vulnerable}
    - kind: power
      name: {en: Lead astray, ru: Сбить с пути}
      when: use_freely
      ifs: [{kind: chance, chance: {times: 4, out_of: 6}}]
      whom: foes
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: roll_twice, rolls: attacks, worse: true}]
      timing: [{kind: lasts, dice: 2}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Bough, ru: Сук}, damage: 1d8+1, bonus: 6, count: 2}

upyr:
  name: {en: Upyr, ru: Упырь}
  description:
    en: Too ruddy for someone buried last spring.
    ru: Слишком румян для того, кого похоронили прошлой весной.
  hp: 27
  hp_dice: 6d8
  ac: 14
  worth: 270
  mechanics:
    - {kind: tag, tag: {en: undead, ru: нежить}}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Drinks blood, ru: Пьёт кровь}
      when: hit
      ifs: [{kind: tagged, tag: {en: living, ru: живое}}]
      then: [{kind: heal, dice: 0, scale: {measure: half_damage}}]
  attacks:
    - {name: {en: Iron teeth, ru: Железные зубы}, damage: 1d8+1, bonus: 5}

volkolak:
  name: {en: Volkolak, ru: Волколак}
  description:
    en: "A neighbour by day. Somewhere a knife stands in a stump: pull it out."
    ru: "Днём — сосед. Где-то в пень воткнут нож: выньте его."
  hp: 36
  hp_dice: 8d8
  ac: 14
  worth: 380
  morale: 10
  attacks_per_round: 2
  mechanics:
    - {kind: tag, tag: {en: beast, ru: зверь}}
    - {kind: resistance, damage_type: holy, degree: vulnerable}
    - kind: power
      name: {en: Charmed hide, ru: Заговорённая шкура}
      ifs: [{kind: blow_tag, tag: {en: 'silver, magic', ru: 'серебро, магия'}, negated: true}]
      then: [{kind: withstands, degree: resists}]
  stats: {dexterity: 15}
  attacks:
    - {name: {en: Claws, ru: Когти}, damage: 1d6, bonus: 5}
    - {name: {en: Teeth, ru: Зубы}, damage: 1d8, bonus: 5}

poludnitsa:
  name: {en: Lady Midday, ru: Полудница}
  description:
    en: Walks the rye at noon with a sickle. Talk of flax until the hour is out.
    ru: В полдень ходит по ржи с серпом. Говорите с ней про лён, пока час не выйдет.
  hp: 31
  hp_dice: 7d8
  ac: 15
  worth: 350
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - {kind: resistance, damage_type: fire, degree: immune}
    - {kind: resistance, damage_type: cold, degree: vulnerable}
    - kind: power
      name: {en: Her own hour, ru: Её час}
      ifs: [{kind: circumstance, circumstance: {en: in sunlight, ru: на солнце}}]
      then: [{kind: extra_damage, dice: 1d6}]
  attacks:
    - name: {en: Sickle, ru: Серп}
      damage: 2d6
      bonus: 6
      inflicts:
        name: {en: Sunstroke, ru: Солнечный удар}
        mechanics: [{kind: number, number: to_hit, by: -2}]
        duration: {span: rounds, count: 2}

likho:
  name: {en: One-eyed Likho, ru: Лихо Одноглазое}
  description:
    en: Bad luck in person. Do not wake it while it is quiet.
    ru: Сама беда во плоти. Не будите, пока тихо.
  hp: 72
  hp_dice: 16d8
  ac: 13
  worth: 650
  mechanics:
    - {kind: tag, tag: {en: spirit, ru: нечисть}}
    - {kind: resistance, damage_type: mind, degree: resists}
    - kind: power
      name: {en: Nothing goes right, ru: Всё из рук валится}
      whom: foes
      then: [{kind: roll_twice, rolls: checks, worse: true}]
  attacks:
    - name: {en: Bony hand, ru: Костлявая рука}
      damage: 2d8
      bonus: 7
      inflicts:
        name: {en: Ill luck, ru: Невезение}
        mechanics: [{kind: stat, stat: wisdom, by: -6}, {kind: number, number: to_hit, by: -2}, {kind: tag, tag: {en: curse, ru: проклятие}}]
        duration: {span: rounds, count: 3}

nightingale:
  name: {en: Nightingale the Robber, ru: Соловей-разбойник}
  description:
    en: Nests on nine oaks. His whistle lays the forest flat.
    ru: Сидит на девяти дубах. От его свиста лес клонится к земле.
  hp: 63
  hp_dice: 14d8
  ac: 15
  worth: 950
  morale: 8
  stats: {dexterity: 15}
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - kind: power
      name: {en: Ringing ears, ru: Звон в ушах}
      when: hit
      ifs: [{kind: chance, chance: {times: 2, out_of: 6}}]
      whom: other
      then: [{kind: cannot, ban: cast}]
      timing: [{kind: lasts, dice: 1}]
  attacks:
    - name: {en: Whistle, ru: Свист}
      damage: 2d6
      bonus: 6
      damage_type: physical
      area: true
      save: constitution

baba-yaga:
  name: {en: Baba Yaga, ru: Баба-яга}
  description:
    en: Ask for a bath and supper before she asks your business.
    ru: Сперва потребуйте баню и ужин, а уж потом пусть расспрашивает.
  hp: 72
  hp_dice: 16d8
  ac: 16
  worth: 1350
  morale: 9
  attacks_per_round: 2
  mana: 36
  stats: {intelligence: 19, wisdom: 18}
  spells: [slowing, muddle, nightmare, lightning-spear, hailstorm]
  mechanics:
    - {kind: tag, tag: {en: person, ru: человек}}
    - {kind: resistance, damage_type: mind, degree: immune}
    - kind: power
      name: {en: Up in the mortar, ru: Взлететь в ступе}
      when: use_freely
      ifs: [{kind: below_half}, {kind: chance, chance: {times: 5, out_of: 6}}]
      then: [{kind: roll_twice, rolls: attacks_on_me, worse: true}]
      timing: [{kind: lasts, dice: 2}]
      limits: [{kind: uses, per: fight}]
  attacks:
    - {name: {en: Iron pestle, ru: Железный пест}, damage: 1d10, bonus: 7, count: 2}

koschei:
  name: {en: Koschei the Deathless, ru: Кощей Бессмертный}
  description:
    en: He falls, but he will be back until someone breaks the needle.
    ru: Пасть он может, но будет возвращаться, пока не сломают иглу.
  hp: 99
  hp_dice: 22d8
  ac: 18
  worth: 3000
  attacks_per_round: 2
  mana: 30
  stats: {intelligence: 18}
  spells: [fear, nightmare, hailstorm]
  mechanics:
    - {kind: tag, tag: {en: undead, ru: нежить}}
    - {kind: resistance, damage_type: cold, degree: immune}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: immune_to, tag: {en: 'sleep, fear, charm', ru: 'сон, страх, очарование'}}
    - kind: power
      name: {en: Deathless, ru: Бессмертный}
      when: fall
      ifs:
        - kind: circumstance
          circumstance: {en: the needle is broken, ru: игла сломана}
          negated: true
      then: [{kind: rises, dice: 25}]
      limits: [{kind: uses, per: fight}]
    - kind: power
      name: {en: Old bones knit, ru: Кости срастаются}
      when: turn_starts
      then: [{kind: heal, dice: 4}]
  attacks:
    - {name: {en: Cold sword, ru: Студёный меч}, damage: 2d6+2, bonus: 9, count: 2}

wyvern:
  name: {en: Wyvern, ru: Виверна}
  description:
    en: A dragon's poor relation. Watch the tail.
    ru: Бедная родственница дракона. Следите за хвостом.
  hp: 45
  hp_dice: 10d8
  ac: 15
  worth: 420
  morale: 9
  attacks_per_round: 2
  mechanics:
    - {kind: tag, tag: {en: dragon, ru: дракон}}
    - kind: power
      name: {en: Numbing venom, ru: Цепенящий яд}
      when: hit
      ifs: [{kind: made_with, weapon: {en: Sting, ru: Жало}}]
      whom: other
      unless: [{kind: save, stat: constitution}]
      then: [{kind: cannot}, {kind: tag, tag: {en: 'poison, paralysis', ru: 'яд, паралич'}}]
      timing: [{kind: lasts, dice: 1}]
  attacks:
    - {name: {en: Jaws, ru: Пасть}, damage: 1d8, bonus: 4}
    - {name: {en: Sting, ru: Жало}, damage: 1d4, bonus: 3, damage_type: poison, rounds: 2}

young-dragon:
  name: {en: Young dragon, ru: Молодой дракон}
  description:
    en: Its hoard is still mostly copper, and it is touchy about that.
    ru: В его кладе пока одна медь, и это больное место.
  hp: 72
  hp_dice: 16d8
  ac: 17
  worth: 1550
  morale: 9
  attacks_per_round: 3
  mechanics:
    - {kind: tag, tag: {en: dragon, ru: дракон}}
    - {kind: resistance, damage_type: fire, degree: immune}
    - kind: power
      name: {en: Breath, ru: Дыхание}
      when: use
      whom: chosen
      unless: [{kind: save, stat: dexterity, halves: true}]
      then: [{kind: harm, dice: 3d6, damage_type: fire}]
      limits: [{kind: comes_back}]
  attacks:
    - {name: {en: Claws, ru: Когти}, damage: 1d6+1, bonus: 7, count: 2}
    - {name: {en: Jaws, ru: Пасть}, damage: 1d8, bonus: 7}

zmey-gorynych:
  name: {en: Zmey Gorynych, ru: Змей Горыныч}
  description:
    en: Three heads, which agree on nothing but dinner.
    ru: Три головы, и согласие у них только насчёт обеда.
  hp: 126
  hp_dice: 28d8
  ac: 17
  worth: 4500
  attacks_per_round: 3
  mechanics:
    - {kind: tag, tag: {en: dragon, ru: дракон}}
    - {kind: resistance, damage_type: fire, degree: immune}
    - {kind: resistance, damage_type: water, degree: vulnerable}
    - kind: power
      name: {en: A head grows back, ru: Голова отрастает}
      when: turn_starts
      ifs: [{kind: below_half}]
      then: [{kind: heal, dice: 3d6}]
      limits: [{kind: uses, times: 3, per: fight}]
  attacks:
    - {name: {en: Jaws, ru: Пасть}, damage: 2d6, bonus: 9, count: 2}
    - name: {en: Breath, ru: Дыхание}
      damage: 3d6
      bonus: 8
      damage_type: fire
      area: true
      save: dexterity

dragon:
  name: {en: Old dragon, ru: Старый дракон}
  description:
    en: Knows every coin by its face. Bring a gift, or an army.
    ru: Каждую монету знает в лицо. Приходите с подарком или с войском.
  hp: 162
  hp_dice: 36d8
  ac: 19
  worth: 6300
  attacks_per_round: 3
  mechanics:
    - {kind: tag, tag: {en: dragon, ru: дракон}}
    - {kind: resistance, damage_type: fire, degree: immune}
    - {kind: resistance, damage_type: mind, degree: resists}
    - kind: power
      name: {en: Breath, ru: Дыхание}
      when: use
      whom: chosen
      unless: [{kind: save, stat: dexterity, halves: true}]
      then: [{kind: harm, dice: 8d6, damage_type: fire}]
      limits: [{kind: comes_back}]
    - kind: power
      name: {en: Dread, ru: Трепет}
      when: fight_starts
      whom: foes
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: number, number: to_hit, by: -2}, {kind: tag, tag: {en: fear, ru: страх}}]
      timing: [{kind: shake_off, stat: wisdom}]
  stats: {strength: 24, intelligence: 17}
  attacks:
    - {name: {en: Claws, ru: Когти}, damage: 2d6+2, bonus: 11, count: 2}
    - {name: {en: Jaws, ru: Пасть}, damage: 3d8, bonus: 11}
