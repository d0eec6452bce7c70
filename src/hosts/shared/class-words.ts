// The names of classes, in the languages that Old-School Essentials is played in.
// Commas separate the names. Case, accents, spaces and hyphens do not count: "half-elf" also reads "Halfelf".

export type ClassName = "magic-user" | "elf" | "cleric" | "other-arcane" | "other-divine" | "mundane";

type Language = "en" | "de" | "fr" | "es" | "it" | "pt" | "ca" | "pl" | "sv" | "ru";
export type Words = Partial<Record<Language, string>>;

/** Plurals and genitives are there for the class on a spell, as in "Заклинание мага". */
const MAGES: Words = {
  en: "magic-user, magic-users, MU, mage, magician, wizard, sorcerer, sorceress",
  de: `Magier, Magierin, Magiebegabte, Magiebegabter, Magiekundige, Magiekundiger, Magieanwender, Magieanwenderin,
    Magienutzer, Magienutzerin, Zauberer, Zauberin, Zauberkundige, Zauberkundiger, Magierzauber`,
  fr: "magicien, magicienne, magiciens, ensorceleur, ensorceleuse, utilisateur de magie, utilisatrice de magie",
  es: "mago, maga, magos, hechicero, hechicera, usuario de magia, usuaria de magia",
  it: "mago, maga, maghi, stregone, utente di magia, utilizzatore di magia, utilizzatrice di magia",
  pt: "mago, maga, magos, feiticeiro, feiticeira, usuário de magia, usuária de magia, utilizador de magia",
  ca: "mag, maga, mags, fetiller, fetillera, usuari de màgia, usuària de màgia",
  pl: `mag, maga, magini, magiczka, magik, czarodziej, czarodziejka, czarodzieja, zaklinacz, zaklinaczka,
    użytkownik magii, użytkowniczka magii, użytkownika magii`,
  sv: "magiker, magianvändare, magibrukare, trollkarl, trollkvinna, besvärjare",
  ru: "маг, мага, магов, магиня, магичка, волшебник, волшебница, волшебника, чародей, чародейка, пользователь магии",
};

const CLERICS: Words = {
  en: "cleric, priest, priestess",
  de: "Kleriker, Klerikerin, Priester, Priesterin, Klerikerzauber",
  fr: "clerc, clercs, clergesse, prêtre, prêtresse",
  es: "clérigo, clériga, clérigos, sacerdote, sacerdotisa",
  it: "chierico, chierica, chierici, sacerdote, sacerdotessa",
  pt: "clérigo, clériga, clérigos, sacerdote, sacerdotisa",
  ca: "clergue, clerga, clergues, clerguessa, sacerdot, sacerdotessa",
  pl: "kleryk, kleryczka, kleryka, kapłan, kapłanka, kapłana",
  sv: "präst, prästinna, klerk, kleriker",
  ru: "жрец, жрица, жреца, клирик, клирика, клерик, священник, священница, священника",
};

const OTHER_ARCANE: Words = {
  en: "illusionist, necromancer, warlock, wonderworker, ruinguard, arcane",
  de: "Illusionist, Illusionistin, Nekromant, Nekromantin, Hexenmeister, Hexenmeisterin, arkan, arkane, arkaner",
  fr: "illusionniste, nécromancien, nécromancienne, sorcier, sorcière, arcanique, magie profane",
  es: "ilusionista, nigromante, brujo, bruja, arcano, arcana",
  it: "illusionista, negromante, arcano, arcana",
  pt: "ilusionista, necromante, bruxo, bruxa, arcano, arcana",
  ca: "il·lusionista, nigromant, bruixot, bruixa, arcà, arcana",
  pl: "iluzjonista, iluzjonistka, nekromanta, nekromantka, czarnoksiężnik, wtajemniczeń, tajemna",
  sv: "illusionist, nekromantiker, häxmästare, arkan",
  ru: "иллюзионист, иллюзионистка, некромант, некромантка, колдун, колдунья, тайная, арканная",
};

const OTHER_DIVINE: Words = {
  en: "druid, bard, paladin, ranger, crusader, bladedancer, craftpriest, shaman, divine",
  de: `Druide, Druidin, Barde, Bardin, Paladinin, Waldläufer, Waldläuferin, Schamane, Schamanin, göttlich, göttliche,
    göttlicher`,
  fr: "druide, druidesse, barde, paladine, rôdeur, rôdeuse, chaman, chamane, divin",
  es: "druida, bardo, barda, paladín, paladina, montaraz, guardabosques, chamán, chamana, divino, divina",
  it: "druido, druida, bardo, barda, paladino, paladina, ramingo, raminga, sciamano, sciamana, divino, divina",
  pt: "druida, bardo, barda, paladino, paladina, patrulheiro, patrulheira, xamã, divino, divina",
  ca: "druida, druidessa, barda, paladí, paladina, xaman, diví, divina",
  pl: "druidka, bardka, paladyn, paladynka, łowca, łowczyni, tropiciel, szaman, szamanka, boska, kapłańska, objawień",
  sv: "utbygdsjägare, schaman, gudomlig",
  ru: "друид, друидка, бард, паладин, следопыт, рейнджер, шаман, шаманка, божественная",
};

const NON_CASTERS: Words = {
  en: `fighter, thief, acrobat, assassin, barbarian, knight, monk, explorer, venturer, vaultguard,
    specialist, commoner, normal man, normal human`,
  de: `Kämpfer, Kämpferin, Krieger, Kriegerin, Dieb, Diebin, Schurke, Schurkin, Akrobat, Akrobatin, Assassine,
    Assassinin, Meuchelmörder, Meuchelmörderin, Barbar, Barbarin, Ritter, Ritterin, Mönch`,
  fr: `guerrier, guerrière, combattant, combattante, voleur, voleuse, roublard, roublarde, acrobate, assassine, barbare,
    chevalier, chevalière, moine`,
  es: `guerrero, guerrera, luchador, luchadora, ladrón, ladrona, pícaro, pícara, acróbata, asesino, asesina, bárbaro,
    bárbara, caballero, caballera, monje, explorador, exploradora`,
  it: "guerriero, guerriera, combattente, ladro, ladra, acrobata, assassino, assassina, cavaliere, monaco, monaca",
  pt: "guerreiro, guerreira, lutador, lutadora, combatente, ladrão, ladra, ladino, ladina, cavaleiro, cavaleira, monge",
  ca: "guerrer, guerrera, lluitador, lluitadora, lladre, lladra, lladregot, assassí, bàrbar, cavaller, cavallera, monjo",
  pl: `wojownik, wojowniczka, złodziej, złodziejka, łotr, łotrzyk, łotrzyca, akrobata, akrobatka, zabójca, zabójczyni,
    skrytobójca, barbarzyńca, rycerz, rycerka, mnich`,
  sv: "krigare, krigarinna, kämpe, stridsman, tjuv, lönnmördare, riddare, munk",
  ru: `воин, воительница, боец, вор, воровка, плут, плутовка, разбойник, разбойница, акробат, убийца, ассасин, варвар,
    рыцарь, монах`,
};

const HALF_ELVES_AND_GNOMES: Words = {
  en: "half-elf, gnome",
  de: "Halbelf, Halbelfe, Halbelfin, Gnom, Gnomin",
  fr: "demi-elfe, semi-elfe",
  es: "semielfo, semielfa, medio elfo, medio elfa, media elfa, gnomo, gnoma",
  it: "mezzelfo, mezzelfa, mezzo elfo, mezza elfa",
  pt: "meio-elfo, meio-elfa, meia-elfa",
  ca: "semielf, mig elf, mig elfa, mitja elfa",
  pl: "półelf, półelfka, gnomka",
  sv: "halvalv, halvalva, halvalf",
  ru: "полуэльф, полуэльфийка, полуэльфка",
};

const DROW_AND_WOOD_ELVES: Words = {
  en: "drow, wood elf",
  de: "Waldelf, Waldelfe, Waldelfin",
  fr: "elfe des bois, elfe sylvain, elfe sylvaine, elfe sylvestre",
  es: "elfo del bosque, elfa del bosque, elfo de los bosques, elfa de los bosques, elfo silvano, elfa silvana",
  it: "elfo dei boschi, elfa dei boschi",
  pt: "elfo da floresta, elfa da floresta, elfo silvestre, elfa silvestre",
  ca: "elf del bosc, elfa del bosc, elf dels boscos, elfa dels boscos",
  pl: "leśny elf, leśna elfka",
  sv: "skogsalv",
  ru: "дроу, лесной эльф, лесная эльфийка",
};

const ELVES: Words = {
  en: "elf",
  de: "Elf, Elfe, Elfin, Elb, Elbin",
  fr: "elfe",
  es: "elfo, elfa",
  it: "elfo, elfa",
  pt: "elfo, elfa",
  ca: "elf, elfa",
  pl: "elf, elfka",
  sv: "alv, alva, alf",
  ru: "эльф, эльфийка, эльфка",
};

/** The Russian "гном" is a dwarf as often as a gnome, so it is in neither list. */
const OTHER_KINDREDS: Words = {
  en: "dwarf, halfling, duergar, half-orc, svirfneblin",
  de: "Zwerg, Zwergin, Halbling, Halblingin, Halbork",
  fr: "nain, naine, halfelin, halfeline, demi-orque, demi-orc",
  es: "enano, enana, mediano, mediana, semiorco, semiorca",
  it: "nano, nana, mezzuomo, mezzorco, mezzorca",
  pt: "anão, anã, pequenino, pequenina, meio-orc",
  ca: "nan, nana, mitjà, mitjana, semiorc",
  pl: "krasnolud, krasnoludka, niziołek, niziołka, półork",
  sv: "dvärg, halvling, halvlängdsman, halvorch",
  ru: "дварф, дворф, полурослик, халфлинг, полуорк",
};

/** The first match wins: "Fighter/MU" is a magic-user, "Elf Thief" is mundane, and "Half-Elf" is not an elf. */
export const CLASS_WORDS: readonly (readonly [ClassName, Words])[] = [
  ["magic-user", MAGES],
  ["cleric", CLERICS],
  ["other-arcane", OTHER_ARCANE],
  ["other-divine", OTHER_DIVINE],
  ["elf", { en: "spellsword, nightblade" }],
  ["mundane", NON_CASTERS],
  ["other-arcane", HALF_ELVES_AND_GNOMES],
  ["other-divine", DROW_AND_WOOD_ELVES],
  ["elf", ELVES],
  ["mundane", OTHER_KINDREDS],
];

/** The lists whose names are all for one class. */
export const SYNONYM_LISTS: readonly Words[] = [MAGES, CLERICS, ELVES];

/** First parts of compound words. The rest names the class: "Elfenkrieger" is a fighter, and "Hochelf" an elf. */
export const COMPOUND_STARTS: Words = {
  de: "Elfen, Zwergen, Hoch, Hohe, Dunkel, Erz, Chaos, Kampf, Kriegs",
  sv: "alv, dvärg, hög, mörk, ärke, kaos, strids",
};
