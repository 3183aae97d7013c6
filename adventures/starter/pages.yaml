# The starter adventure's pages. A test holds that every play in them works in both languages.

- kind: adventure
  name: {en: The Bell of Ravenford, ru: Колокол Вороньего Брода}
  backdrop: village
  text:
    en: The bell that led travellers across the ford has not rung since the thaw, and a wedding is due to cross at midnight.
    ru: Колокол, что вёл путников через брод, молчит с самой оттепели, а в полночь через реку поедет свадьба.
  secret:
    en: |
      One evening for four characters of level 0. Open the first scene and tap **Go here**. Read the scene's text aloud, and play from its notes: whatever is marked in them can be tapped.

      **What happened.** The bell keeps the drowned of the ford asleep. Prokop the miller was in debt, and sold it to a robber who called himself a bell-founder. So that it should not ring on the way, Prokop unhooked its tongue and hid it in his cellar. In the hills a wyvern carried off the robbers' cart. She has one late egg, and bronze holds the warmth of the sun.

      **What the party needs.** They need the bell, and something to ring it with: its own tongue, or the monastery's spell. The nest can be reached from the robbers' camp or from the monastery, and the bell can be won by a fight, a theft or a trade.

      **Time.** The story starts at noon and the wedding comes at midnight. There is time for one calm hour at the monastery, but not for a night's rest.

      **Wounds.** Every fight is a real risk, and most can be avoided. Give [[A breather]] after each. While the bell is silent nobody here stays dead: whoever dies is [[Not dead after all]], and the story goes on.
    ru: |
      Один вечер для четырёх персонажей нулевого уровня. Откройте первую сцену и нажмите **Перейти сюда**. Текст сцены читайте вслух, а играйте по заметкам: всё, что в них выделено, можно нажать.

      **Что случилось.** Под звон колокола спят утопленники брода. Мельник Прокоп задолжал и продал колокол разбойнику, который назвался литейщиком. Чтобы тот не зазвонил в дороге, Прокоп снял язык и спрятал у себя в подвале. В холмах телегу разбойников унесла виверна. У неё одно позднее яйцо, а бронза долго держит солнечное тепло.

      **Что нужно отряду.** Нужен колокол и то, чем в него звонить: его собственный язык или монастырское заклинание. До гнезда можно дойти от разбойничьего стана или от монастыря, а колокол — отбить, украсть или выменять.

      **Время.** История начинается в полдень, свадьба едет в полночь. На спокойный час в монастыре времени хватит, на ночлег — нет.

      **Раны.** Каждая битва опасна, и почти любой можно избежать. После каждой всем положена [[Перевязка]]. Пока колокол молчит, здесь не умирают насовсем: погибшие [[Всё-таки живы]], и история идёт дальше.
  pages:
    - kind: scene
      name: {en: Fog on the ford, ru: Туман над бродом}
      backdrop: marsh
      text:
        en: |
          It is noon, and you cannot see the far bank. An old ferrywoman sits on an upturned boat and beats a frying pan with a spoon.

          “It isn't the same,” she says. “We had a bell. My granddaughter's wedding crosses here at midnight, nine carts of it, and without the bell they will walk into the deep water. Or the deep water will walk out to them.”
        ru: |
          Полдень, а того берега не видно. На перевёрнутой лодке сидит старая перевозчица и бьёт ложкой в сковороду.

          — Не то, — говорит она. — Был у нас колокол. В полночь здесь поедет внучкина свадьба, девять телег. Без колокола они забредут в омут. Или омут сам к ним выйдет.
      secret:
        en: |
          Agafya offers all that she has, and pays something now: 2d6×5 coins and 2 [[Torch]]. Tap the clock and choose **Until noon**. [[reminder: at 0:00|The wedding reaches the ford]] sets the evening's deadline.

          The belfry is empty, and its rope was untied, not cut. Let them look about with [[check: WIS|a lucky glance]] or [[check: Tracking]].

          - Anyone finds deep cart ruts that lead out of the village.
          - A success also finds flour on the belfry's ladder, on every rung.

          Whoever wades in to look at the river sees pale faces on the bottom, with their eyes just beginning to open.

          The flour leads to [[The mill]], and the ruts to [[The last crossroads]].
        ru: |
          Агафья обещает всё, что у неё есть, и кое-что даёт сразу: 2к6×5 монет и 2 [[Факел|факела]]. Нажмите на часы и выберите **До полудня**. Чтобы назначить срок, нажмите [[напоминание: в 0:00|Свадьба подъезжает к броду]].

          Звонница пуста, а верёвку не срезали, а отвязали. Пусть осмотрятся: [[проверка: МУД|удачный взгляд]] или [[проверка: Чтение следов]].

          - Любой найдёт глубокие колеи, которые уходят из деревни.
          - При успехе видна и мука на лестнице звонницы, на каждой ступеньке.

          Кто зайдёт в реку, увидит на дне бледные лица. Глаза у них только-только приоткрылись.

          Мука ведёт на [[Мельница|мельницу]], а колеи — на [[Последний перекрёсток]].

    - kind: scene
      name: {en: The mill, ru: Мельница}
      backdrop: village
      text:
        en: |
          The roof of the mill is new. So are the miller's boots, and they squeak as he hurries to stand between you and the cellar door.

          “I know nothing about any bell,” he says. You have not asked yet.
        ru: |
          Крыша у мельницы новая. Сапоги у мельника тоже новые и скрипят, пока он спешит встать между вами и дверью в подвал.

          — Ни про какой колокол я не знаю, — говорит он. Вы ещё ничего не спросили.
      secret:
        en: |
          Prokop lies once, and badly. He gives in to [[check: Charisma +6|kind words]], to [[check: STR|being lifted by the collar]], or to anyone who mentions the wedding: the bridegroom is his godson. A skill that a character has never tried joins their sheet when they try it.

          He sold the bell to a polite man with a sabre, who drove it off towards the hills. Its tongue is in his strongbox, and he has dropped the key in the millpond out of remorse. Getting the truth without a blow is worth 30 XP.

          If they learn nothing, he slips away to the tavern and leaves the door unguarded.

          The door leads down to [[The mill cellar]], and the road to [[The last crossroads]].
        ru: |
          Прокоп соврёт один раз, и неумело. Он сдастся, если [[проверка: Обаяние +6|поговорить по-хорошему]], [[проверка: СИЛ|поднять его за ворот]] или помянуть свадьбу: жених — его крестник. Навык, которого у персонажа не было, появится в листе с первой попытки.

          Колокол он продал вежливому человеку с саблей, и тот увёз его к холмам. Язык лежит в сундуке, а ключ Прокоп от стыда утопил в пруду. За правду, добытую без драки, дайте 30 ИО.

          Если ничего не добьются, он улизнёт в кабак и оставит дверь без присмотра.

          Дверь ведёт в [[Подвал мельницы]], а дорога — на [[Последний перекрёсток]].

    - kind: scene
      name: {en: The mill cellar, ru: Подвал мельницы}
      backdrop: crypt
      text:
        en: |
          It is quite dark, and the dark is chewing something. An old millstone lies on the lid of an iron chest. In place of a keyhole's cover the chest has five brass rings, with a bird, a fish, a grain, a cat and a miller on each.
        ru: |
          Здесь совсем темно, и темнота что-то жуёт. На крышке железного сундука лежит старый жёрнов. Рядом со скважиной пять медных колец, и на каждом птица, рыба, зерно, кот и мельник.
      secret:
        en: |
          Someone should light a torch from their sheet. The light brings out [[Rats in the flour]]. On their turn, “All attack, spread out” shares their bites among the party. Afterwards Prokop brings bread and water: give [[A breather]] to all. If anyone dies, tonight they are [[Not dead after all]].

          **The stone** takes two: [[gate: STR 22 together|lift the millstone]]. A gate needs no roll, only enough strength among those who join in.

          **The lock** takes one clever head: [[gate: INT 13|work out the rings]]. They stand in the order of who eats whom, and the miller comes last, since he takes a share of everything. A player who guesses that needs no gate. Failing both, there is [[check: Lockpicking +4]].

          In the chest lie [[The bell's tongue]] and what is left of the price, 3d6×10 coins. Opening it is worth 50 XP.

          From here the road leads to [[The last crossroads]].
        ru: |
          Пусть кто-нибудь зажжёт факел в своём листе. На свет выходят [[Крысы в муке]]. В их ход кнопка «Все — по разным целям» разделит их укусы между героями. После битвы Прокоп принесёт хлеба и воды: всем положена [[Перевязка]]. Если кто-то погиб, сегодня они [[Всё-таки живы]].

          **Камень** поднимают вдвоём: [[преграда: СИЛ 22 вместе|поднять жёрнов]]. Для преграды не нужен бросок, хватит общей силы тех, кто взялся.

          **Замку** нужна одна умная голова: [[преграда: ИНТ 13|разгадать кольца]]. Они встают по тому, кто кого ест, а мельник последний, потому что берёт долю со всего. Игроку, который догадался сам, преграда не нужна. На худой конец есть [[проверка: Взлом замков +4]].

          В сундуке лежат [[Язык колокола]] и остаток выручки, 3к6×10 монет. За открытый сундук дайте 50 ИО.

          Отсюда дорога ведёт на [[Последний перекрёсток]].

    - kind: scene
      name: {en: The last crossroads, ru: Последний перекрёсток}
      backdrop: road
      text:
        en: |
          The signpost says one mile to Ravenford. A pedlar's wagon stands under it, and the pedlar stands on the wagon, holding a broom. The ravens have all gone quiet.
        ru: |
          На указателе написано, что до Вороньего Брода одна верста. Под ним стоит фургон торговки, а на фургоне — сама торговка с метлой наперевес. Все вороны притихли.
      secret:
        en: |
          Marfa is up there because of [[Wolves at the wagon]]. Something bigger has driven them out of the hills. Food thrown far enough draws them off as well as a fight does, and is worth 40 XP. After a fight her tea is [[A breather]], and the dead are [[Not dead after all]].

          Once she is down, [[Marfa the Pedlar]] trades and talks. She saw the cart go up the hill road, and that night she saw it again, flying. The brothers who cast the bell live along the lower path.

          While they haggle, a thin man in a robber's sash peers out of the bushes, sees them, and runs.

          The hills are not empty. As the party leaves, stop her trading, start [[reminder: every 60 min, 1 in 6, On the hill road|Something on the road]], and move the clock an hour for each walk between scenes.

          They can run after him, in [[The chase]], or take the lower path to [[The Monastery of the Long Note]].
        ru: |
          Наверх Марфу загнали [[Волки у фургона]]. С холмов их согнал кто-то покрупнее. Еда, брошенная подальше, уведёт их не хуже драки и принесёт 40 ИО. После битвы у неё найдётся [[Перевязка]], а погибшие [[Всё-таки живы]].

          Спустившись, [[Марфа-коробейница]] торгует и рассказывает. Она видела, как телега ушла по верхней дороге, а ночью видела её снова — в небе. Братья, отлившие колокол, живут у нижней тропы.

          Пока идёт торг, из кустов выглядывает тощий человек в разбойничьем кушаке, замечает отряд и пускается бежать.

          В холмах не пусто. Когда отряд тронется, закройте торговлю, запустите [[напоминание: каждые 60 мин, 1 из 6, На дороге в холмах|Кто-то на дороге]] и сдвигайте часы на час за каждый переход между сценами.

          Можно броситься за ним — это [[Погоня]] — или пойти нижней тропой в [[Монастырь Долгого Звука]].

    - kind: scene
      name: {en: The chase, ru: Погоня}
      backdrop: forest
      text:
        en: |
          He runs like a man who has had practice. The path climbs, the branches whip back into your faces, and ahead of you a gully opens, full of brambles. He goes over it without slowing.
        ru: |
          Бежит он как человек опытный. Тропа идёт в гору, ветки хлещут по лицу, а впереди открывается овраг, заросший ежевикой. Беглец перелетает его, не сбавляя хода.
      secret:
        en: |
          First comes [[check: DEX|the leap over the gully]]. Whoever fails has to choose: [[dilemma: Through the brambles / The long way round|The gully is in the way]].

          Then comes the hill. Put [[dilemma: Run on regardless / Stop for breath|Your lungs are bursting]] to those still running, and put it again for the last slope. The players choose, and the app takes the price.

          If anyone runs on both times, they catch Senka the lookout, which is worth 50 XP. He tells them about the wyvern, about the snare on the way into the camp, and that the chief would pay to be rid of the whole affair.

          Otherwise he gets home first, and the robbers are ready.

          Either way the path ends at [[The robbers' camp]]. A side track drops to [[The Monastery of the Long Note]].
        ru: |
          Сначала — [[проверка: ЛОВ|прыжок через овраг]]. Кто не допрыгнул, выбирает: [[дилемма: Напролом через ежевику / В обход|На пути овраг]].

          Дальше подъём. Тем, кто ещё бежит, предложите выбор [[дилемма: Бежать через силу / Перевести дух|Лёгкие разрываются]], а на последнем склоне предложите его снова. Выбирают игроки, а цену приложение возьмёт само.

          Если кто-то оба раза бежит дальше, он ловит дозорного Сеньку, и это стоит 50 ИО. Сенька расскажет про виверну, про ловушку на подходе к стану и про то, что атаман сам приплатил бы, лишь бы развязаться с этим делом.

          Иначе он добежит первым, и разбойники будут наготове.

          Так или иначе тропа выводит в [[Разбойничий стан]]. Боковая дорожка спускается в [[Монастырь Долгого Звука]].

    - kind: scene
      name: {en: The robbers' camp, ru: Разбойничий стан}
      backdrop: camp
      text:
        en: |
          There are three tents, one fire and half a cart. The other half is at the top of a pine tree. A man with his arm in a sling rises and bows to you.

          “If you have come about the bell,” he says, “I am afraid that it has been stolen.”
        ru: |
          Три шатра, один костёр и половина телеги. Вторая половина висит на верхушке сосны. Человек с рукой на перевязи встаёт и кланяется.

          — Если вы насчёт колокола, — говорит он, — то его, увы, украли.
      secret:
        en: |
          Unless Senka warned them of it, those in front walk into [[The swinging log]].

          The chief, Yermolai, wants his money back from somebody. If the party threatens him or looks rich, it comes to [[The polite robbers]]. If they mend his arm, or pass [[check: Charisma +6|an appeal to his better nature]], he gives them a [[Rope]] and a [[Healing potion]], and peace is worth 120 XP. If the party loses, he keeps their purses, and they are [[Not dead after all]]. Either way there is [[A breather]] by the fire.

          He tells what he saw, or Senka does if the chief has fallen. The wyvern did not eat the horse. She wanted only the bell, and she carried it very carefully.

          Above the camp begins [[The goat path]]. A track leads down to [[The Monastery of the Long Note]].
        ru: |
          Если Сенька не предупредил, идущих впереди встречает [[Бревно на верёвках]].

          Атаман Ермолай хочет хоть с кого-нибудь вернуть свои деньги. Если отряд грозит или выглядит богато, в дело вступают [[Вежливые разбойники]]. Если вылечить ему руку или [[проверка: Обаяние +6|воззвать к его совести]], он даст [[Верёвка|верёвку]] и [[Зелье лечения]], а мир принесёт 120 ИО. Если отряд проиграл, кошельки достанутся атаману, а герои [[Всё-таки живы]]. Так или иначе, у костра их ждёт [[Перевязка]].

          Он расскажет, что видел, а если он убит — расскажет Сенька. Лошадь виверна не тронула. Ей был нужен только колокол, и несла она его очень бережно.

          Над станом начинается [[Козья тропа]]. Вниз дорожка ведёт в [[Монастырь Долгого Звука]].

    - kind: scene
      name: {en: The Monastery of the Long Note, ru: Монастырь Долгого Звука}
      backdrop: castle
      text:
        en: |
          You feel it in your teeth before you hear it: one low note, which the brothers have been humming in shifts for three hundred years. The abbot meets you in the kitchen, beside a soup cauldron that is simmering with no fire under it.
        ru: |
          Сначала его чувствуешь зубами и только потом слышишь: один низкий звук, который братья тянут посменно уже триста лет. Настоятель встречает вас на кухне, у котла с похлёбкой. Котёл кипит, хотя огня под ним нет.
      secret:
        en: |
          The brothers keep their own school of magic, Chime: everything has a note, and does as it is told by whoever finds it. Tap **Calm** here, and **Play on** as they leave. Those with enough XP take a level, a caster may research, and the library is worth 3 research points to any topic that has to do with sound. The soup heals: give it as [[Monastery soup]].

          Father Gury gives a caster [[The bell-ringer's primer]]. Its spell *Borrowed tongue* will ring a bell that has none.

          He knows wyverns. “At this time of year? Then she has an egg, and it is cold.” He lends [[The humming stone]] from under the cauldron to anyone who thinks of asking, or who can hold the note with the choir: [[check: CON|one long breath]]. The brothers will eat cold soup until summer.

          Behind the kitchen [[The founders' gallery]] runs up inside the hill. Outside, [[The goat path]] is longer and has no dead people in it.
        ru: |
          У братьев своя школа магии, Звон: у всякой вещи есть нота, и вещь слушается того, кто её нашёл. Объявите здесь **Затишье**, а на прощание нажмите **Играть дальше**. Кому хватает опыта, тот получит уровень, заклинатель может заняться исследованием, а библиотека даёт 3 пункта к любой теме о звуке. Похлёбка лечит: раздайте её как [[Монастырская похлёбка|угощение]].

          Заклинателю отец Гурий дарит [[Букварь звонаря]]. Заклинание «Заёмный язык» из него заставит звонить и безъязыкий колокол.

          В вивернах он разбирается: «В эту пору? Значит, у неё яйцо, и оно мёрзнет». [[Гудящий камень]] из-под котла он одолжит тому, кто догадается попросить или вытянет ноту вместе с хором: [[проверка: СЛЖ|на одном дыхании]]. Братья до лета будут есть холодное.

          За кухней уходит вверх, в толщу холма, [[Штольня литейщиков]]. Снаружи есть [[Козья тропа]]: она длиннее, зато без покойников.

    - kind: scene
      name: {en: The founders' gallery, ru: Штольня литейщиков}
      backdrop: crypt
      text:
        en: |
          Stairs climb between the clay moulds of old bells. The founders were buried where they worked, each in a niche with his hammer. Over the arch ahead someone has cut three words, and across the floor beneath it runs a row of bronze plates.
        ru: |
          Ступени идут вверх между глиняными формами старых колоколов. Литейщиков хоронили там, где они работали, каждого в своей нише и со своим молотком. Над аркой впереди высечены три слова, а под ней поперёк пола лежат бронзовые плиты.
      secret:
        en: |
          They need a light. The words are in the old speech, and [[check: INT|reading them]] gives “Hum and pass”. Make [[check: luck secret|a secret luck check]] for whoever leads: on a success they notice that the plates are loose.

          Anyone who crosses without humming sets off [[The falling chimes]], and the noise wakes [[The old founders]]. Crossing quietly is worth 100 XP. After a fight give [[A breather]], and the dead are [[Not dead after all]].

          In the last niche lies a [[Silver dagger]], with a note that says “For whoever needs it”.

          The stairs come out just behind [[The nest]], where the wyvern does not watch.
        ru: |
          Нужен свет. Надпись сделана на старом наречии, и если [[проверка: ИНТ|её прочесть]], выйдет «Гуди и проходи». За идущего первым сделайте [[проверка: удача тайно|тайную проверку удачи]]: при успехе он заметит, что плиты шатаются.

          Кто пройдёт молча, на того обрушатся [[Падающие била]], а от шума проснутся [[Старые литейщики]]. За тихий проход дайте 100 ИО. После битвы всем положена [[Перевязка]], а погибшие [[Всё-таки живы]].

          В последней нише лежит [[Серебряный кинжал]] с запиской «Кому понадобится».

          Лестница выводит в [[Гнездо]] с той стороны, куда виверна не смотрит.

    - kind: scene
      name: {en: The goat path, ru: Козья тропа}
      backdrop: mountains
      text:
        en: |
          The path is as wide as a boot, and in places as wide as a heel. The sun is going down. Somewhere above you, something large is crooning, and a bell hums faintly along with it.
        ru: |
          Тропа шириной в сапог, а местами в каблук. Солнце садится. Где-то наверху кто-то большой мурлычет, и ему еле слышно подпевает колокол.
      secret:
        en: |
          Move the clock to the evening. Halfway up lies [[The loose scree]]. With a rope, let one climber try [[check: DEX +3|going first]]: a success brings everybody over safely, and is worth 50 XP.

          Things have fallen from the nest. Each character may pick up one.

          | d6 | On the ledge |
          |---|---|
          | 1-2 | A split purse, with 2d10 coins. |
          | 3 | A carter's [[Lantern]], dented. |
          | 4 | A flask of [[Antidote]], in a boot. |
          | 5 | A [[Healing potion]] in a bird's nest. |
          | 6 | A sheep, alive and deeply offended. |

          The path ends at [[The nest]].
        ru: |
          Переведите часы на вечер. На полпути ждёт [[Осыпь]]. Если есть верёвка, пусть кто-то один [[проверка: ЛОВ +3|пойдёт первым]]: при успехе переберутся все, и это стоит 50 ИО.

          Из гнезда кое-что нападало. Каждый персонаж может подобрать одну находку.

          | к6 | На уступе |
          |---|---|
          | 1-2 | Лопнувший кошель, в нём 2к10 монет. |
          | 3 | Помятый [[Фонарь]] возчика. |
          | 4 | [[Противоядие]] в чьём-то сапоге. |
          | 5 | [[Зелье лечения]] в птичьем гнезде. |
          | 6 | Овца, живая и глубоко оскорблённая. |

          Тропа выводит в [[Гнездо]].

    - kind: scene
      name: {en: The nest, ru: Гнездо}
      backdrop: ruins
      text:
        en: |
          The bell stands mouth down in the ruins of a watchtower, red with the last of the sun. A wyvern lies curled around it. She is very thin. From under the bronze comes a small, steady tapping.
        ru: |
          Колокол стоит раструбом вниз среди развалин дозорной башни, красный от последнего солнца. Вокруг него свернулась виверна. Она очень худа. Из-под бронзы слышно, как кто-то тихо и упрямо стучит.
      secret:
        en: |
          If the clock lags, move it **Until evening**. Her egg is under the bell, and she has not left it to hunt for a month. There are three ways, and players will find a fourth.

          - **Trade.** She understands the humming stone as soon as she feels its warmth, and a well-built fire might do. Someone must walk up to her with it: [[check: WIS +3|keep your nerve]]. She then carries the bell down to the ford herself. This is worth 300 XP.
          - **Theft.** She dozes at dusk. It takes [[check: DEX -2|creeping in]], with no penalty from the gallery, and then [[gate: STR 26 together|tipping the bell onto a sledge]]. This is worth 200 XP.
          - **A fight**, also if either of those fails: [[The brooding wyvern]]. For fewer than four it is a gamble, so let her rather chase them off. Afterwards give [[A breather]], and the dead are [[Not dead after all]].

          Whoever ends up with the egg has a pet by summer, and a problem by autumn.

          Dragging the bell down takes four hours. Move the clock on towards midnight, and go to [[The belfry at midnight]].
        ru: |
          Если часы отстали, переведите их **До вечера**. Под колоколом её яйцо, и она уже месяц не улетала на охоту. Путей три, а игроки найдут четвёртый.

          - **Обмен.** Что такое гудящий камень, она поймёт, едва почует тепло. Сойдёт и хороший костёр. Кому-то придётся подойти к ней вплотную: [[проверка: МУД +3|не дрогнуть]]. Тогда она сама отнесёт колокол к броду. Это стоит 300 ИО.
          - **Кража.** В сумерках она дремлет. Нужно [[проверка: ЛОВ -2|подкрасться]] (из штольни — без штрафа), а потом [[преграда: СИЛ 26 вместе|завалить колокол на волокушу]]. Это стоит 200 ИО.
          - **Битва**, в том числе если не вышло иначе: [[Виверна на гнезде]]. Меньше чем вчетвером это слишком опасно: пусть лучше просто прогонит их. После битвы всем положена [[Перевязка]], а погибшие [[Всё-таки живы]].

          У кого останется яйцо, у того к лету будет питомец, а к осени — забота.

          Тащить колокол вниз четыре часа. Сдвиньте часы к полуночи, и пусть начнётся [[Полночь на звоннице]].

    - kind: scene
      name: {en: The belfry at midnight, ru: Полночь на звоннице}
      backdrop: marsh
      text:
        en: |
          Across the river you hear fiddles, and the first cart splashing in. On this side the water parts without a sound. They come up the bank in a row, streaming, with weed in their hair, and they are between you and the belfry.
        ru: |
          За рекой слышны скрипки, и первая телега уже плещет по воде. А на этом берегу вода расступается беззвучно. Они выходят цепочкой, мокрые, с тиной в волосах, и встают между вами и звонницей.
      secret:
        en: |
          These are [[The drowned]]. The party need not beat them, only ring the bell: its first stroke ends the fight.

          Hanging it takes a turn from each of those who join in [[gate: STR 24 together|hauling on the rope]], so have them pass it. If too few are left standing, the miller takes the rope too: put the gate again with 12 less. Ringing it takes one more turn, with the tongue or with the spell *Borrowed tongue*. With neither, a hammer or Agafya's frying pan must serve, on [[check: STR -3|a mighty swing]].

          When it rings, the drowned yawn and walk back into the river, and everyone who hears it is [[Blessed]]. The stroke is worth 150 XP.

          If the whole party falls, the miller rings it, weeping, and they wake in his loft, [[Not dead after all]]. Either way there comes [[Morning at Ravenford]].
        ru: |
          Это [[Утопленники]]. Побеждать их не обязательно, достаточно позвонить: первый же удар колокола кончает битву.

          Сначала колокол надо подвесить. Каждый, кто возьмётся [[преграда: СИЛ 24 вместе|тянуть верёвку]], тратит на это свой ход: пусть нажмёт «Пропустить». Если на ногах осталось слишком мало, за верёвку берётся и мельник: поставьте преграду заново, на 12 ниже. Ещё ход нужен, чтобы ударить: языком или заклинанием «Заёмный язык». Если нет ни того ни другого, сойдёт молоток или Агафьина сковорода, но нужен [[проверка: СИЛ -3|богатырский замах]].

          Под звон утопленники зевают и уходят обратно в реку, а на всех, кто его слышит, ложится [[Благословение]]. Удар стоит 150 ИО.

          Если падёт весь отряд, позвонит рыдающий мельник, и очнутся они у него на чердаке: [[Всё-таки живы]]. Так или иначе наступит [[Утро в Вороньем Броде]].

    - kind: scene
      name: {en: Morning at Ravenford, ru: Утро в Вороньем Броде}
      backdrop: inn
      text:
        en: |
          Nine carts went into the fog, and nine came out. The wedding has lasted all night and shows no sign of tiring. Agafya sets her frying pan on the stove, where it belongs, and asks how many eggs you can eat.
        ru: |
          Девять телег вошли в туман, и девять вышли. Свадьба гуляет всю ночь и уставать не думает. Агафья ставит сковороду на печь, где ей и место, и спрашивает, по скольку яиц вам жарить.
      secret:
        en: |
          The village has passed a hat round: 4d6×10 coins and a [[Lucky horseshoe]]. The story's end is worth 100 XP. Those who keep up with the bridegroom's uncles make [[check: CON|a toughness check]], or are [[Drunk]].

          Let the party decide what is to be done about the miller. Then remove the reminder of the road and open a rest, so that everyone can take their level, and ask each player what their character would like to invent before next time.

          Three threads are left for later evenings. The brothers want their stone back by summer. Somebody had ordered that bell from the robbers, and paid in advance. And nobody in Ravenford remembers so many people drowning.
        ru: |
          Деревня пустила шапку по кругу: 4к6×10 монет и [[Счастливая подкова]]. За конец истории дайте 100 ИО. Кто не отстаёт от дядьёв жениха, тому предстоит [[проверка: СЛЖ|проверка на стойкость]], а при провале — [[Опьянение]].

          Пусть отряд решит, как быть с мельником. Потом уберите напоминание о дороге и объявите отдых, чтобы все получили уровень, и спросите каждого, что его персонаж хотел бы придумать к следующему разу.

          На другие вечера остаются три ниточки. Братья ждут свой камень к лету. Кто-то заказал разбойникам этот колокол и заплатил вперёд. И никто в Вороньем Броде не помнит, чтобы здесь утонуло столько народу.

    - kind: table
      name: {en: On the hill road, ru: На дороге в холмах}
      secret:
        en: |
          | d6 | Who comes |
          |---|---|
          | 1-2 | 1d3 [[Wolf]], hungry and not very brave. |
          | 3 | 1d2 [[Bandit]], looking for the other half of a cart. |
          | 4 | A swarm of wild bees. Whoever fails [[check: DEX|a dash for cover]] has [[Bee stings]]. |
          | 5 | A brother gathering herbs, who hums, and spares some [[Bandages]]. |
          | 6 | A raven drops 1d6 coins at their feet, and flies on towards the nest. |
        ru: |
          | к6 | Кто навстречу |
          |---|---|
          | 1-2 | 1к3 [[Волк|волка]], голодные и не слишком храбрые. |
          | 3 | 1к2 [[Разбойник|разбойника]] ищут вторую половину телеги. |
          | 4 | Рой диких пчёл. Кому не удастся [[проверка: ЛОВ|удрать]], тому достанутся [[Пчелиные укусы]]. |
          | 5 | Монах собирает травы, гудит и охотно отдаёт [[Бинты]]. |
          | 6 | Ворон роняет к их ногам 1к6 монет и летит дальше, к гнезду. |
