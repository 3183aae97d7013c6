# Schools of magic: each is a way of reaching a goal, not a list of goals.

illusion:
  name: {en: Illusion, ru: Иллюзия}
  description:
    en: Leaves the world as it is and changes what people take it for. Quick and cheap, until someone reaches out a hand.
    ru: Оставляет мир как есть и меняет то, чем он кажется. Быстро и недорого — пока кто-нибудь не протянет руку.

life-shaping:
  name: {en: Life-shaping, ru: Изменение живого}
  description:
    en: Persuades living flesh to grow another way. It is slow, it itches, and what it makes is real.
    ru: Уговаривает живую плоть расти иначе. Выходит долго и чешется, зато по-настоящему.

astral:
  name: {en: Astral, ru: Астрал}
  description:
    en: Somewhere there is a world where things already are as you wish. The art lies in finding it and borrowing.
    ru: Где-то есть мир, в котором всё уже так, как вам нужно. Искусство в том, чтобы найти его и взять взаймы.

mind:
  name: {en: Mind, ru: Разум}
  description:
    en: Works on thought, memory and will. Its masters are treated with great courtesy and seldom asked to dinner.
    ru: Имеет дело с мыслью, памятью и волей. С мастерами этой школы очень вежливы, но к ужину их зовут редко.

enchanted-things:
  name: {en: Enchanted things, ru: Зачарованные вещи}
  description:
    en: Teaches a thing to do the work. The caster only has to explain it well, since things take every word literally.
    ru: Учит вещи работать за хозяина. Нужно лишь толково объяснить, ведь вещи всё понимают буквально.

elements:
  name: {en: Elements, ru: Стихии}
  description:
    en: Calls on fire, water, air and stone. They come readily; the long years of study are about making them stop.
    ru: Зовёт огонь, воду, воздух и камень. Приходят они охотно, а вот останавливать их учатся долгие годы.
