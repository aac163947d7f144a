import { withFirstStyles, withoutFramework } from "./hold-back.js";

test("the framework's files and payload leave the page, and the game's script stays", () => {
  const html = `<script src="/a.js" async=""></script><script src="/old.js" noModule=""></script><script>play()</script><script>self.__next_f.push([1,"x"])</script>`;
  expect(withoutFramework(html)).toEqual({
    page: "<script>play()</script>",
    files: ["/a.js"],
    payload: 'self.__next_f.push([1,"x"])',
  });
});

test("a page that Next.js loads in another way stops the build", () => {
  expect(() =>
    withoutFramework(`<script src="/a.js"></script><script nonce="1">self.__next_f.push(1)</script>`),
  ).toThrow(/changed/);
});

test("only the utilities that the page uses are kept", () => {
  const css = "@layer components{.tile{a:b}}@layer utilities{.p-1\\.5{c:d}.grid{e:f}@media print{.x{g:h}}}";
  expect(withFirstStyles(`<style data-precedence="next">${css}</style><p class="p-1.5">`)).toBe(
    '<style>@layer components{.tile{a:b}}@layer utilities{.p-1\\.5{c:d}}</style><p class="p-1.5">',
  );
});
