import type { Locator } from "@playwright/test";

/**
 * What does not fit the width of a part of the page: a control or text that is off the screen or spills out of its
 * control, and a field that iOS would zoom in on. With `wholeWords`, also a word that is broken across lines.
 */
export function misfits(part: Locator, { wholeWords = false } = {}): Promise<string[]> {
  return part.evaluate((root, checksWords) => {
    const CONTROLS = "a, button, select, textarea, input, summary, label";
    const faults: string[] = [];
    const note = (fault: string, element: Element) =>
      faults.push(
        `${fault}: ${element.ariaLabel ?? element.textContent.slice(0, 40)} <${element.localName}>`,
      );
    const isSeen = (element: Element) => element.checkVisibility() && !element.closest(".sr-only");
    const isOutside = (inner: DOMRect, outer: { left: number; right: number }) =>
      inner.left < outer.left - 1 || inner.right > outer.right + 1;
    const screen = { left: 0, right: document.documentElement.clientWidth };

    if (root.scrollWidth > root.clientWidth + 1) note("scrolls sideways", root);
    for (const control of [...root.querySelectorAll(CONTROLS)].filter(isSeen)) {
      if (isOutside(control.getBoundingClientRect(), screen)) note("off the screen", control);
      const isField = control.matches("select, textarea, input:not([type=radio], [type=checkbox])");
      if (isField && parseFloat(getComputedStyle(control).fontSize) < 16) note("under 16 px", control);
    }

    const words = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      const parent = text.parentElement!;
      if (!text.data.trim() || !isSeen(parent) || getComputedStyle(parent).textOverflow === "ellipsis")
        continue;
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      if (box.width === 0) continue;
      if (isOutside(box, parent.closest(CONTROLS)?.getBoundingClientRect() ?? screen)) note("spills", parent);
      // Scripts without spaces may break anywhere.
      if (!checksWords || /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]/u.test(text.data))
        continue;
      for (const { segment, index, isWordLike } of words.segment(text.data)) {
        range.setStart(text, index);
        range.setEnd(text, index + segment.length);
        const lines = new Set(
          [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top / 8)),
        );
        if (isWordLike && lines.size > 1) note(`breaks inside “${segment}”`, parent);
      }
    }
    return faults;
  }, wholeWords);
}
