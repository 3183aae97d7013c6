# Races. Their good and bad traits balance, so none has a price.

human:
  name: {en: Human, ru: Человек}
  description:
    en: No gifts and no burdens. Humans turn up everywhere and get used to anything.
    ru: Ни даров, ни слабостей. Люди встречаются повсюду и привыкают ко всему.

dwarf:
  name: {en: Dwarf, ru: Гном}
  description:
    en: Raised between the forge and the mine. Will take a coal from the fire bare-handed, and walk ten
      miles to avoid a ferry.
    ru: Гномы растут между горном и шахтой. Уголёк из огня достанут голой рукой, а вот паром обойдут за
      десять вёрст.
  traits:
    - name: {en: Resists fire, ru: Стойкость к огню}
      description:
        en: The forge has left little for fire to do.
        ru: После кузницы огонь уже не так страшен.
      mechanics:
        - {kind: resistance, damage_type: fire, degree: resists}
    - name: {en: Fears water, ru: Боязнь воды}
      description:
        en: Anything deeper than a tankard is suspect.
        ru: Всё, что глубже кружки, внушает подозрения.
      mechanics:
        - kind: words
          text:
            en: Keeps well away from deep water
            ru: Держится подальше от глубокой воды

elf:
  name: {en: Elf, ru: Эльф}
  description:
    en: Elves remember when the forest was planted. What creeps in the night remembers them too.
    ru: Эльфы помнят, как сажали этот лес. А те, кто бродит в нём по ночам, помнят эльфов.
  traits:
    - name: {en: Bane of evil spirits, ru: Гроза нечисти}
      description:
        en: One long look, and the unclean recall business elsewhere.
        ru: Один долгий взгляд — и нечисть вспоминает о срочных делах.
      mechanics:
        - kind: power
          name: {en: Scare off evil spirits, ru: Отпугнуть нечисть}
          when: use
          whom: foes
          ifs:
            - {kind: chance, chance: {times: 2, out_of: 6}}
            - {kind: tagged, tag: {en: 'undead, spirit', ru: 'нежить, нечисть'}}
            - {kind: level, level: 4, scale: {measure: my_level}}
          then: [{kind: flees}]

halfling:
  name: {en: Halfling, ru: Полурослик}
  description:
    en: Small, well fed and easily overlooked, all three on purpose.
    ru: Народ невысокий, сытый и незаметный, причём всё это нарочно.
  traits:
    - name: {en: Easily missed, ru: Неприметность}
      description:
        en: A barrel, a burdock or a tall friend will do.
        ru: Сойдёт бочка, лопух или рослый приятель.
      mechanics:
        - kind: power
          name: {en: Hide, ru: Спрятаться}
          when: use
          ifs: [{kind: chance, chance: {times: 3, out_of: 6}}]
          then: [{kind: number, number: attacks_on_me, by: -4}]
          timing: [{kind: until, moment: attack}, {kind: until, moment: cast}]

viking:
  name: {en: Viking, ru: Викинг}
  description:
    en: Born at the oar, under a cold sky. A viking fears only a dull song at the funeral.
    ru: 'Викинги рождаются у весла, под холодным небом, и боятся лишь одного: что о них сложат скучную
      песню.'
  traits:
    - name: {en: Northern blood, ru: Северная кровь}
      description:
        en: Calls a blizzard fresh air.
        ru: Метель — это просто свежий воздух.
      mechanics:
        - {kind: resistance, damage_type: cold, degree: resists}
        - {kind: grant_skill, skill: {en: Seafaring, ru: Мореходство}, value: 6}
    - name: {en: Never refuses a challenge, ru: Вызов принят}
      description:
        en: Be it axes, ale or riddles.
        ru: На топорах, на кружках или на загадках — всё равно.
      mechanics:
        - kind: words
          text:
            en: Cannot turn down an open challenge
            ru: Не может не принять брошенный вызов

water-folk:
  name: {en: Water folk, ru: Водяной}
  description:
    en: From mill ponds and slow rivers. They leave wet footprints and know what everyone has dropped
      off the bridge.
    ru: Жители омутов и мельничных запруд. Оставляют мокрые следы и знают, кто что уронил с моста.
  traits:
    - name: {en: At home in water, ru: Как рыба в воде}
      description:
        en: The river is a road, a bed and a larder.
        ru: Река — и дорога, и постель, и кладовая.
      mechanics:
        - {kind: grant_skill, skill: {en: Swimming, ru: Плавание}, value: 15}
        - {kind: resistance, damage_type: water, degree: immune}
        - kind: words
          text:
            en: Breathes under water
            ru: Дышит под водой
    - name: {en: Dries out, ru: Пересыхание}
      description:
        en: Sits as far from the hearth as manners allow.
        ru: Садится от очага так далеко, как позволяют приличия.
      mechanics:
        - {kind: resistance, damage_type: fire, degree: vulnerable}
        - kind: words
          text:
            en: Needs a soaking every day
            ru: Каждый день нужно окунуться
