import { element, toHtml } from "./markup";

test("text stays text, in content and in attributes", () => {
  const markup = element("p", { title: '"><b>', hidden: true, lang: false }, "<i>&", false, [
    element("input"),
  ]);
  expect(toHtml(markup)).toBe('<p title="&#34;>&#60;b>" hidden="">&#60;i>&#38;<input></p>');
});
