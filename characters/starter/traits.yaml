# Personal traits. A price above 0 is stat points gained, and below 0 points paid.
# Prices of what acts in fights follow `python -m tests.benchmarks.prices starter`.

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
    - {kind: number, number: to_hit, by: -3}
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
    - {kind: stat, stat: strength, by: -2}
    - {kind: stat, stat: constitution, by: -3}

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

cornered-badger:
  name: {en: Cornered badger, ru: Барсук в углу}
  description:
    en: You are perfectly amiable until about half-way through.
    ru: Примерно до середины драки вы само добродушие.
  mechanics:
    - kind: power
      ifs: [{kind: below_half}]
      then: [{kind: number, number: damage, by: 2}]
  price:
    - {kind: stat, stat: wisdom, by: -2}

from-behind:
  name: {en: From behind, ru: Со спины}
  description:
    en: You have nothing against a fair fight, and often watch one.
    ru: Вы ничего не имеете против честного боя и охотно на него смотрите.
  mechanics:
    - kind: power
      ifs: [{kind: circumstance, circumstance: {en: unseen, ru: незаметно}}]
      then: [{kind: extra_damage, dice: 1d6}]
  price:
    - {kind: stat, stat: strength, by: -3}

last-word:
  name: {en: The last word, ru: Последнее слово}
  description:
    en: You cannot let a remark pass, even one made with an axe.
    ru: Вы не оставляете без ответа ни одного замечания, даже сделанного топором.
  mechanics:
    - kind: power
      when: am_missed
      then: [{kind: free_attack}]
      limits: [{kind: uses, times: 1, per: fight}]
  price:
    - {kind: stat, stat: wisdom, by: -3}

fools-luck:
  name: {en: Fool’s luck, ru: Дуракам везёт}
  description:
    en: You are the third child, and it shows.
    ru: В семье вы третий ребёнок, и это заметно.
  mechanics:
    - kind: power
      when: fail
      then: [{kind: roll_again}]
      limits: [{kind: uses, times: 1, per: day}]
  price:
    - {kind: stat, stat: intelligence, by: -2}

second-wind:
  name: {en: Second wind, ru: Второе дыхание}
  description:
    en: You spit, straighten your hat and feel much better.
    ru: Сплюнуть, поправить шапку — и уже полегчало.
  mechanics:
    - kind: power
      when: use_freely
      then: [{kind: heal, dice: 1d4, scale: {measure: my_level}}]
      limits: [{kind: uses, times: 1, per: rest}]
  price:
    - {kind: stat, stat: dexterity, by: -1}

dragon-in-the-family:
  name: {en: A dragon in the family, ru: Змей в роду}
  description:
    en: Grandmother never spoke of it. You are not asked to blow out candles.
    ru: Бабушка об этом не рассказывала. Задувать свечи вас не просят.
  mechanics:
    - kind: power
      when: use
      whom: chosen
      unless: [{kind: save, stat: dexterity, halves: true}]
      then: [{kind: harm, dice: 2d6, damage_type: fire}]
      limits: [{kind: uses, times: 1, per: rest}, {kind: few_targets, targets: 2}]
  price:
    - {kind: stat, stat: wisdom, by: -3}
    - {kind: stat, stat: constitution, by: -3}

heals-like-a-dog:
  name: {en: Heals like a dog, ru: Как на собаке}
  description:
    en: The healer is still looking for the bandages when you get bored and leave.
    ru: Лекарь ещё ищет бинты, а вам уже надоело ждать.
  mechanics:
    - kind: power
      when: turn_starts
      ifs: [{kind: below_half}]
      then: [{kind: heal, dice: 1}]
  price:
    - {kind: stat, stat: intelligence, by: -2}

insufferable:
  name: {en: Insufferable, ru: Несносный нрав}
  description:
    en: You can guess anyone’s childhood nickname.
    ru: Вы с ходу угадываете, как кого дразнили в детстве.
  mechanics:
    - kind: power
      when: use_freely
      whom: other
      unless: [{kind: save, stat: wisdom}]
      then: [{kind: taunted}]
      timing: [{kind: lasts, dice: 2}]
      limits: [{kind: uses, times: 1, per: round}]
  price:
    - {kind: stat, stat: wisdom, by: -2}

born-to-command:
  name: {en: Born to command, ru: Командирский голос}
  description:
    en: Everyone fights better, if only to make you stop.
    ru: Все дерутся лучше, лишь бы вы замолчали.
  mechanics:
    - kind: power
      whom: allies
      then: [{kind: number, number: to_hit, by: 1}]
  price:
    - {kind: stat, stat: strength, by: -3}
    - {kind: stat, stat: dexterity, by: -3}

will-not-lie-down:
  name: {en: Will not lie down, ru: Ванька-встанька}
  description:
    en: You have been told that you lost, but you were not listening.
    ru: Вам говорили, что вы проиграли, но вы не слушали.
  mechanics:
    - kind: power
      when: fall
      then: [{kind: rises, dice: 1}]
      limits: [{kind: uses, times: 1, per: day}]
  price:
    - {kind: stat, stat: intelligence, by: -2}

quick-off-the-mark:
  name: {en: Quick off the mark, ru: С места в карьер}
  description:
    en: You are in the fight before anyone has said what it is about.
    ru: Вы уже в драке, а из-за чего она, ещё не объявили.
  mechanics:
    - {kind: number, number: turn_order, by: 3}
    - kind: power
      ifs: [{kind: unhurt, whose: others}]
      then: [{kind: number, number: to_hit, by: 1}]
  price:
    - {kind: stat, stat: wisdom, by: -2}

bigger-they-are:
  name: {en: The bigger they are, ru: Чем больше шкаф}
  description:
    en: You have made a close study of ankles.
    ru: Вы досконально изучили чужие лодыжки.
  mechanics:
    - kind: power
      ifs: [{kind: tagged, tag: {en: 'giant, dragon', ru: 'великан, дракон'}}]
      then: [{kind: extra_damage, dice: 1d6}]
  price:
    - {kind: stat, stat: strength, by: -2}

never-learnt-to-shudder:
  name: {en: Never learnt to shudder, ru: Страх неведом}
  description:
    en: People have tried to explain it to you.
    ru: Вам не раз пытались объяснить, что это такое.
  mechanics:
    - {kind: immune_to, tag: {en: fear, ru: страх}}
  price:
    - {kind: stat, stat: wisdom, by: -1}

wolf-by-the-mother:
  name: {en: Wolf on your mother’s side, ru: Волк по матери}
  description:
    en: You go through a great many shirts.
    ru: Рубах на вас не напасёшься.
  mechanics:
    - kind: power
      when: use
      then:
        - kind: form
          name: {en: Wolf, ru: Волк}
          ac: 14
          mechanics:
            - {kind: natural_attack, name: {en: Teeth, ru: Зубы}, dice: 2d4, bonus: 3}
            - {kind: skill, skill: {en: Tracking, ru: Чтение следов}, by: 6}
            - {kind: tag, tag: {en: beast, ru: зверь}}
      timing: [{kind: lasts, span: minutes, dice: 10}]
      limits: [{kind: uses, times: 1, per: day}]
  price:
    - {kind: stat, stat: intelligence, by: -3}

red-ink:
  name: {en: Red ink, ru: Красные чернила}
  description:
    en: When the mana runs out, you sign for more.
    ru: Когда мана кончается, вы берёте ещё под расписку.
  mechanics:
    - kind: power
      when: use_freely
      then: [{kind: mana, dice: 1d4}]
      limits: [{kind: hp_cost, hp: 3}, {kind: uses, times: 2, per: rest}]
  price:
    - {kind: stat, stat: constitution, by: -2}

hands-off-my-friends:
  name: {en: Hands off my friends, ru: Наших бьют}
  description:
    en: Only you are allowed to treat them like that.
    ru: Так обращаться с ними позволено только вам.
  mechanics:
    - kind: power
      when: ally_falls
      then: [{kind: number, number: to_hit, by: 2}, {kind: number, number: damage, by: 2}]
      timing: [{kind: lasts, dice: 3}]
  price:
    - {kind: stat, stat: wisdom, by: -4}

butterfingers:
  name: {en: Butterfingers, ru: Дырявые руки}
  description:
    en: Your sword has seen more of the world than you have.
    ru: Ваш меч повидал больше мест, чем вы сами.
  mechanics:
    - kind: power
      when: natural_1
      then: [{kind: cannot, ban: attack}]
      timing: [{kind: lasts, dice: 1}]
  price:
    - {kind: stat, stat: intelligence, by: 1}

squeamish:
  name: {en: Squeamish, ru: Дурнота от крови}
  description:
    en: Winning is the part that you cannot look at.
    ru: Тяжелее всего вам даётся вид собственной победы.
  mechanics:
    - kind: power
      when: fell
      ifs: [{kind: tagged, tag: {en: living, ru: живое}}]
      unless: [{kind: save, stat: constitution}]
      then: [{kind: cannot}]
      timing: [{kind: lasts, dice: 1}]
  price:
    - {kind: stat, stat: intelligence, by: 1}

afraid-of-the-dark:
  name: {en: Afraid of the dark, ru: Боязнь темноты}
  description:
    en: You know exactly what is out there. You have read about it.
    ru: Вы точно знаете, кто там прячется. Вы об этом читали.
  mechanics:
    - kind: power
      ifs: [{kind: circumstance, circumstance: {en: in the dark, ru: в темноте}}]
      then: [{kind: number, number: to_hit, by: -2}, {kind: number, number: checks, by: -2}]
  price:
    - {kind: stat, stat: intelligence, by: 2}

slow-to-harness:
  name: {en: Slow to harness, ru: Долго запрягает}
  description:
    en: First you take off your coat and fold it.
    ru: Сначала надо снять кафтан и аккуратно его сложить.
  mechanics:
    - kind: power
      when: fight_starts
      then: [{kind: roll_twice, rolls: attacks, worse: true}]
      timing: [{kind: lasts, dice: 1}]
  price:
    - {kind: stat, stat: strength, by: 2}
