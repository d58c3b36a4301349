// French verb forms: the third persons and "vous" of the present, the imperative, and the participle.

// An ending, then what replaces it for il, vous, ils and the participle. The first ending that fits is used.
const FAMILIES = `
^être est êtes sont été
^avoir a avez ont eu
^aller va allez vont allé
^était était étiez étaient été
^serait serait seriez seraient été
^devait devait deviez devaient dû
^devrait devrait devriez devraient dû
pouvoir peut pouvez peuvent pu
mouvoir meut mouvez meuvent mu
devoir doit devez doivent dû
cevoir çoit cevez çoivent çu
vouloir veut voulez veulent voulu
valoir vaut valez valent valu
savoir sait savez savent su
voir voit voyez voient vu
faire fait faites font fait
traire trait trayez traient trait
prendre prend prenez prennent pris
mettre met mettez mettent mis
battre bat battez battent battu
vaincre vainc vainquez vainquent vaincu
rompre rompt rompez rompent rompu
résoudre résout résolvez résolvent résolu
soudre sout solvez solvent sous
indre int ignez ignent int
uire uit uisez uisent uit
crire crit crivez crivent crit
maudire maudit maudissez maudissent maudit
^dire dit dites disent dit
dire dit disez disent dit
lire lit lisez lisent lu
boire boit buvez boivent bu
suivre suit suivez suivent suivi
vivre vit vivez vivent vécu
clure clut cluez cluent clu
naître naît naissez naissent né
aître aît aissez aissent u
croître croît croissez croissent cru
enir ient enez iennent enu
quérir quiert quérez quièrent quis
mourir meurt mourez meurent mort
courir court courez courent couru
vrir vre vrez vrent vert
ffrir ffre ffrez ffrent ffert
cueillir cueille cueillez cueillent cueilli
saillir saille saillez saillent sailli
répartir répartit répartissez répartissent réparti
partir part partez partent parti
sortir sort sortez sortent sorti
sentir sent sentez sentent senti
asservir asservit asservissez asservissent asservi
servir sert servez servent servi
dormir dort dormez dorment dormi
fuir fuit fuyez fuient fui
ir it issez issent i
dre d dez dent du
ayer aie ayez aient ayé
oyer oie oyez oient oyé
uyer uie uyez uient uyé
appeler appelle appelez appellent appelé
nouveler nouvelle nouvelez nouvellent nouvelé
sorceler sorcelle sorcelez sorcellent sorcelé
jeter jette jetez jettent jeté`
  .trim()
  .split("\n")
  .map((line) => line.split(" "));

const IMPERATIVES = new Map([
  ["être", "soyez"],
  ["avoir", "ayez"],
  ["savoir", "sachez"],
]);

const SUBJUNCTIVES = new Map([
  ["être", ["soit", "soyez", "soient"]],
  ["avoir", ["ait", "ayez", "aient"]],
  ["faire", ["fasse", "fassiez", "fassent"]],
  ["pouvoir", ["puisse", "puissiez", "puissent"]],
]);

const WITH_ETRE =
  /^(aller|arriver|(re|de|rede|par|sur|inter)?venir|r?entrer|mourir|(re)?naître|(re)?partir|rester|(re)?tomber)$/;

function presentForms(infinitive: string): string[] {
  for (const [ending = "", ...forms] of FAMILIES) {
    const whole = ending.startsWith("^");
    if (whole ? infinitive !== ending.slice(1) : !infinitive.endsWith(ending)) continue;
    const stem = whole ? "" : infinitive.slice(0, -ending.length);
    return forms.map((form) => stem + form);
  }
  const stem = infinitive.replace(/er$/, "");
  // The last e or é of the stem opens before a silent ending: lever, récupérer, régler.
  const open = stem
    .replace(/e([^aeiouyéèêx])$/, "è$1")
    .replace(/é((?:[^aeiouyéèê]|[bcdgptv][lr]|ch|gn|gu|qu))$/, "è$1");
  return [`${open}e`, `${stem}ez`, `${open}ent`, `${stem}é`];
}

function withoutReflexive(lemma: string): string {
  return lemma.replace(/^se /, "");
}

export function takesEtre(lemma: string): boolean {
  return lemma.startsWith("se ") || WITH_ETRE.test(lemma);
}

/** `given` is the forms for il, vous and ils, then the participle. */
export function conjugate(lemma: string, given: readonly string[] = []): ReadonlyMap<string, string> {
  const infinitive = withoutReflexive(lemma);
  const [il = "", vous = "", ils = "", participle = ""] = presentForms(infinitive).map(
    (form, index) => given[index] ?? form,
  );
  const feminine = `${participle.replace(/û$/, "u").replace(/sous$/, "soute").replace(/e$/, "")}e`;
  return new Map(
    Object.entries({
      infinitive,
      il,
      vous,
      ils,
      imperative: IMPERATIVES.get(infinitive) ?? vous,
      subjunctive: SUBJUNCTIVES.get(infinitive)?.[0] ?? ils.replace(/nt$/, ""),
      subjunctiveVous: SUBJUNCTIVES.get(infinitive)?.[1] ?? vous.replace(/ez$/, "iez"),
      subjunctiveIls: SUBJUNCTIVES.get(infinitive)?.[2] ?? ils,
      participle0: participle,
      participle1: participle.endsWith("s") ? participle : `${participle}s`,
      participle2: feminine,
      participle3: `${feminine}s`,
    }),
  );
}

const FAMILIAR = new Map([
  ["être", ["es", "sois", "étant"]],
  ["avoir", ["as", "aies", "ayant"]],
  ["aller", ["vas", "va", "allant"]],
  ["pouvoir", ["peux", "puisses", "pouvant"]],
  ["vouloir", ["veux", "veuilles", "voulant"]],
  ["faire", ["fais", "fasses", "faisant"]],
  ["mettre", ["mets", "mettes", "mettant"]],
]);

/** The forms for « tu », which are read as those for « vous » are, and the present participle. */
export function informalForms(forms: ReadonlyMap<string, string>): [string, string][] {
  const [il = "", vous = "", infinitive = "", subjunctive] = ["il", "vous", "infinitive", "subjunctive"].map((name) =>
    forms.get(name),
  );
  const regular = /(met|bat)$/.test(il) ? `${il}s` : `${il.replace(/t$/, "")}s`;
  const stem = vous.replace(/gez$/, "geez").replace(/cez$/, "çez").replace(/ez$/, "");
  const [tu = regular, other = `${subjunctive}s`, gerund = `${stem}ant`] = FAMILIAR.get(infinitive) ?? [];
  return [
    ["tu", tu],
    ["subjunctiveTu", other],
    ["imperativeTu", il.endsWith("e") || infinitive === "aller" ? il : tu],
    ["gerund", gerund],
  ];
}
