import { withProtectedScripts } from "./protect-scripts.js";

const MARKED = '<script data-cfasync="false"';

test("every script is marked, and none changes, so its hash holds", () => {
  expect(withProtectedScripts('<script src="/a.js"></script><script>say("<script>$1")</script>')).toBe(
    `${MARKED} src="/a.js"></script>${MARKED}>say("<script>$1")</script>`,
  );
});

test("script files come after the script that watches them", () => {
  const notice = '<div><p id="script-notice"></p>';
  expect(
    withProtectedScripts(
      `<script src="/a.js" async=""></script>${notice}<script>watch()</script></div><main>`,
    ),
  ).toBe(`${notice}${MARKED}>watch()</script></div>${MARKED} src="/a.js" async=""></script><main>`);
});
