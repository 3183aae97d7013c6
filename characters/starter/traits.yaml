# Personal traits. A price above 0 is stat points gained, and below 0 points paid.

night-eyes:
  name: {en: Night eyes, ru: Ночное зрение}
  description:
    en: Starlight is plenty, and your eyes shine in it.
    ru: Вам хватает света звёзд, а глаза в темноте поблёскивают.
  mechanics:
    - kind: words
      text:
        en: Sees in the dark
        ru: Видит в темноте
  price:
    - {kind: stat, stat: constitution, by: -2}

thick-hide:
  name: {en: Thick hide, ru: Толстая шкура}
  description:
    en: Blades and hints both have trouble getting through.
    ru: Вас с трудом пробивают и клинки, и намёки.
  mechanics:
    - {kind: number, number: ac, by: 1}
  price:
    - {kind: stat, stat: wisdom, by: -3}

built-like-an-oak:
  name: {en: Built like an oak, ru: Крепче дуба}
  description:
    en: You are hard to fell and slow to turn round.
    ru: Вас трудно свалить, но и разворачиваетесь вы не сразу.
  mechanics:
    - {kind: number, number: max_hp, by: 4}
  price:
    - {kind: stat, stat: dexterity, by: -2}

heavy-hand:
  name: {en: Heavy hand, ru: Тяжёлая рука}
  description:
    en: Friends have asked you not to pat them on the back.
    ru: Друзья просили больше не хлопать их по плечу.
  mechanics:
    - {kind: number, number: damage, by: 1}
  price:
    - {kind: stat, stat: dexterity, by: -3}

eagle-eye:
  name: {en: Eagle eye, ru: Орлиный глаз}
  description:
    en: You can read an inn sign from the next village, but not a book.
    ru: Вывеску трактира вы прочтёте из соседней деревни, а книгу не осилите и в упор.
  mechanics:
    - {kind: number, number: to_hit, by: 1}
    - {kind: skill, skill: {en: Keen eye, ru: Наблюдательность}, by: 2}
  price:
    - {kind: stat, stat: intelligence, by: -3}

two-right-hands:
  name: {en: Two right hands, ru: Две правые руки}
  description:
    en: Each hand has its own plans for the enemy.
    ru: У каждой руки свои планы на противника.
  mechanics:
    - {kind: extra_attacks, count: 1}
  price:
    - {kind: stat, stat: strength, by: -6}

deep-well:
  name: {en: Deep well, ru: Глубокий колодец}
  description:
    en: Magic fills you to the brim and leaves no room for dinner.
    ru: Магия наполняет вас до краёв, так что обеду места не остаётся.
  mechanics:
    - {kind: number, number: max_mana, by: 4}
  price:
    - {kind: stat, stat: constitution, by: -2}

iron-stomach:
  name: {en: Iron stomach, ru: Лужёный желудок}
  description:
    en: You grew up on your aunt’s mushrooms.
    ru: Вы выросли на тётушкиных грибах.
  mechanics:
    - {kind: resistance, damage_type: poison, degree: resists}
  price:
    - {kind: stat, stat: dexterity, by: -1}

struck-by-lightning:
  name: {en: Struck by lightning, ru: Отметина молнии}
  description:
    en: It happened once. Your hair still stands up before a storm.
    ru: Один раз уже попало. Перед грозой волосы до сих пор встают дыбом.
  mechanics:
    - {kind: resistance, damage_type: lightning, degree: resists}
  price:
    - {kind: stat, stat: intelligence, by: -1}

stubborn-as-a-mule:
  name: {en: Stubborn as a mule, ru: Ослиное упрямство}
  description:
    en: Neither sorcery nor good advice can change your mind.
    ru: Вас не переубедить ни чарами, ни добрым советом.
  mechanics:
    - {kind: resistance, damage_type: mind, degree: resists}
  price:
    - {kind: stat, stat: intelligence, by: -1}

silver-tongue:
  name: {en: Silver tongue, ru: Хорошо подвешенный язык}
  description:
    en: You have never had to carry your own luggage.
    ru: Вам ещё ни разу не пришлось самим нести свои вещи.
  mechanics:
    - {kind: skill, skill: {en: Charisma, ru: Обаяние}, by: 4}
    - {kind: skill, skill: {en: Haggling, ru: Торг}, by: 2}
  price:
    - {kind: stat, stat: strength, by: -2}

speaks-with-birds:
  name: {en: Speaks with birds, ru: Птичий язык}
  description:
    en: They know everything, but mostly talk about crumbs.
    ru: Птицы знают всё, но говорят в основном о крошках.
  mechanics:
    - kind: ability
      name: {en: Ask the birds, ru: Расспросить птиц}
      chance: {times: 3, out_of: 6}
  price:
    - {kind: stat, stat: strength, by: -2}

nose-for-danger:
  name: {en: Nose for danger, ru: Чутьё на беду}
  description:
    en: Your left ear itches before an ambush. You sleep badly.
    ru: Перед засадой у вас чешется левое ухо. Спите вы плохо.
  mechanics:
    - kind: ability
      name: {en: Sense danger, ru: Почуять опасность}
      chance: {times: 2, out_of: 6}
  price:
    - {kind: stat, stat: constitution, by: -2}

born-in-the-saddle:
  name: {en: Born in the saddle, ru: С детства в седле}
  description:
    en: Walking is a thing that you have seen others do.
    ru: Вы видели, как другие ходят пешком, и вам не понравилось.
  mechanics:
    - {kind: grant_skill, skill: {en: Riding, ru: Верховая езда}, value: 10}
  price:
    - {kind: stat, stat: strength, by: -2}

cannot-lie:
  name: {en: Cannot lie, ru: Ни слова лжи}
  description:
    en: You may keep silent, but you go very red.
    ru: Промолчать вы можете, но при этом густо краснеете.
  mechanics:
    - kind: words
      text:
        en: Never says what is untrue
        ru: Никогда не говорит неправды
  price:
    - {kind: stat, stat: wisdom, by: 3}

fear-of-heights:
  name: {en: Fear of heights, ru: Боязнь высоты}
  description:
    en: You mount a horse with your eyes shut.
    ru: Даже на лошадь вы садитесь зажмурившись.
  mechanics:
    - {kind: skill, skill: {en: Rope climbing, ru: Лазание по канату}, by: -3}
    - kind: words
      text:
        en: Never willingly climbs above a first floor
        ru: По своей воле не поднимается выше второго этажа
  price:
    - {kind: stat, stat: constitution, by: 2}

absent-minded:
  name: {en: Absent-minded, ru: Рассеянность}
  description:
    en: You meant the other spell. The one with the thing.
    ru: Вы имели в виду другое заклинание. Ну, то самое.
  mechanics:
    - {kind: mix_up, chance: {times: 1, out_of: 6}}
    - kind: words
      text:
        en: Forgets names, errands and hats
        ru: Забывает имена, поручения и шляпы
  price:
    - {kind: stat, stat: intelligence, by: 3}

short-sighted:
  name: {en: Short-sighted, ru: Близорукость}
  description:
    en: Years of small print. You have bowed to a scarecrow twice.
    ru: Годы над мелкими буквами. С пугалом вы здоровались уже дважды.
  mechanics:
    - {kind: number, number: to_hit, by: -1}
    - {kind: skill, skill: {en: Keen eye, ru: Наблюдательность}, by: -3}
  price:
    - {kind: stat, stat: intelligence, by: 3}

old-wound:
  name: {en: Old wound, ru: Старая рана}
  description:
    en: It foretells rain, and it taught you caution.
    ru: Она предсказывает дождь и научила вас осторожности.
  mechanics:
    - {kind: number, number: max_hp, by: -3}
  price:
    - {kind: stat, stat: wisdom, by: 2}

hot-temper:
  name: {en: Hot temper, ru: Горячая голова}
  description:
    en: You count to ten afterwards.
    ru: До десяти вы считаете уже после.
  mechanics:
    - kind: words
      text:
        en: Answers every insult at once
        ru: На любую обиду отвечает немедленно
  price:
    - {kind: stat, stat: strength, by: 2}

magpie:
  name: {en: Magpie, ru: Сорочья натура}
  description:
    en: If it shines, it is surely not a trap.
    ru: Раз блестит — значит, точно не ловушка.
  mechanics:
    - kind: words
      text:
        en: Cannot leave a shiny thing lying
        ru: Не может пройти мимо блестящего
  price:
    - {kind: stat, stat: dexterity, by: 2}

vow-of-mercy:
  name: {en: Vow of mercy, ru: Обет милосердия}
  description:
    en: You have spared some people several times.
    ru: Некоторых вы пощадили уже не по одному разу.
  mechanics:
    - kind: words
      text:
        en: Spares anyone who asks
        ru: Щадит всякого, кто об этом просит
  price:
    - {kind: stat, stat: wisdom, by: 2}

always-cold:
  name: {en: Always cold, ru: Вечно мёрзнет}
  description:
    en: You wear a scarf at haymaking, and stay in with a book.
    ru: Вы и на сенокос ходите в шарфе, а лучше бы остались дома с книгой.
  mechanics:
    - {kind: resistance, damage_type: cold, degree: vulnerable}
  price:
    - {kind: stat, stat: intelligence, by: 1}

thunderous-snore:
  name: {en: Thunderous snore, ru: Богатырский храп}
  description:
    en: You sleep wonderfully. Nobody within a mile does.
    ru: Вы спите прекрасно. Остальные на версту вокруг — нет.
  mechanics:
    - kind: words
      text:
        en: No camp of yours stays secret
        ru: Ваш ночлег невозможно утаить
  price:
    - {kind: stat, stat: constitution, by: 1}
