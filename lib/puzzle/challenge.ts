// A challenge's word, as a code for a link. It is scrambled, not secret. A checksum makes a damaged code fail
// instead of giving another word, and lower-case base 32 survives the chat apps that trim `-` and `_`.
import { hash } from "./hash";

const DIGITS = "abcdefghijkmnpqrstuvwxyz23456789";
const LONGEST = 600;

function regroup(values: readonly number[], from: number, to: number): number[] {
  const bits = values.map((value) => value.toString(2).padStart(from, "0")).join("");
  return (bits.match(new RegExp(`.{1,${to}}`, "g")) ?? []).map((group) => parseInt(group.padEnd(to, "0"), 2));
}

function scramble(bytes: readonly number[], checksum: readonly number[]): number[] {
  return bytes.map((byte, index) => byte ^ (hash(`${checksum.join()} ${index}`) & 0xff));
}

export function makeChallengeCode(locale: string, spelling: string): string {
  const checksum = regroup([hash(`${locale} ${spelling}`)], 32, 8);
  const bytes = [...checksum, ...scramble([...new TextEncoder().encode(spelling)], checksum)];
  return regroup(bytes, 8, 5)
    .map((digit) => DIGITS[digit])
    .join("");
}

/** The word, unless the code is damaged, cut off or of another language. */
export function parseChallengeCode(locale: string, code: string): string | undefined {
  const digits = [...code.slice(0, LONGEST).toLowerCase()].map((digit) => DIGITS.indexOf(digit));
  if (digits.includes(-1)) return undefined;
  const bytes = regroup(digits, 5, 8).slice(0, Math.floor((digits.length * 5) / 8));
  const spelling = new TextDecoder().decode(Uint8Array.from(scramble(bytes.slice(4), bytes.slice(0, 4))));
  return spelling && makeChallengeCode(locale, spelling) === code.toLowerCase() ? spelling : undefined;
}

/** The code that the text starts with, whatever follows it: a full stop, or a signature with or without a space. */
export function findChallenge(locale: string, text: string): { code: string; answer: string } | undefined {
  const unwrapped = text.slice(0, LONGEST).replace(/\s|%(20|0a|0d)/gi, "");
  const [run = ""] = unwrapped.toLowerCase().split(/[^a-z\d]/, 1);
  for (let length = 1; length <= run.length; length++) {
    const code = run.slice(0, length);
    const answer = parseChallengeCode(locale, code);
    if (answer) return { code, answer };
  }
  return undefined;
}
