# What the starter adventure brings with it. Other keys are those of the starter set.

entries:
  - kind: creature
    key: thin-wyvern
    spec:
      name: {en: Starved wyvern, ru: Отощавшая виверна}
      description:
        en: A month on the nest has left her bones, temper and very little venom.
        ru: После месяца на гнезде от неё остались кости, характер и самая малость яда.
      emblem: wyvern
      hp: 36
      ac: 13
      worth: 360
      attacks_per_round: 2
      mechanics:
        - {kind: tag, tag: {en: dragon, ru: дракон}}
      attacks:
        - {name: {en: Jaws, ru: Пасть}, damage: 1d8, bonus: 4}
        - {name: {en: Sting, ru: Жало}, damage: 1d4, bonus: 3, damage_type: poison}

  - kind: creature
    key: drowned-one
    spec:
      name: {en: Drowned one, ru: Утопленник}
      description:
        en: Means no harm. Only wants company, at the bottom.
        ru: Зла не желает. Просто на дне ему не хватает общества.
      emblem: corpse
      hp: 12
      ac: 10
      worth: 100
      mechanics:
        - {kind: tag, tag: {en: undead, ru: нежить}}
        - {kind: resistance, damage_type: fire, degree: resists}
        - {kind: resistance, damage_type: holy, degree: vulnerable}
      attacks:
        - {name: {en: Cold hands, ru: Холодные руки}, damage: 1d6, bonus: 1, damage_type: cold}

  - kind: encounter
    key: rats-in-the-flour
    spec:
      name: {en: Rats in the flour, ru: Крысы в муке}
      description:
        en: They are white from nose to tail, and as fat as loaves.
        ru: Белые от носа до хвоста и пышные, как караваи.
      level: 0
      groups: [{creature: giant-rat, count: 12}]

  - kind: encounter
    key: wolves-at-the-wagon
    spec:
      name: {en: Wolves at the wagon, ru: Волки у фургона}
      description:
        en: They sit in a ring like customers before opening time.
        ru: Сидят кружком, как покупатели перед открытием.
      level: 0
      groups: [{creature: pack-leader}, {creature: wolf, count: 3}]

  - kind: encounter
    key: polite-robbers
    spec:
      name: {en: The polite robbers, ru: Вежливые разбойники}
      description:
        en: They apologise, and draw.
        ru: Они извиняются и достают оружие.
      level: 0
      groups: [{creature: bandit-chief}, {creature: bandit}]
      coins: 3d6*10
      things: [{thing: healing-potion}, {thing: rope}]

  - kind: encounter
    key: old-founders
    spec:
      name: {en: The old founders, ru: Старые литейщики}
      description:
        en: They could never bear a false note.
        ru: Фальши они не выносили и при жизни.
      level: 0
      groups: [{creature: skeleton, count: 4}]
      coins: 2d6*5

  - kind: encounter
    key: brooding-wyvern
    spec:
      name: {en: The brooding wyvern, ru: Виверна на гнезде}
      description:
        en: She will not follow anyone who runs, for she will not leave the egg.
        ru: За бегущими она не погонится, потому что не оставит яйцо.
      level: 0
      groups: [{creature: thin-wyvern}]
      coins: 4d6*10
      things: [{name: {en: A wyvern's egg, ru: Яйцо виверны}}]

  - kind: encounter
    key: the-drowned
    spec:
      name: {en: The drowned, ru: Утопленники}
      description:
        en: The first stroke of the bell ends this fight.
        ru: С первым ударом колокола бой кончается.
      level: 0
      groups: [{creature: drowned-one, count: 4}]

  - kind: trap
    key: swinging-log
    spec:
      name: {en: The swinging log, ru: Бревно на верёвках}
      description:
        en: A cord across the path lets it go. Someone has carved an apology on the end.
        ru: Его спускает бечёвка поперёк тропы. На торце вырезаны извинения.
      catches: random
      at_random: 2
      check: {stat: dexterity}
      stakes:
        failing: [{kind: harm, dice: 1d4}]

  - kind: trap
    key: falling-chimes
    spec:
      name: {en: The falling chimes, ru: Падающие била}
      description:
        en: Bronze bars drop from the vault. Those that miss still ring.
        ru: Со свода падают бронзовые бруски. Те, что пролетают мимо, всё равно звенят.
      catches: everyone
      check: {stat: dexterity}
      stakes:
        failing:
          - {kind: harm, dice: 1d4}
          - {kind: stat, stat: intelligence, by: -2}
        halves: true
        duration: {span: minutes, count: 30}

  - kind: trap
    key: loose-scree
    spec:
      name: {en: The loose scree, ru: Осыпь}
      description:
        en: The path sets off down the mountain, and takes its passengers along.
        ru: Тропа отправляется вниз по склону вместе с пассажирами.
      catches: everyone
      check: {stat: dexterity, bonus: 2}
      stakes:
        failing: [{kind: harm, dice: 1d3}]

  - kind: thing
    key: bells-tongue
    spec:
      name: {en: The bell's tongue, ru: Язык колокола}
      description:
        en: Half a pood of iron, and it has been silent since the thaw.
        ru: Полпуда железа, которое молчит с самой оттепели.
      price: 15

  - kind: thing
    key: humming-stone
    spec:
      name: {en: The humming stone, ru: Гудящий камень}
      description:
        en: It has heard one note for three hundred years, and is warm from it.
        ru: Триста лет слушал одну ноту и от этого тёплый.
      price: 120
      mechanics:
        - {kind: resistance, damage_type: cold, degree: resists}

  - kind: condition
    key: through-the-brambles
    spec:
      name: {en: Through the brambles, ru: Напролом через ежевику}
      description:
        en: You keep up, and the brambles keep some of you.
        ru: Вы не отстаёте, но кое-что от вас остаётся ежевике.
      mechanics: [{kind: harm, dice: 1d2}]

  - kind: condition
    key: long-way-round
    spec:
      name: {en: The long way round, ru: В обход}
      description:
        en: It is twice as far, and your legs know it.
        ru: Это вдвое дальше, и ноги это замечают.
      mechanics: [{kind: stat, stat: dexterity, by: -2}]
      duration: {span: hours, count: 1}

  - kind: condition
    key: run-on-regardless
    spec:
      name: {en: Run on regardless, ru: Бежать через силу}
      description:
        en: There is a taste of iron in your mouth.
        ru: Во рту привкус железа.
      mechanics: [{kind: harm, dice: 1}]

  - kind: condition
    key: stop-for-breath
    spec:
      name: {en: Stop for breath, ru: Перевести дух}
      description:
        en: You are out of the chase, and none the worse.
        ru: Из погони вы выбываете, зато целы.
      mechanics:
        - {kind: words, text: {en: drops out of the chase, ru: выбывает из погони}}
      duration: {span: minutes, count: 10}

  - kind: condition
    key: monastery-soup
    spec:
      name: {en: Monastery soup, ru: Монастырская похлёбка}
      description:
        en: It is mostly turnip, and it hums on the way down.
        ru: В основном репа, и по дороге в желудок она гудит.
      mechanics: [{kind: heal, dice: 2d4+2}]

  - kind: condition
    key: a-breather
    spec:
      name: {en: A breather, ru: Перевязка}
      description:
        en: Cold water, a clean rag and something to chew. It also wakes whoever has fainted.
        ru: Холодная вода, чистая тряпица и что-нибудь пожевать. Заодно приводит в чувство.
      mechanics: [{kind: heal, dice: 2d4+4}]

  - kind: condition
    key: not-dead-after-all
    spec:
      name: {en: Not dead after all, ru: Всё-таки живы}
      description:
        en: While the bell is silent, the dead of Ravenford find it hard to stay asleep.
        ru: Пока колокол молчит, покойникам в Вороньем Броде не лежится.
      mechanics: [{kind: rises, dice: 1d4+4}]

  - kind: school
    key: chime
    spec:
      name: {en: Chime, ru: Звон}
      description:
        en: Everything has a note, and obeys whoever finds it. Its masters are poor neighbours.
        ru: У всего есть своя нота, и кто её найдёт, того и слушаются. Соседи из мастеров этой школы неважные.

  - kind: spell
    key: borrowed-tongue
    spec:
      name: {en: Borrowed tongue, ru: Заёмный язык}
      description:
        en: Anything that could ever make a sound makes it once, as loudly as it ever did.
        ru: Всё, что когда-то звучало, звучит ещё раз и в полную силу.
      school: chime
      group: utility
      level: 0
      cost: 2
      aim: nobody

  - kind: spell
    key: ringing-ears
    spec:
      name: {en: Ringing ears, ru: Звон в ушах}
      description:
        en: The target's skull turns out to have a note too.
        ru: Оказывается, у черепа цели тоже есть своя нота.
      school: chime
      group: battle
      level: 0
      cost: 2
      working: check
      mechanics: [{kind: harm, dice: 2d4, damage_type: mind}]
      analogues: [sharp-thought]

  - kind: spell
    key: true-pitch
    spec:
      name: {en: True pitch, ru: Верный тон}
      description:
        en: A friend's hand is tuned like a string.
        ru: Руку друга настраивают, как струну.
      school: chime
      group: utility
      level: 1
      cost: 3
      mechanics: [{kind: number, number: to_hit, by: 2}]
      duration: {span: rounds, count: 5}

  - kind: book
    key: bell-ringers-primer
    spec:
      name: {en: The bell-ringer's primer, ru: Букварь звонаря}
      description:
        en: The first lesson is where to buy wax for your ears.
        ru: Первый урок о том, где купить воск для ушей.
      spells: [borrowed-tongue, ringing-ears, true-pitch]

merchants:
  - name: {en: Marfa the Pedlar, ru: Марфа-коробейница}
    description:
      en: She swears that every price is a ruin to her, and comes down all the same for a good story.
      ru: Клянётся, что и так торгует себе в убыток, но за хорошую историю всё же уступает.
    wares:
      - {thing: rope}
      - {thing: torch}
      - {thing: travel-food}
      - {thing: bandages}
      - {thing: healing-potion, quantity: 3}
      - {thing: antidote, quantity: 3}
      - {thing: dagger, quantity: 3}
