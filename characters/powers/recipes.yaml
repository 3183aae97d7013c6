# The editor's gallery: a plain wish, and the fields of one power that grants it.
# The last ones work `at_once`, and so are for spells and potions.

vampiric:
  wish: {en: Heals me as I wound, ru: 'Лечит меня, когда я раню'}
  power:
    when: hit
    then: [{kind: heal, dice: 0, scale: {measure: half_damage}}]

thorns:
  wish: {en: Hurts those who hit me, ru: 'Ранит тех, кто меня бьёт'}
  power:
    when: am_hit
    whom: other
    then: [{kind: harm, dice: 1d4}]

breath:
  wish: {en: Lets me breathe fire, ru: Позволяет дышать огнём}
  power:
    when: use
    whom: chosen
    unless: [{kind: save, stat: dexterity, halves: true}]
    then: [{kind: harm, dice: 2d6, damage_type: fire}]
    limits: [{kind: uses, times: 1, per: rest}]

wand:
  wish: {en: Shoots like a wand with charges, ru: 'Стреляет, как жезл с зарядами'}
  power:
    when: use
    whom: other
    then: [{kind: harm, dice: 1d6+1, damage_type: magic}]
    limits: [{kind: charges, charges: 7}]

bane:
  wish: {en: Works only on the undead, ru: Действует только на нежить}
  power:
    ifs: [{kind: tagged, tag: {en: undead, ru: нежить}}]
    then: [{kind: number, number: to_hit, by: 2}, {kind: extra_damage, dice: 1d6}]

rage:
  wish: {en: Enrages me when I am badly hurt, ru: Приводит в ярость от тяжёлых ран}
  power:
    ifs: [{kind: below_half}]
    then: [{kind: number, number: damage, by: 2}]

backstab:
  wish: {en: Lets me stab in the back, ru: Позволяет бить в спину}
  power:
    ifs: [{kind: circumstance, circumstance: {en: unseen, ru: незаметно}}]
    then: [{kind: extra_damage, dice: 1d6}]

paralysis:
  wish: {en: Paralyses with a touch, ru: Парализует касанием}
  power:
    when: hit
    whom: other
    unless: [{kind: save, stat: constitution}]
    then: [{kind: cannot}, {kind: tag, tag: {en: paralysis, ru: паралич}}]
    timing: [{kind: lasts, dice: 2}]
    limits: [{kind: uses, times: 1, per: fight}]

poison:
  wish: {en: Poisons those I hit, ru: 'Отравляет тех, кого я бью'}
  power:
    when: hit
    whom: other
    unless: [{kind: save, stat: constitution}]
    then:
      - {kind: harm, dice: 1d2, damage_type: poison, each_round: true}
      - {kind: tag, tag: {en: poison, ru: яд}}
    timing: [{kind: lasts, dice: 3}]

critical:
  wish: {en: Hits harder on a natural 20, ru: 'Бьёт сильнее, когда выпало 20'}
  power:
    when: natural_20
    then: [{kind: extra_damage, dice: 2d6}]

smite:
  wish: {en: Puts my mana into a blow, ru: Вкладывает ману в удар}
  power:
    when: hit
    then: [{kind: extra_damage, dice: 1d4, scale: {measure: mana, times: true}}]
    limits: [{kind: mana_cost, mana: 1, or_more: true}, {kind: ticked}]

riposte:
  wish: {en: Strikes back when a foe misses, ru: Отвечает ударом на промах врага}
  power:
    when: am_missed
    then: [{kind: free_attack}]
    limits: [{kind: uses, times: 1, per: round}]

parry:
  wish: {en: Parries a blow, ru: Отбивает удар}
  power:
    when: am_hit
    then: [{kind: deflects}]
    limits: [{kind: uses, times: 1, per: fight}]

regeneration:
  wish: {en: Closes my wounds as I fight, ru: Затягивает мои раны прямо в бою}
  power:
    when: turn_starts
    then: [{kind: heal, dice: 1}]

second-wind:
  wish: {en: Gives me a second wind, ru: Даёт второе дыхание}
  power:
    when: use_freely
    then: [{kind: heal, dice: 1d6, scale: {measure: my_level}}]
    limits: [{kind: uses, times: 1, per: rest}]

ward:
  wish: {en: Wards off the first wounds of a fight, ru: Принимает на себя первые раны в бою}
  power:
    when: fight_starts
    then: [{kind: temp_hp, dice: 1d4}]

only-silver:
  wish: {en: Lets only silver and magic hurt me, ru: 'Бережёт от всего, кроме серебра и магии'}
  power:
    ifs: [{kind: blow_tag, tag: {en: 'silver, magic', ru: 'серебро, магия'}, negated: true}]
    then: [{kind: withstands, degree: immune}]

rise-again:
  wish: {en: Raises me when I fall, ru: 'Поднимает меня, когда я падаю'}
  power:
    when: fall
    then: [{kind: rises, dice: 1d4}]
    limits: [{kind: uses, times: 1, per: day}]

aura:
  wish: {en: Shields my friends with an aura, ru: Защищает друзей аурой}
  power:
    whom: allies
    then: [{kind: number, number: ac, by: 1}]

luck:
  wish: {en: Lets me roll again for luck, ru: Позволяет перебросить на удачу}
  power:
    when: fail
    then: [{kind: roll_again}]
    limits: [{kind: uses, times: 1, per: day}]

taunt:
  wish: {en: Taunts a foe into attacking me, ru: Вызывает удары врага на меня}
  power:
    when: use_freely
    whom: other
    unless: [{kind: save, stat: wisdom}]
    then: [{kind: taunted}]
    timing: [{kind: lasts, dice: 2}]
    limits: [{kind: uses, times: 1, per: round}]

charm:
  wish: {en: Charms a foe onto my side, ru: Переманивает врага на мою сторону}
  power:
    when: use
    whom: other
    unless: [{kind: save, stat: wisdom}]
    then: [{kind: turned}, {kind: tag, tag: {en: charm, ru: очарование}}]
    timing: [{kind: lasts, dice: 3}]
    limits: [{kind: uses, times: 1, per: day}]

fear:
  wish: {en: Scares weak foes away, ru: Обращает слабых врагов в бегство}
  power:
    when: use
    whom: foes
    ifs: [{kind: level, level: 2}]
    unless: [{kind: save, stat: wisdom}]
    then: [{kind: flees}, {kind: tag, tag: {en: fear, ru: страх}}]
    limits: [{kind: uses, times: 1, per: rest}]

summons:
  wish: {en: Summons a helper, ru: Призывает помощника}
  power:
    when: use
    then:
      - kind: summon
        name: {en: Wolf, ru: Волк}
        hp: 8
        ac: 12
        mechanics:
          - {kind: natural_attack, name: {en: Teeth, ru: Зубы}, dice: 1d4, bonus: 1}
    timing: [{kind: lasts, dice: 3}]
    limits: [{kind: uses, times: 1, per: rest}]

beast-form:
  wish: {en: Turns me into a beast, ru: Превращает меня в зверя}
  power:
    when: use
    then:
      - kind: form
        name: {en: Bear, ru: Медведь}
        ac: 14
        attacks_per_round: 2
        mechanics:
          - {kind: natural_attack, name: {en: Paw, ru: Лапа}, dice: 1d6, bonus: 2}
    timing: [{kind: lasts, dice: 10}]
    limits: [{kind: uses, times: 1, per: day}]

souls:
  wish: {en: Counts the souls of those I fell, ru: Копит души сражённых врагов}
  power:
    when: fell
    then: [{kind: counter, counter: {en: souls, ru: души}, most: 5}]

spend-souls:
  wish: {en: Spends a soul on a harder blow, ru: Тратит душу на сильный удар}
  power:
    when: hit
    then: [{kind: extra_damage, dice: 1d8}]
    limits: [{kind: counter_cost, counter: {en: souls, ru: души}}, {kind: ticked}]

reminder:
  wish: {en: Reminds us of anything else, ru: Напоминает о чём угодно другом}
  power:
    when: use
    then:
      - kind: remind
        text: {en: The GM answers one question truthfully, ru: Мастер честно отвечает на один вопрос}
    limits: [{kind: uses, times: 1, per: day}]

sleep:
  wish: {en: Puts to sleep, ru: Усыпляет}
  power:
    when: at_once
    whom: other
    unless: [{kind: save, stat: wisdom}]
    then: [{kind: cannot}, {kind: tag, tag: {en: sleep, ru: сон}}]
    timing: [{kind: lasts, dice: 5}, {kind: until, moment: damaged}]

web:
  wish: {en: Holds fast in a web, ru: Опутывает паутиной}
  power:
    when: at_once
    whom: other
    unless: [{kind: save, stat: dexterity}]
    then: [{kind: cannot, ban: attack}]
    timing: [{kind: lasts, dice: 10}, {kind: shake_off, stat: strength}]

drain:
  wish: {en: Drains their life into me, ru: Перекачивает в меня чужую жизнь}
  power:
    when: at_once
    whom: other
    then:
      - {kind: harm, dice: 2d6, damage_type: magic}
      - {kind: power, when: at_once, then: [{kind: heal, dice: 0, scale: {measure: half_damage}}]}

cure:
  wish: {en: Cures poison and disease, ru: Избавляет от яда и болезней}
  power:
    when: at_once
    whom: other
    then: [{kind: cure, effect: {en: 'poison, disease', ru: 'яд, болезнь'}}]

blast:
  wish: {en: Blasts every foe, ru: Накрывает взрывом всех врагов}
  power:
    when: at_once
    whom: foes
    unless: [{kind: save, stat: dexterity, halves: true}]
    then: [{kind: harm, dice: 2d6, damage_type: fire}]
