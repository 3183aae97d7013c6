# Conditions that the GM can put on anyone.

bee-stings:
  name: {en: Bee stings, ru: Пчелиные укусы}
  description:
    en: The honey was good, though.
    ru: Зато мёд был хорош.
  mechanics:
    - {kind: stat, stat: dexterity, by: -3}
  duration: {span: days, count: 1}

clouded-mind:
  name: {en: Clouded mind, ru: Помутнение рассудка}
  description:
    en: The words of one spell keep running into another.
    ru: Слова одного заклинания так и лезут в другое.
  mechanics:
    - {kind: mix_up, chance: {times: 1, out_of: 6}}
  duration: {span: until_rest}

drunk:
  name: {en: Drunk, ru: Опьянение}
  description:
    en: The floor started it.
    ru: Пол первый начал.
  mechanics:
    - {kind: stat, stat: dexterity, by: -3}
    - {kind: stat, stat: intelligence, by: -3}
    - {kind: emotion, emotion: {en: Bravado, ru: Море по колено}}
  duration: {span: hours, count: 4}

blinded:
  name: {en: Blinded, ru: Слепота}
  description:
    en: Swinging at sounds.
    ru: Бить приходится на звук.
  mechanics:
    - {kind: roll_twice, rolls: attacks, worse: true}
    - {kind: roll_twice, rolls: attacks_on_me}
    - kind: words
      text:
        en: Cannot see
        ru: Ничего не видит
  duration: {span: rounds, count: 3}

slowed:
  name: {en: Slowed, ru: Медлительность}
  description:
    en: Like wading through porridge.
    ru: Словно бредёшь в киселе.
  mechanics:
    - {kind: stat, stat: dexterity, by: -6}
  duration: {span: rounds, count: 3}

poisoned:
  name: {en: Poisoned, ru: Отравление}
  description:
    en: Something was wrong with that.
    ru: Что-то с этим было не так.
  mechanics:
    - {kind: harm, dice: '1', damage_type: poison, each_round: true}
    - {kind: tag, tag: {en: poison, ru: яд}}
  duration: {span: rounds, count: 5}

on-fire:
  name: {en: On fire, ru: В огне}
  description:
    en: That smell is your cloak.
    ru: Палёным пахнет ваш собственный плащ.
  mechanics:
    - {kind: harm, dice: 1d4, damage_type: fire, each_round: true}
  duration: {span: rounds, count: 3}

frightened:
  name: {en: Frightened, ru: Испуг}
  description:
    en: The way out looks better every moment.
    ru: Выход с каждым мигом всё привлекательнее.
  mechanics:
    - {kind: emotion, emotion: {en: Fear, ru: Страх}}
    - {kind: tag, tag: {en: fear, ru: страх}}
    - kind: power
      when: at_once
      whom: other
      then: [{kind: cannot, ban: attack}]
      timing: [{kind: shake_off, stat: wisdom}]
  duration: {span: rounds, count: 3}

enraged:
  name: {en: Enraged, ru: Ярость}
  description:
    en: Hits harder, and forgets to duck.
    ru: Удар тяжелее, а пригибаться некогда.
  mechanics:
    - {kind: emotion, emotion: {en: Rage, ru: Ярость}}
    - {kind: number, number: damage, by: 2}
    - {kind: number, number: ac, by: -2}
  duration: {span: rounds, count: 5}

exhausted:
  name: {en: Exhausted, ru: Изнеможение}
  description:
    en: Even the hat is heavy.
    ru: Даже шапка тяжела.
  mechanics:
    - {kind: stat, stat: strength, by: -3}
    - {kind: stat, stat: dexterity, by: -3}
  duration: {span: until_rest}

hungry:
  name: {en: Hungry, ru: Голод}
  description:
    en: The mule has begun to look nervous.
    ru: Мул начинает поглядывать с тревогой.
  mechanics:
    - {kind: stat, stat: strength, by: -2}
    - {kind: stat, stat: constitution, by: -2}
  duration: {span: until_removed}

chilled:
  name: {en: Chilled, ru: Простуда}
  description:
    en: A sneeze is coming, at the worst moment.
    ru: Чихнуть захочется в самый неподходящий миг.
  mechanics:
    - {kind: stat, stat: constitution, by: -3}
    - {kind: skill, skill: {en: Stealth, ru: Скрытность}, by: -3}
    - {kind: tag, tag: {en: disease, ru: болезнь}}
  duration: {span: days, count: 2}

entangled:
  name: {en: Entangled, ru: Путы}
  description:
    en: A net, a web or an affectionate vine.
    ru: Сеть, паутина или слишком ласковый плющ.
  mechanics:
    - kind: words
      text:
        en: Cannot move from the spot
        ru: Не может сойти с места
    - kind: power
      when: at_once
      whom: other
      then: [{kind: number, number: ac, by: -3}, {kind: number, number: to_hit, by: -2}]
      timing: [{kind: shake_off, stat: strength}]
  duration: {span: until_removed}

blessed:
  name: {en: Blessed, ru: Благословение}
  description:
    en: Somebody up there is paying attention.
    ru: Кто-то наверху за вами приглядывает.
  mechanics:
    - {kind: number, number: to_hit, by: 1}
    - {kind: stat, stat: wisdom, by: 3}
  duration: {span: hours, count: 1}

enthralled:
  name: {en: Enthralled, ru: Чужая воля}
  description:
    en: Someone else holds the reins. Use it sparingly.
    ru: Поводья в чужих руках. Не стоит этим злоупотреблять.
  mechanics:
    - {kind: mind_control}
    - {kind: tag, tag: {en: charm, ru: очарование}}
  duration: {span: rounds, count: 2}

asleep:
  name: {en: Asleep, ru: Сон}
  description:
    en: Five more minutes.
    ru: Ещё пять минуточек.
  mechanics:
    - {kind: number, number: attacks_on_me, by: 4}
    - {kind: tag, tag: {en: sleep, ru: сон}}
    - kind: power
      when: at_once
      whom: other
      then: [{kind: cannot}]
      timing: [{kind: until, moment: damaged}]
  duration: {span: hours, count: 1}

paralysed:
  name: {en: Paralysed, ru: Паралич}
  description:
    en: Sees everything, hears everything, and has an itchy nose.
    ru: Всё видно, всё слышно, и ужасно чешется нос.
  mechanics:
    - {kind: cannot}
    - {kind: number, number: attacks_on_me, by: 4}
    - {kind: tag, tag: {en: paralysis, ru: паралич}}
  duration: {span: rounds, count: 3}

turned-to-stone:
  name: {en: Turned to stone, ru: Окаменение}
  description:
    en: The pigeons have already noticed.
    ru: Голуби уже заметили.
  mechanics:
    - {kind: cannot}
    - {kind: withstands, degree: resists}
    - {kind: resistance, damage_type: poison, degree: immune}
    - {kind: tag, tag: {en: stone, ru: камень}}
  duration: {span: until_removed}

stunned:
  name: {en: Stunned, ru: Оглушение}
  description:
    en: Somebody is ringing bells, quite close by.
    ru: Где-то совсем рядом звонят в колокола.
  mechanics:
    - {kind: cannot}
  duration: {span: rounds, count: 1}

struck-dumb:
  name: {en: Struck dumb, ru: Немота}
  description:
    en: Spells cannot be mimed. It has been tried.
    ru: Жестами заклинание не покажешь. Уже пробовали.
  mechanics:
    - {kind: cannot, ban: cast}
    - kind: words
      text:
        en: Cannot speak
        ru: Не может говорить
  duration: {span: minutes, count: 10}

evil-eye:
  name: {en: Evil eye, ru: Сглаз}
  description:
    en: Somebody admired your good health.
    ru: Кто-то похвалил ваше здоровье.
  mechanics:
    - {kind: roll_twice, rolls: checks, worse: true}
    - {kind: tag, tag: {en: curse, ru: проклятие}}
  duration: {span: days, count: 1}
