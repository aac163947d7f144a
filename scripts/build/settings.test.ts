import { buildSettings } from "./settings.js";

const settings = { SITE_URL: "https://example.org", BASE_PATH: "/words", LOCALES: "he,en" };

test("serving with no settings keeps those of the last build", () => {
  expect(buildSettings({}, { settings })).toEqual(settings);
});

test("a setting that is given replaces only its own, and an empty one clears it", () => {
  expect(buildSettings({ LOCALES: "es", BASE_PATH: "" }, { settings })).toEqual({
    SITE_URL: "https://example.org",
    BASE_PATH: "",
    LOCALES: "es",
  });
});
