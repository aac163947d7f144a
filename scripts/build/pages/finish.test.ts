import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { exportedGame, exportedPage, FILES, PAYLOAD, sheetOf } from "@/test/exported-page";
import { scratchFolder } from "@/test/scratch-folder";
import { finishPages } from "./finish.js";

const MARKED = '<script data-cfasync="false"';
const PAGE = path.join("en", "index.html");

let site;
beforeEach(() => {
  site = scratchFolder();
  mkdirSync(path.join(site, "en"));
});

const read = (name) => readFileSync(path.join(site, name), "utf8");
const hashOf = (code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

function finish(html, basePath = "") {
  writeFileSync(path.join(site, PAGE), html);
  finishPages(site, basePath);
  return read(PAGE);
}

describe("a game's page", () => {
  test("loses the framework's files and payload, and keeps the board's script", () => {
    const html = finish(exportedGame({ head: '<link rel="preload" as="script" href="/a.js"/>' }), "/words");
    const [page, held] = html.split('<template id="framework">');
    expect(page).not.toMatch(/\.js|__next_f/);
    expect(page).toContain(`${MARKED}>//# allFunctionsCalledOnLoad\n(()=>{play()})();</script>`);
    const [payload] = /_next\/static\/pages\/en\/\w+\.js/.exec(held);
    expect(held).toBe(
      `${MARKED} src="/words/${payload}"></script>${MARKED} src="/a.js"></script></template></body></html>`,
    );
    expect(read(payload)).toBe('self.__next_f.push([1,"x"])');
  });

  test("has a policy for just the scripts that stay", () => {
    const html = finish(exportedGame({ body: '<script id="page-data" type="application/json">{}</script>' }));
    expect(html).toContain(`script-src 'self' ${hashOf("//# allFunctionsCalledOnLoad\n(()=>{play()})();")};`);
  });

  test("has a policy that allows its speculation rules", () => {
    expect(finish(exportedGame({ body: '<script type="speculationrules">{}</script>' }))).toContain(
      hashOf("{}"),
    );
  });

  function stylesOf(css, body) {
    return /<style>(.*)<\/style>/.exec(finish(exportedGame({ sheet: sheetOf(css), body })))[1];
  }

  test("keeps only the utilities that it uses", () => {
    const css = "@layer components{.tile{a:b}}@layer utilities{.p-1\\.5{c:d}.grid{e:f}@media print{.x{g:h}}}";
    expect(stylesOf(css, '<p class="p-1.5"></p>')).toBe(
      "@layer components{.tile{a:b}}@layer utilities{.p-1\\.5{c:d}}",
    );
  });

  test.each([
    ["[&amp;_.row]:hidden", ".\\[\\&_\\.row\\]\\:hidden .row"],
    ["group-hover:underline", ":is(:where(.group):hover .group-hover\\:underline)"],
    ["2xl:flex", ".\\32 xl\\:flex"],
    ["grow", ".flex-grow,.grow"],
  ])("finds the rule of the class %s", (name, selector) => {
    const css = `@layer utilities{${selector}{a:b}}`;
    expect(stylesOf(css, `<p class="${name}"></p>`)).toBe(css);
    expect(stylesOf(css, '<p class="row group"></p>')).toBe("@layer utilities{}");
  });
});

describe("any page", () => {
  test("has every script marked and none changed, so that its hash holds", () => {
    const code = '(function(){say("<script>$1 &amp; </head> <style>")})()';
    const html = finish(exportedPage({ body: `<script>${code}</script>` }));
    expect(html).toContain(`${MARKED} src="/a.js" async=""></script>`);
    expect(html).toContain(`<body>${MARKED}>${code}</script>${MARKED}>self.__next_f`);
    expect(html).toContain(`script-src 'self' ${hashOf(code)} ${hashOf('self.__next_f.push([1,"x"])')};`);
    expect(html).toContain(`form-action 'self'"/></head><body>`);
  });

  test("has its script files after the script that watches them", () => {
    const notices = '<div><p id="script-notice"></p><script>(function(){watch()})()</script></div>';
    const [head, body] = finish(exportedPage({ body: `${notices}<main></main>` })).split("<body>");
    expect(head).not.toContain("<script");
    expect(body).toContain(`${notices}${FILES}<script>document.head.append(`.replaceAll("<script", MARKED));
    expect(head).toContain(hashOf(/document\.head[^<]+/.exec(body)[0]));
  });

  test("names its script files before its styles, if it is a language's and no game", () => {
    const body = '<div><p id="script-notice"></p><script>(function(){watch()})()</script></div>';
    expect(finish(exportedPage({ body }))).toContain('<link rel="preload" as="script" href="/a.js"/><style');
    expect(finish(exportedPage())).not.toContain("preload");
    expect(finish(exportedGame({ body }))).not.toContain("preload");
  });

  test("keeps a site's own colors, and text that only looks like markup", () => {
    const body = `<style>:root{a:b}</style><!-- <script src="/b.js"> --><p title='<script>'>😀 &#x27;</p>`;
    expect(finish(exportedGame({ body }))).toContain(body);
  });
});

describe("the build stops, and names the page, at", () => {
  const withBody = (body) => exportedGame({ body });
  const withSheet = (sheet) => exportedGame({ sheet });
  test.each([
    ["a payload with a new attribute", withBody('<script nonce="1">self.__next_f.push(1)</script>'), "nonce"],
    [
      "a payload that starts otherwise",
      withBody("<script>(function(){__next_f})()</script>"),
      "unknown kind",
    ],
    ["an unknown inline script", withBody('<script>$RC("B:0")</script>'), "$RC"],
    ["a module", withBody('<script type="module" src="/b.js"></script>'), "module"],
    [
      "a file with a new attribute",
      withBody('<script src="/b.js" async integrity="x"></script>'),
      "integrity",
    ],
    ["a preloaded module", withBody('<link rel="modulepreload" href="/b.js"/>'), "modulepreload"],
    ["no payload", exportedGame().replace(PAYLOAD, ""), "payload"],
    ["no files", exportedGame().replace(FILES, ""), "files"],
    ["a linked style sheet", withSheet('<link rel="stylesheet" href="/a.css"/>'), "/a.css"],
    ["a style with other attributes", withSheet('<style data-rank="next">a{}</style>'), "data-rank"],
    ["a style without attributes", withSheet("<style>a{}</style>"), "unknown kind"],
    ["two style sheets", withSheet(sheetOf("a{}") + sheetOf("b{}")), "second style sheet"],
    ["no style sheet", withSheet(""), "no style sheet"],
    ["no layer of utilities", withSheet(sheetOf(".grid{a:b}")), "@layer utilities"],
    ["a utility without a class", withSheet(sheetOf("@layer utilities{p{a:b}}")), "without a class"],
    ["a board without its template", exportedGame().replace("playable", "ready"), "playable"],
    ["a template without its board", exportedGame({}, "(function(){})()"), "board's script"],
    [
      "a script in the head",
      exportedPage({ head: "<script>(function(){})()</script>" }),
      "before the policy",
    ],
    ["an event attribute", withBody('<img onerror="x()"/>'), "onerror"],
    ["a policy", exportedPage({ head: '<meta http-equiv="Content-Security-Policy"/>' }), "second policy"],
    [
      "a notice without its script",
      exportedPage({ body: '<div><p id="script-notice"></p></div>' }),
      "notice",
    ],
    ["a file that is cut short", exportedGame().slice(0, -20), "no end tag"],
    ["an empty file", "", "one head"],
  ])("%s", (_, html, detail) => {
    expect(() => finish(html)).toThrow(`The exported page ${PAGE} is not as expected`);
    expect(() => finish(html)).toThrow(detail);
    expect(read(PAGE)).toBe(html);
  });

  test("styles that cannot be parsed", () => {
    expect(() => finish(withSheet(sheetOf("@layer utilities{")))).toThrow(PAGE);
  });
});
