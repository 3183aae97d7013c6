# Things. AC is ascending: the whole AC for body armour, a bonus for a shield.

dagger:
  name: {en: Dagger, ru: Кинжал}
  description:
    en: Also cuts bread.
    ru: Заодно режет хлеб.
  kind: weapon
  price: 4
  damage: 1d4
  skill: {en: Dagger, ru: Кинжал}

short-sword:
  name: {en: Short sword, ru: Короткий меч}
  description:
    en: Fits under a cloak and into a corridor.
    ru: Помещается и под плащом, и в коридоре.
  kind: weapon
  price: 12
  damage: 1d6
  skill: {en: Sword, ru: Меч}

sword:
  name: {en: Sword, ru: Меч}
  description:
    en: Plain, straight and honest.
    ru: Простой, прямой и честный.
  kind: weapon
  price: 25
  damage: 1d8
  skill: {en: Sword, ru: Меч}

two-handed-sword:
  name: {en: Two-handed sword, ru: Двуручный меч}
  description:
    en: Ask your friends to stand back.
    ru: Попросите друзей отойти.
  kind: weapon
  price: 60
  damage: 1d12
  skill: {en: Sword, ru: Меч}
  mechanics:
    - {kind: number, number: ac, by: -1}

hatchet:
  name: {en: Hatchet, ru: Топорик}
  description:
    en: The most useful thing in any camp.
    ru: Самая нужная вещь на привале.
  kind: weapon
  price: 6
  damage: 1d6
  skill: {en: Axe, ru: Топор}

battle-axe:
  name: {en: Battle axe, ru: Боевой топор}
  description:
    en: Has never touched a tree.
    ru: Ни разу не касался дерева.
  kind: weapon
  price: 22
  damage: 1d8
  skill: {en: Axe, ru: Топор}

club:
  name: {en: Club, ru: Дубина}
  description:
    en: Grows on trees.
    ru: Растёт на деревьях.
  kind: weapon
  price: 1
  damage: 1d4
  skill: {en: Mace, ru: Булава}

mace:
  name: {en: Mace, ru: Булава}
  description:
    en: Needs no sharpening.
    ru: Точить не нужно.
  kind: weapon
  price: 12
  damage: 1d6
  skill: {en: Mace, ru: Булава}

war-hammer:
  name: {en: War hammer, ru: Боевой молот}
  description:
    en: Treats every problem alike.
    ru: Ко всем трудностям подходит одинаково.
  kind: weapon
  price: 24
  damage: 2d4
  skill: {en: Mace, ru: Булава}

spear:
  name: {en: Spear, ru: Копьё}
  description:
    en: Also tests the depth of bogs.
    ru: Им же меряют глубину болота.
  kind: weapon
  price: 6
  damage: 1d6
  skill: {en: Spear, ru: Копьё}

staff:
  name: {en: Staff, ru: Посох}
  description:
    en: No guard would part a traveller from it.
    ru: Ни один стражник не отнимет его у путника.
  kind: weapon
  price: 2
  damage: 1d4
  skill: {en: Staff, ru: Посох}

bow:
  name: {en: Bow, ru: Лук}
  description:
    en: With a quiver of goose-feathered arrows.
    ru: С колчаном стрел с гусиным оперением.
  kind: weapon
  price: 20
  damage: 1d6
  skill: {en: Bow, ru: Лук}

longbow:
  name: {en: Longbow, ru: Длинный лук}
  description:
    en: Six feet of yew.
    ru: Тисовый, в человеческий рост.
  kind: weapon
  price: 45
  damage: 1d8
  skill: {en: Bow, ru: Лук}

crossbow:
  name: {en: Crossbow, ru: Арбалет}
  description:
    en: The spring does the work, so strength does not count.
    ru: Работает тетива, так что сила стрелка не важна.
  kind: weapon
  price: 40
  damage: 1d8
  skill: {en: Crossbow, ru: Арбалет}
  ignores_strength: true

sling:
  name: {en: Sling, ru: Праща}
  description:
    en: Passes for a belt.
    ru: Сойдёт за поясок.
  kind: weapon
  price: 1
  damage: 1d4
  skill: {en: Sling, ru: Праща}

throwing-knives:
  name: {en: Throwing knives, ru: Метательные ножи}
  description:
    en: Half a dozen. Collect them afterwards.
    ru: Полдюжины. Не забудьте потом собрать.
  kind: weapon
  price: 10
  damage: 1d4
  skill: {en: Knife throwing, ru: Метание ножей}

whip:
  name: {en: Whip, ru: Кнут}
  description:
    en: Louder than it is deadly.
    ru: Шуму больше, чем вреда.
  kind: weapon
  price: 4
  damage: 1d3
  skill: {en: Whip, ru: Кнут}

fire-pots:
  name: {en: Fire pots, ru: Горшки с огнём}
  description:
    en: A basket of pitch pots for the sling. What they hit burns for three rounds.
    ru: Корзина горшочков со смолой для пращи. Цель горит три раунда.
  kind: weapon
  price: 90
  damage: 1d4
  skill: {en: Sling, ru: Праща}
  damage_type: fire
  rounds: 3
  ignores_strength: true

frost-blade:
  name: {en: Frost blade, ru: Морозный клинок}
  description:
    en: Keeps the milk fresh between battles.
    ru: Между битвами не даёт скиснуть молоку.
  kind: weapon
  price: 600
  damage: 1d8+1
  skill: {en: Sword, ru: Меч}
  damage_type: cold
  mechanics:
    - {kind: number, number: to_hit, by: 1}
    - {kind: tag, tag: {en: magic, ru: магия}}

quilted-jacket:
  name: {en: Quilted jacket, ru: Стёганка}
  description:
    en: Armour by day, a mattress by night.
    ru: Днём доспех, ночью тюфяк.
  kind: armour
  price: 8
  ac: 11

leather-armour:
  name: {en: Leather armour, ru: Кожаный доспех}
  description:
    en: Light, quiet and smelling of goose fat.
    ru: Лёгкий, тихий, пахнет гусиным жиром.
  kind: armour
  price: 20
  ac: 12

studded-leather:
  name: {en: Studded leather, ru: Клёпаный доспех}
  description:
    en: Leather that has had second thoughts.
    ru: Та же кожа, но с железными доводами.
  kind: armour
  price: 40
  ac: 13

chain-mail:
  name: {en: Chain mail, ru: Кольчуга}
  description:
    en: Twenty thousand rings, and each of them jingles.
    ru: Двадцать тысяч колец, и каждое звенит.
  kind: armour
  price: 60
  ac: 14
  mechanics:
    - {kind: skill, skill: {en: Stealth, ru: Скрытность}, by: -2}

scale-armour:
  name: {en: Scale armour, ru: Чешуйчатый доспех}
  description:
    en: You look like a fish and swim like an anvil.
    ru: Вид как у рыбы, плавучесть как у наковальни.
  kind: armour
  price: 150
  ac: 15
  mechanics:
    - {kind: skill, skill: {en: Stealth, ru: Скрытность}, by: -2}
    - {kind: skill, skill: {en: Swimming, ru: Плавание}, by: -3}

plate-armour:
  name: {en: Plate armour, ru: Латы}
  description:
    en: A small castle for one.
    ru: Небольшая крепость на одного.
  kind: armour
  price: 500
  ac: 17
  mechanics:
    - {kind: skill, skill: {en: Stealth, ru: Скрытность}, by: -5}
    - {kind: skill, skill: {en: Swimming, ru: Плавание}, by: -5}

shield:
  name: {en: Shield, ru: Щит}
  description:
    en: Limewood with an iron rim. A sledge in winter.
    ru: Липовый, с железной оковкой. Зимой заменяет санки.
  kind: shield
  price: 10
  ac: 1

tower-shield:
  name: {en: Tower shield, ru: Ростовой щит}
  description:
    en: Once a door. Hard to see round.
    ru: Когда-то был дверью. Выглядывать из-за него неудобно.
  kind: shield
  price: 45
  ac: 2
  mechanics:
    - {kind: number, number: to_hit, by: -1}

amulet-of-dexterity:
  name: {en: Amulet of dexterity, ru: Амулет ловкости}
  description:
    en: A cat’s whisker in amber.
    ru: Кошачий ус в янтаре.
  price: 300
  mechanics:
    - {kind: stat, stat: dexterity, by: 3}

bear-belt:
  name: {en: Bear belt, ru: Медвежий пояс}
  description:
    en: Brings strength, and a longing for honey.
    ru: Даёт силу и тягу к мёду.
  price: 300
  mechanics:
    - {kind: stat, stat: strength, by: 3}

lucky-horseshoe:
  name: {en: Lucky horseshoe, ru: Счастливая подкова}
  description:
    en: Works whether or not you believe in it.
    ru: Помогает даже тем, кто в неё не верит.
  price: 120
  mechanics:
    - {kind: stat, stat: wisdom, by: 1}

ring-of-warding:
  name: {en: Ring of warding, ru: Кольцо-оберег}
  description:
    en: Blows slide a finger’s width aside.
    ru: Удары уходят на палец в сторону.
  price: 250
  mechanics:
    - {kind: number, number: ac, by: 1}

moonstone:
  name: {en: Moonstone, ru: Лунный камень}
  description:
    en: Holds a little magic for later.
    ru: Хранит немного магии про запас.
  price: 200
  mechanics:
    - {kind: number, number: max_mana, by: 3}

salamander-cloak:
  name: {en: Salamander cloak, ru: Плащ саламандры}
  description:
    en: To wash it, put it in the stove.
    ru: Стирать в печи.
  price: 350
  mechanics:
    - {kind: resistance, damage_type: fire, degree: resists}

soft-boots:
  name: {en: Soft boots, ru: Мягкие сапоги}
  description:
    en: Even the cat does not look up.
    ru: Даже кошка ухом не поведёт.
  price: 25
  mechanics:
    - {kind: skill, skill: {en: Stealth, ru: Скрытность}, by: 2}

healing-potion:
  name: {en: Healing potion, ru: Зелье лечения}
  description:
    en: Tastes of plantain and regret.
    ru: На вкус — подорожник с раскаянием.
  price: 25
  consumable: true
  mechanics:
    - {kind: heal, dice: 2d4}

bandages:
  name: {en: Bandages, ru: Бинты}
  description:
    en: Boiled linen. Better than a sleeve.
    ru: Прокипячённое полотно. Всё лучше, чем рукав.
  price: 5
  consumable: true
  mechanics:
    - {kind: heal, dice: 1d2}

troll-broth:
  name: {en: Troll broth, ru: Троллий отвар}
  description:
    en: Wounds close as you watch. Do not ask for the recipe.
    ru: Раны затягиваются на глазах. Рецепт лучше не спрашивать.
  price: 60
  consumable: true
  duration: {span: rounds, count: 5}
  mechanics:
    - {kind: heal, dice: 1d3, each_round: true}

potion-of-strength:
  name: {en: Potion of strength, ru: Зелье силы}
  description:
    en: Open doors gently for an hour.
    ru: Ближайший час открывайте двери осторожно.
  price: 50
  consumable: true
  duration: {span: hours, count: 1}
  mechanics:
    - {kind: stat, stat: strength, by: 6}

potion-of-haste:
  name: {en: Potion of haste, ru: Зелье скорости}
  description:
    en: Everyone else becomes very dull.
    ru: Все вокруг становятся ужасными копушами.
  price: 80
  consumable: true
  duration: {span: rounds, count: 3}
  mechanics:
    - {kind: extra_attacks, count: 1}

antidote:
  name: {en: Antidote, ru: Противоядие}
  description:
    en: Tastes worse than most poisons.
    ru: На вкус хуже большинства ядов.
  price: 20
  consumable: true
  duration: {span: hours, count: 1}
  mechanics:
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: cure, effect: {en: poison, ru: яд}}

draught-of-courage:
  name: {en: Draught of courage, ru: Настойка храбрости}
  description:
    en: Mostly horseradish.
    ru: В основном хрен.
  price: 15
  consumable: true
  duration: {span: minutes, count: 10}
  mechanics:
    - {kind: emotion, emotion: {en: Courage, ru: Отвага}}
    - {kind: number, number: to_hit, by: 1}
    - {kind: immune_to, tag: {en: fear, ru: страх}}
    - {kind: cure, effect: {en: fear, ru: страх}}

scroll-of-stone-skin:
  name: {en: Scroll of stone skin, ru: Свиток каменной кожи}
  description:
    en: Read aloud, then try not to swim.
    ru: Прочесть вслух и держаться подальше от воды.
  price: 70
  consumable: true
  duration: {span: rounds, count: 5}
  mechanics:
    - {kind: number, number: ac, by: 3}

rope:
  name: {en: Rope, ru: Верёвка}
  description:
    en: Fifty feet. You will need fifty-five.
    ru: Двадцать шагов. Понадобится двадцать два.
  price: 2

grappling-hook:
  name: {en: Grappling hook, ru: Крюк-кошка}
  description:
    en: Catches on the third throw.
    ru: Цепляется с третьего броска.
  price: 4

torch:
  name: {en: Torch, ru: Факел}
  description:
    en: An hour of light and smoke.
    ru: Час света и копоти.
  price: 1
  consumable: true
  duration: {span: hours, count: 1}
  mechanics:
    - {kind: tag, tag: light source}

lantern:
  name: {en: Lantern, ru: Фонарь}
  description:
    en: With a shutter, for when you would rather not be seen.
    ru: Со шторкой — на случай, если лучше остаться в тени.
  price: 8

lamp-oil:
  name: {en: Lamp oil, ru: Масло для фонаря}
  description:
    en: One filling of a lantern. Smells of fish.
    ru: На одну заправку. Пахнет рыбой.
  price: 2
  consumable: true
  duration: {span: hours, count: 4}
  mechanics:
    - {kind: tag, tag: light source}

tinderbox:
  name: {en: Tinderbox, ru: Огниво}
  description:
    en: No dogs come when you strike it.
    ru: Собаки на него не прибегают.
  price: 1

travel-food:
  name: {en: Travel food, ru: Дорожные припасы}
  description:
    en: Rusks, bacon and an onion.
    ru: Сухари, сало и луковица.
  price: 3

bedroll:
  name: {en: Bedroll, ru: Походное одеяло}
  description:
    en: Comes with its own burrs.
    ru: Репьи прилагаются.
  price: 2

lockpicks:
  name: {en: Lockpicks, ru: Отмычки}
  description:
    en: Say that they are for cleaning your pipe.
    ru: Если спросят — это чтобы трубку чистить.
  price: 15

herb-bag:
  name: {en: Herb bag, ru: Сумка травника}
  description:
    en: Forty bundles, thirty of them labelled.
    ru: Сорок пучков, тридцать из них подписаны.
  price: 10

quill-and-ink:
  name: {en: Quill and ink, ru: Перо и чернила}
  description:
    en: For maps, spells and last wills.
    ru: Для карт, заклинаний и завещаний.
  price: 5

lute:
  name: {en: Lute, ru: Лютня}
  description:
    en: Half its life is spent being tuned.
    ru: Полжизни её настраивают.
  price: 25

fishing-rod:
  name: {en: Fishing rod, ru: Удочка}
  description:
    en: The big one got away.
    ru: Самая крупная сорвалась.
  price: 2

merchants-scales:
  name: {en: Merchant’s scales, ru: Купеческие весы}
  description:
    en: With two sets of weights.
    ru: С двумя наборами гирек.
  price: 12

silver-dagger:
  name: {en: Silver dagger, ru: Серебряный кинжал}
  description:
    en: Formerly six of somebody’s spoons.
    ru: В прошлом — полдюжины чьих-то ложек.
  kind: weapon
  price: 40
  damage: 1d4
  skill: {en: Dagger, ru: Кинжал}
  mechanics:
    - {kind: tag, tag: {en: silver, ru: серебро}}

aspen-spear:
  name: {en: Aspen spear, ru: Осиновое копьё}
  description:
    en: A stake for those who prefer to keep their distance.
    ru: Тот же кол, но для тех, кто не любит подходить близко.
  kind: weapon
  price: 250
  damage: 1d6
  skill: {en: Spear, ru: Копьё}
  mechanics:
    - {kind: tag, tag: {en: magic, ru: магия}}
    - kind: power
      ifs: [{kind: tagged, tag: {en: 'undead, spirit', ru: 'нежить, нечисть'}}]
      then: [{kind: number, number: to_hit, by: 2}, {kind: extra_damage, dice: 1d6}]

thirsty-blade:
  name: {en: Thirsty blade, ru: Жадный клинок}
  description:
    en: Never needs wiping, and always shares.
    ru: Вытирать его не приходится, и он всегда делится.
  kind: weapon
  price: 900
  damage: 1d8
  skill: {en: Sword, ru: Меч}
  mechanics:
    - {kind: tag, tag: {en: magic, ru: магия}}
    - kind: power
      when: hit
      ifs: [{kind: tagged, tag: {en: living, ru: живое}}]
      then: [{kind: heal, dice: 0, scale: {measure: half_damage}}]
      limits: [{kind: uses, times: 3, per: rest}]

thunder-hammer:
  name: {en: Thunder hammer, ru: Громовой молот}
  description:
    en: Now and then the sky joins in.
    ru: Время от времени к удару присоединяется небо.
  kind: weapon
  price: 550
  damage: 2d4
  skill: {en: Mace, ru: Булава}
  mechanics:
    - {kind: tag, tag: {en: magic, ru: магия}}
    - kind: power
      when: natural_20
      whom: other
      then: [{kind: harm, dice: 2d6, damage_type: lightning}, {kind: cannot}]
      timing: [{kind: lasts, dice: 1}]

adders-tooth:
  name: {en: Adder’s tooth, ru: Гадючий зуб}
  description:
    en: This one does not also cut bread.
    ru: А вот этим хлеб резать не надо.
  kind: weapon
  price: 300
  damage: 1d4
  skill: {en: Dagger, ru: Кинжал}
  mechanics:
    - kind: power
      when: hit
      whom: other
      unless: [{kind: save, stat: constitution}]
      then:
        - {kind: harm, dice: 1d3, damage_type: poison, each_round: true}
        - {kind: tag, tag: {en: poison, ru: яд}}
      timing: [{kind: lasts, dice: 3}]

tally-axe:
  name: {en: Tally axe, ru: Топор с зарубками}
  description:
    en: It keeps its own accounts, on the handle.
    ru: Счёт он ведёт сам, прямо на топорище.
  kind: weapon
  price: 600
  damage: 1d8
  skill: {en: Axe, ru: Топор}
  mechanics:
    - {kind: tag, tag: {en: magic, ru: магия}}
    - kind: power
      name: {en: Another notch, ru: Ещё зарубка}
      when: fell
      then: [{kind: counter, counter: {en: notches, ru: зарубки}, most: 3}]
    - kind: power
      name: {en: Settle up, ru: Расчёт}
      when: hit
      then: [{kind: extra_damage, dice: 1d8}]
      limits: [{kind: counter_cost, counter: {en: notches, ru: зарубки}}, {kind: ticked}]

eager-cudgel:
  name: {en: Eager cudgel, ru: Дубинка-самобойка}
  description:
    en: If you miss, it has a go by itself. Keep it in the sack.
    ru: Если вы промахнулись, она пробует сама. Хранить в суме.
  kind: weapon
  price: 450
  damage: 1d6
  skill: {en: Mace, ru: Булава}
  mechanics:
    - {kind: tag, tag: {en: magic, ru: магия}}
    - kind: power
      when: miss
      then: [{kind: free_attack}]
      limits: [{kind: uses, times: 2, per: fight}]

bargain-sabre:
  name: {en: Bargain sabre, ru: Сабля по случаю}
  description:
    en: A splendid blade. The seller did not wait for the money to be counted.
    ru: Отличный клинок. Продавец даже денег не пересчитал.
  kind: weapon
  price: 30
  damage: 1d8
  skill: {en: Sword, ru: Меч}
  mechanics:
    - {kind: tag, tag: {en: magic, ru: магия}}
    - {kind: number, number: to_hit, by: 1}
    - kind: power
      secret: true
      when: miss
      ifs: [{kind: chance, chance: {times: 2, out_of: 6}}]
      then: [{kind: harm, dice: 1d4}, {kind: tag, tag: {en: curse, ru: проклятие}}]

hedgehog-coat:
  name: {en: Hedgehog coat, ru: Ежовый тулуп}
  description:
    en: Comes with the mittens. Nobody will hug you.
    ru: Рукавицы прилагаются. Обнимать вас никто не станет.
  kind: armour
  price: 400
  ac: 12
  mechanics:
    - {kind: power, when: am_hit, whom: other, then: [{kind: harm, dice: 1d3}]}

watchful-shield:
  name: {en: Watchful shield, ru: Бдительный щит}
  description:
    en: Once a fight, the eye painted on it sees what you did not.
    ru: Нарисованный на нём глаз раз за бой замечает то, что проглядели вы.
  kind: shield
  price: 500
  ac: 1
  mechanics:
    - kind: power
      when: am_hit
      then: [{kind: deflects}]
      limits: [{kind: uses, times: 1, per: fight}]

wand-of-wasps:
  name: {en: Wand of wasps, ru: Осиный жезл}
  description:
    en: It hums. Point the end with the hole away from you.
    ru: Гудит. Держать дырочкой от себя.
  price: 350
  mechanics:
    - kind: power
      when: use
      whom: other
      then: [{kind: harm, dice: 2d4, damage_type: magic}, {kind: tag, tag: {en: magic, ru: магия}}]
      limits: [{kind: charges, charges: 7, restored: 1}]

drowsy-psaltery:
  name: {en: Drowsy psaltery, ru: Гусли-самогуды}
  description:
    en: Plays by itself, and knows one very long piece.
    ru: Играют сами и знают одну очень длинную былину.
  price: 700
  mechanics:
    - kind: power
      when: use
      whom: foes
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: cannot}, {kind: tag, tag: {en: sleep, ru: сон}}]
      timing: [{kind: lasts, dice: 3}, {kind: until, moment: damaged}]
      limits: [{kind: uses, times: 1, per: day}, {kind: level_sum, dice: 2d6}]

cap-of-invisibility:
  name: {en: Cap of invisibility, ru: Шапка-невидимка}
  description:
    en: Always put it down in the same place.
    ru: Кладите её всегда на одно и то же место.
  price: 800
  mechanics:
    - kind: power
      when: use
      then:
        - {kind: number, number: attacks_on_me, by: -6}
        - {kind: skill, skill: {en: Stealth, ru: Скрытность}, by: 8}
      timing:
        - {kind: lasts, span: minutes, dice: 10}
        - {kind: until, moment: attack}
        - {kind: until, moment: cast}
      limits: [{kind: uses, times: 1, per: rest}]

two-from-the-casket:
  name: {en: Two from the casket, ru: Двое из ларца}
  description:
    en: Alike in face, and in understanding.
    ru: Одинаковы с лица, да и умом тоже.
  price: 750
  mechanics:
    - kind: power
      when: use
      then:
        - kind: summon
          name: {en: Stout lad, ru: Молодец}
          dice: 2
          hp: 5
          ac: 11
          mechanics:
            - {kind: natural_attack, name: {en: Fist, ru: Кулак}, dice: 1d4, bonus: 1}
            - {kind: tag, tag: {en: construct, ru: истукан}}
      timing: [{kind: lasts, dice: 3}]
      limits: [{kind: uses, times: 1, per: day}]

old-banner:
  name: {en: Old banner, ru: Старое знамя}
  description:
    en: More darn than cloth, and it has never once gone backwards.
    ru: Штопки больше, чем полотна, и оно ещё ни разу не отступало.
  price: 650
  mechanics:
    - kind: power
      whom: allies
      then: [{kind: number, number: ac, by: 1}, {kind: immune_to, tag: {en: fear, ru: страх}}]

firebird-feather:
  name: {en: Firebird’s feather, ru: Перо жар-птицы}
  description:
    en: Gives light enough to read by, and one more try.
    ru: При нём можно читать, а один раз — и начать сначала.
  price: 500
  mechanics:
    - kind: power
      when: fall
      then: [{kind: rises, dice: 2d6}]
      limits: [{kind: charges, charges: 1}]

homing-penny:
  name: {en: Homing penny, ru: Неразменный пятак}
  description:
    en: Spend it in the evening, and by morning it is back with friends.
    ru: Вечером потратишь, а к утру он вернётся, да ещё с приятелями.
  price: 300
  mechanics:
    - kind: power
      when: rest_ends
      then: [{kind: coins, dice: 1d4}]
      limits: [{kind: uses, times: 1, per: day}]

mana-potion:
  name: {en: Mana potion, ru: Зелье маны}
  description:
    en: Blue, and so is your tongue.
    ru: Синее. Язык теперь тоже.
  price: 40
  consumable: true
  mechanics:
    - {kind: mana, dice: 2d4}

dead-water:
  name: {en: Dead water, ru: Мёртвая вода}
  description:
    en: Puts everything back as it was. Do not confuse the flasks.
    ru: Возвращает всё как было. Главное — не перепутать склянки.
  price: 150
  consumable: true
  mechanics:
    - {kind: cure, effect: {en: 'stone, paralysis, curse', ru: 'камень, паралич, проклятие'}}
    - {kind: heal, dice: 1d4}

bottled-thunderstorm:
  name: {en: Bottled thunderstorm, ru: Гроза в бутылке}
  description:
    en: Last July’s. Do not shake.
    ru: Прошлогодняя, июльская. Не взбалтывать.
  price: 120
  consumable: true
  mechanics:
    - kind: power
      when: at_once
      whom: foes
      unless: [{kind: save, stat: dexterity, halves: true}]
      then: [{kind: harm, dice: 2d6, damage_type: lightning}, {kind: tag, tag: {en: magic, ru: магия}}]
      limits: [{kind: few_targets, targets: 3}]
