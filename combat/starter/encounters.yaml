# Ready encounters. A test holds that the typical party of each one's level wins 70 to 95% of them.

winter-road:
  name: {en: Wolves on the winter road, ru: Волки на зимней дороге}
  description:
    en: The horse knew first. The nearest village is an hour away, and the light is going.
    ru: Первой почуяла лошадь. До деревни час пути, а уже темнеет.
  level: 0
  groups:
    - {creature: pack-leader}
    - {creature: wolf, count: 5}

toll-bridge:
  name: {en: The toll at the bridge, ru: Пошлина на мосту}
  description:
    en: A log lies across the road, and a polite man with a sabre explains the new tax.
    ru: Поперёк дороги лежит бревно, а вежливый человек с саблей объясняет новый налог.
  level: 0
  groups:
    - {creature: bandit-chief}
    - {creature: bandit, count: 3}

old-mill:
  name: {en: Night at the old mill, ru: Ночь на старой мельнице}
  description:
    en: The wheel turns, though the sluice is shut. The miller has not paid the pond this year.
    ru: Колесо вертится, хотя заслонка опущена. В этом году мельник не заплатил омуту.
  level: 3
  groups:
    - {creature: vodyanoy}
    - {creature: rusalka, count: 2}
    - {creature: kikimora}
    - {creature: anchutka}

open-barrow:
  name: {en: The opened barrow, ru: Разрытый курган}
  description:
    en: Someone dug for gold and left in a hurry. The tenants are up.
    ru: Кто-то искал здесь золото и ушёл второпях. Жильцы проснулись.
  level: 3
  groups:
    - {creature: upyr, count: 2}
    - {creature: skeleton, count: 6}

hut-on-legs:
  name: {en: The hut turns round, ru: Избушка поворачивается}
  description:
    en: The mistress is at home, and so are her dogs. They were men last week.
    ru: Хозяйка дома, и её псы тоже. На прошлой неделе они были людьми.
  level: 6
  groups:
    - {creature: baba-yaga}
    - {creature: wolf, count: 3}

copper-hoard:
  name: {en: The copper hoard, ru: Медный клад}
  description:
    en: A young dragon has saved its first hoard, all in small change, and will fight for every coin.
    ru: Молодой дракон скопил первый клад, сплошь мелочью, и будет драться за каждую монету.
  level: 6
  groups:
    - {creature: young-dragon}
