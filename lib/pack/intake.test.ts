import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { withPlainLines } from "../word-reader/rows";
import { checkWords } from "./check";
import { listOf, swapped, tableOf, withRole, withRow } from "./intake";
import type { Clued } from "./pack";

const english = { locale: "en", settings: readLanguage("en").settings };
const read = (text, choices = {}) => tableOf({ text: withPlainLines(text), choices });
const wordsOf = ({ rows }) =>
  rows.flatMap(({ items }) => items.flatMap(({ text, clue, skipped }) => (skipped ? [] : [[text, clue]])));
const pasted = (text, choices) =>
  wordsOf(read(text, choices))
    .map((word) => word.filter(Boolean).join("="))
    .join("|");

test.each([
  "cat\ndog\nbird",
  "1. cat\n2. dog\n3. bird",
  "1. cat 2. dog 3. bird",
  "cat, dog, bird",
  "cat, dog, and bird.",
  "cat dog bird",
  "cat,\ndog,\nbird",
  "cat, dog\nbird",
  "cat; dog; bird",
  "cat\tdog\tbird",
  "1\tcat\r\n2\tdog\r\n3\tbird\r\n",
  "Week 12: cat, dog, bird",
  "Week 12\ncat, dog, bird",
  "Spelling words\ncat\ndog\nbird",
  "Animals:\n- cat\n- dog\n- bird",
  "Animals\n\ncat\ndog\nbird",
  "Farm animals\ncat\ndog\nbird",
])("%j is three words", (text) => expect(pasted(text)).toBe("cat|dog|bird"));

test.each([
  ...[" - ", " – ", "—", ": ", ":", " = ", "- ", "\t", ",", ", ", ";", " | "].map(
    (sign) => `cat${sign}a small, furry pet\nice cream${sign}a cold dessert\nwell-known${sign}known to many`,
  ),
  "1. cat (a small, furry pet)\n2. ice cream (a cold dessert)\n3. well-known (known to many)",
  "Week 3\nWord - Meaning\ncat - a small, furry pet\nice cream - a cold dessert\nwell-known - known to many",
  'Clue\tWord\n"a small,\nfurry pet"\tcat\na cold dessert\tice cream\nknown to many\twell-known',
])("%j has meanings", (text) =>
  expect(pasted(text)).toBe("cat=a small, furry pet|ice cream=a cold dessert|well-known=known to many"),
);

test.each([
  ["February\ndoesn't\nice cream\nnecessary", "February|doesn't|ice cream|necessary"],
  ["Cat\ndog\nbird\nfish", "Cat|dog|bird|fish"],
  ["ice cream\ncat\ndog\nbird", "ice cream|cat|dog|bird"],
  ["ice cream", "ice cream"],
  ["cat - a pet, furry\ndog\nbird", "cat=a pet, furry|dog|bird"],
  ["cat, dog, bird\nfish, ice cream, cow\nhen, owl", "cat|dog|bird|fish|ice cream|cow|hen|owl"],
  ["cat, dog, bird\nfish, ant, cow\nhen, owl, bee", "cat|dog|bird|fish|ant|cow|hen|owl|bee"],
  [
    "cat - a pet\ndog - it barks\nclue - a hint\nword - meaning of this",
    "cat=a pet|dog=it barks|clue=a hint|word=meaning of this",
  ],
  ["tip - hint\ndog - barks\ncow - moos\nhen - clucks", "tip=hint|dog=barks|cow=moos|hen=clucks"],
  ["cat, word, bird\nfish, ant, cow, hen", "cat|word|bird|fish|ant|cow|hen"],
  ["cat\tpet\ndog\tit barks at night", "cat=pet|dog=it barks at night"],
  ["New York,12\ncat,3\ndog,4\nhen,1e+03", "New York|cat|dog|hen"],
  ["מילה\tרמז\nחתול\tחיה\nבית ספר\tמקום ללמוד", "חתול=חיה|בית ספר=מקום ללמוד"],
])("%j is %j", (text, expected) => expect(pasted(text)).toBe(expected));

test("any words with clues come back as typed, however they are written down", () => {
  const word = fc.stringMatching(/^z[a-zé]{2,6}(['-][a-z]{1,3})?$/);
  const clue = fc.array(word, { minLength: 2, maxLength: 6 }).map((words) => words.join(" "));
  const rows = fc.uniqueArray(fc.tuple(word, clue), { minLength: 3, selector: ([first]) => first });
  const sign = fc.constantFrom("\t", " - ", ": ", ",", ";");
  const header = fc.constantFrom([], [["Word", "Clue"]]);
  fc.assert(
    fc.property(rows, sign, header, fc.constantFrom("\n", "\r\n", "\n\n"), (list, between, above, end) => {
      fc.pre(new Set(list.map(([, meaning]) => meaning)).size === list.length);
      const text = [...above, ...list].map((row) => row.join(between)).join(end);
      expect(pasted(text)).toBe(list.map((row) => row.join("=")).join("|"));
    }),
  );
});

const MARKERS = [
  "#.\t",
  "#)\t",
  "#-",
  "#.) ",
  "أ- ",
  "#. ",
  "(#) ",
  "#\t",
  "# ",
  "1.#\t",
  "•\t",
  "● ",
  "\uf0b7\t",
  "o\t",
  "➢ ",
  "-\t",
  "\t•\t",
  "    #. ",
  "a.\t",
  "iv.\t",
  "א.\t",
  "б) ",
  "١.\t",
  "१. ",
  "①",
  "一、",
  "１．",
  "\u200f#.\t",
  "☐ ",
];

test.each(MARKERS)("a list with %j before each line loses only that", (marker) => {
  const listed = (...lines) => lines.map((line, index) => marker.replace("#", index + 1) + line).join("\r\n");
  expect(pasted(listed("perro – dog", "gato – cat", "casa – house", "la mesa – table, desk"))).toBe(
    "perro=dog|gato=cat|casa=house|la mesa=table, desk",
  );
  expect(pasted(`Unit 4\n${listed("cat", "ice cream", "dog")}`)).toBe("cat|ice cream|dog");
  expect(pasted(listed("cat, a pet", "cow, it moos, and eats", "dog"))).toBe(
    "cat=a pet|cow=it moos, and eats|dog",
  );
  expect(pasted(listed("cat\ta pet", "cow\tit moos", "dog\tit barks"))).toBe(
    "cat=a pet|cow=it moos|dog=it barks",
  );
});

test.each([
  [
    "apple, a red fruit\ntiger, big cat\nhouse\nriver\ncloud",
    "apple=a red fruit|tiger=big cat|house|river|cloud",
  ],
  ["perro, dog\ngato\ncasa\nmesa", "perro=dog|gato|casa|mesa"],
  ["perro, dog\ngato, cat\nmesa, table, desk", "perro=dog|gato=cat|mesa=table, desk"],
  ["ice cream, cold, and sweet", "ice cream=cold, and sweet"],
  [
    "cat - a pet\ndog, it barks\nhen: it clucks\ncow\tit moos",
    "cat=a pet|dog=it barks|hen=it clucks|cow=it moos",
  ],
  [
    "¿Qué tal? - How is it?\nel/la artista - artist\nbajo, -a - short\nel mar (m.) - sea\nel actor, la actriz - actor\nsol* - sun",
    "¿Qué tal?=How is it?|el/la artista=artist|bajo, -a=short|el mar=sea (m.)|el actor, la actriz=actor|sol*=sun",
  ],
  ["go, went, gone - ir\nsee, saw, seen - ver", "go, went, gone=ir|see, saw, seen=ver"],
  [
    "No.,Word,Sentence,Simple definition\n1,kite,My kite flies.,a toy\n,Bonus words,,\n2,isle,An isle.,some land",
    "kite=a toy|isle=some land",
  ],
  [
    "#separator:tab\n#html:true\n<b>vaca</b>\tcow&nbsp;\tfarm\npato [sound:p.mp3]\tduck<br>a bird\tfarm\noca\t<i>goose</i> &amp; co\tfarm",
    "vaca=cow|pato=duck a bird|oca=goose & co",
  ],
  ["Ant Bee Cat Dog Eel\n\nFox Gnu Hen Owl Pig", "Ant|Bee|Cat|Dog|Eel|Fox|Gnu|Hen|Owl|Pig"],
  ["cat     a pet\nice cream   a dessert", "cat=a pet|ice cream=a dessert"],
  ["word\nwork\nworld\nworm", "word|work|world|worm"],
  ["Word\nWork\nWorld\nWorm", "Word|Work|World|Worm"],
  ["Word\napple\nriver\nstone", "apple|river|stone"],
  ["Week 1\tWeek 2\ncat\thouse\ndog\triver\nhen\tcloud", "cat|house|dog|river|hen|cloud"],
  ["Week 1\ncat\ndog\n\nWeek 2\nhen\nnext week", "cat|dog|hen|next week"],
  ["perro,dog;gato,cat;", "perro=dog|gato=cat"],
  ["1. cat\t3. hen\n2. dog\t4. ice cream", "cat|hen|dog|ice cream"],
  ["1.\tcat\t3.\then\n2.\tdog\t4.\tcow", "cat|hen|dog|cow"],
  ["1. cat - pet     3. hen - bird\n2. dog - pal     4. cow - beast", "cat=pet|hen=bird|dog=pal|cow=beast"],
  ["Die Tiere\n1. Hund\n2. Katze\n3. Maus", "Hund|Katze|Maus"],
  ["חיות בית\nחתול - מיילל\nכלב - נובח\nפרה - גועה", "חתול=מיילל|כלב=נובח|פרה=גועה"],
  ["Mrs Lee's class\nName: ______\n\ncat\ndog\nhen", "cat|dog|hen"],
  ["Spanish\tEnglish\nperro\tdog\ngato\tcat", "perro=dog|gato=cat"],
  ["| Word | Clue |\n|---|---|\n| cat | a pet |\n| dog | it barks |", "cat=a pet|dog=it barks"],
  ['cat\t"Meow", it says\ndog\t"Woof"\nhen\tclucks', 'cat="Meow", it says|dog="Woof"|hen=clucks'],
  ["sep=;\ncat;a pet\ndog;it barks", "cat=a pet|dog=it barks"],
  ["Animals\n1. cat\n2. dog\nFruit\n1. fig\n2. pear", "cat|dog|fig|pear"],
  ["perro - dog; gato - cat", "perro=dog|gato=cat"],
  ["candid (adj.) frank, honest\nelude (v) to escape", "candid=frank, honest (adj.)|elude=to escape (v)"],
  ["cat /kæt/ - a pet", "cat=a pet (/kæt/)"],
  ["cat\tn/a\ndog\t2\nhen\t3", "cat|dog|hen"],
  ["uno - 1\ndos - 2", "uno=1|dos=2"],
  ["苹果\u3000apple\n香蕉\u3000banana", "苹果=apple|香蕉=banana"],
  ["猫：ねこ\n犬：いぬ", "猫=ねこ|犬=いぬ"],
  ["Day 1: apple\nDay 2: river", "apple=Day 1|river=Day 2"],
])("%j is %j", (text, expected) => expect(pasted(text)).toBe(expected));

test("one choice swaps the columns, takes another for the clues, or makes them all words", () => {
  const days = "Monday: apple\nTuesday: river";
  const { layout } = read(days);
  expect(pasted(days)).toBe("Monday=apple|Tuesday=river");
  for (const roles of [swapped(layout.roles), withRole(layout, 0, "clue")])
    expect(pasted(days, { roles })).toBe("apple=Monday|river=Tuesday");
  expect(pasted(days, { roles: withRole(layout, 1, "word") })).toBe("Monday|apple|Tuesday|river");
  const sheet = "Word,Sentence,Definition\nkite,My kite flies.,a toy";
  expect(pasted(sheet, { roles: withRole(read(sheet).layout, 1, "clue") })).toBe("kite=My kite flies.");
});

test("a corrected word keeps its clue as typed", () => {
  const list = { text: "cwo, it moos, and eats\nhen, it clucks", choices: {} };
  const table = tableOf(list);
  const [row] = table.rows;
  expect(withRow(list, table, row, ["cow", ...row.cells.slice(1)]).text).toBe(
    list.text.replace("cwo", "cow"),
  );
});

test("what is left out has a reason", () => {
  const { rows } = read(
    `Week 3\ncat, a pet\na\ninternationalization\ncat, a pet\n1984\ndog, ${"y".repeat(301)}\nits\nit's\n"hen\nowl`,
  );
  const { clued, faults } = checkWords(rows, "colors", english);
  expect(clued.map(([text]) => text)).toEqual(["cat", "its", "it's", "owl"]);
  expect([...faults].map(([{ text }, fault]) => `${text} ${fault}`)).toEqual([
    "Week 3 heading",
    "1984 not-a-word",
    '"hen open-quote',
    "a length",
    "internationalization length",
    "cat twice",
    "dog long-clue",
  ]);
});

test("a pack's own lines read back as they were, also with some added", () => {
  const word = fc.constantFrom(
    "word",
    "Total",
    "Next week",
    "doesn't",
    "a.m.",
    "well-known",
    "שלום",
    "Sí, claro",
    "alto/a",
  );
  const clue = fc.oneof(
    fc.constantFrom("", "clue", "10", '"so", he said', "a, b; c: d"),
    fc.stringMatching(/^[ -)+-;=?-~]*$/).map((text) => `x${text}`.replace(/\s+/g, " ").trim()),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(word, clue), { minLength: 1 }), (words: Clued[]) => {
      const { text, choices } = listOf(words);
      expect(
        wordsOf(read(`${text}\ndog, it barks - loudly\ncow - it moos, and eats grass`, choices)),
      ).toEqual([...words, ["dog", "it barks - loudly"], ["cow", "it moos, and eats grass"]]);
    }),
  );
});

describe("whatever the text and the choices", () => {
  const piece = fc.constantFrom(
    ...'cat|Dog|ice cream|שלום|Word|Clue|Week 3|Total|42|1. |• |,|, |;|\t| - |: | |   |(|)|"|/|\n|\n|\n|\n\n'.split(
      "|",
    ),
  );
  const text = fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));
  const choices = fc.record(
    {
      separator: fc.constantFrom("\t", ",", ";", "dash", "colon", " ", "numbers"),
      roles: fc.array(fc.constantFrom("word", "clue", "unused"), { maxLength: 3 }),
      headings: fc.nat(2),
    },
    { requiredKeys: [] },
  );
  const tokens = (texts) =>
    texts
      .join(" ")
      .replace(/cat|Dog|ice|cream|שלום|Word|Clue|Week|Total|./gsu, (one) => (one.length > 2 ? `${one} ` : ""))
      .split(" ")
      .filter(Boolean)
      .sort();

  test("every line is in one row, and every word of it is played, in a clue, in an unused column or marked", () => {
    fc.assert(
      fc.property(text, choices, (typed, chosen) => {
        const { rows, layout } = read(typed, chosen);
        const lines = typed.split("\n");
        for (const [index, line] of lines.entries())
          if (/[\p{L}\p{N}]/u.test(line))
            expect(rows.filter((row) => row.line <= index + 1 && index < row.lastLine)).toHaveLength(1);
        const { clued, faults } = checkWords(rows, "colors", english);
        expect(clued.length + faults.size).toBe(rows.flatMap(({ items }) => items).length);
        for (const { cells, items, line, lastLine } of rows) {
          const source = tokens(lines.slice(line - 1, lastLine));
          expect(tokens(cells)).toEqual(source);
          const unused = cells.filter(
            (_, column) => items[0].column !== undefined && layout.roles[column] === "unused",
          );
          expect(tokens([...items.flatMap((item) => [item.text, item.clue]), ...unused])).toEqual(source);
        }
      }),
      { numRuns: 1500 },
    );
  });

  test("correcting or removing a row changes no other", () => {
    fc.assert(
      fc.property(
        text.map((typed) => typed.replaceAll('"', "")),
        choices,
        fc.nat(),
        fc.constantFrom([], ["owl", "it hoots, often"]),
        (typed, chosen, place, cells) => {
          const table = read(typed, chosen);
          fc.pre(table.rows.length > 0);
          const index = place % table.rows.length;
          const after = tableOf(withRow({ text: typed, choices: chosen }, table, table.rows[index], cells));
          const expected = table.rows.flatMap((row, at) =>
            at !== index ? [row.cells] : cells.length > 0 ? [cells] : [],
          );
          expect(after.rows.map((row) => tokens(row.cells))).toEqual(expected.map(tokens));
          if (cells.length > 0)
            expect(after.rows[index].cells.map((cell) => cell.replace(/^\d\. /, ""))).toEqual(cells);
        },
      ),
      { numRuns: 500 },
    );
  });
});
