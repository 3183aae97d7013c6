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

lantern:
  name: {en: Lantern, ru: Фонарь}
  description:
    en: With a shutter, for when you would rather not be seen.
    ru: Со шторкой — на случай, если лучше остаться в тени.
  price: 8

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
