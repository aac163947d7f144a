import { findLanguages, withLocalNames } from "./find-languages";

const languages = [
  { code: "en", name: "English", englishName: "English" },
  { code: "cs", name: "Čeština", englishName: "Czech" },
  { code: "es", name: "Español", englishName: "Spanish" },
  { code: "he", name: "עברית", englishName: "Hebrew", aliases: ["iw"] },
];

test.each([
  ["", ["iw", "es-MX", "zu"], "he es cs en"],
  ["CEST", [], "cs"],
  ["heb", [], "he"],
  ["עבר", [], "he"],
  ["es", ["cs"], "es cs"],
  ["klingon", [], ""],
])("%j with the player's %j finds %j", (search, wanted, codes) => {
  expect(
    findLanguages(languages, search, wanted)
      .map(({ code }) => code)
      .join(" "),
  ).toBe(codes);
});

test.each([
  ["pt", "francês"],
  ["pt", "FRANCES"],
  ["pt", "french"],
  ["ru", "франц"],
  ["qaa", "french"],
])("on /%s, %j finds French", (locale, search) => {
  const offered = [
    ...languages,
    { code: "fr", name: "Français", englishName: "French" },
    { code: "en-x", name: "Club", englishName: "Club" },
  ];
  expect(findLanguages(withLocalNames(offered, locale), search, [])).toMatchObject([{ code: "fr" }]);
});
