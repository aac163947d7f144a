// Scripts whose text is rewritten before it is split into tiles. `letters.script` in language.json picks one.

const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/** From the jamo inside a syllable, which know their position, to the loose ones on a keyboard, which do not. */
function looseJamo(jamo: string): string {
  const code = jamo.charCodeAt(0);
  if (code >= 0x1161 && code <= 0x1175) return String.fromCharCode(code - 0x1161 + 0x314f);
  return INITIALS[code - 0x1100] ?? FINALS[code - 0x11a8] ?? jamo;
}

export const SCRIPTS = {
  /** Syllables come apart into jamo. */
  hangul: (text: string): string => text.normalize("NFD").replace(/[\u1100-\u11ff]/g, looseJamo),
  /** Katakana is hiragana, in full or half width. */
  kana: (text: string): string =>
    text
      .normalize("NFKC")
      .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60)),
};
