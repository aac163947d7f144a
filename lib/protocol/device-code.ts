// The code that a player types to add a device: Crockford's base 32, which has no two signs that look alike.

export const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** 50 bits. */
export const CODE_LENGTH = 10;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export function writeCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** Reads a code in any case and width, with any spaces and punctuation. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]|ー/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return CODE.test(code) ? code : undefined;
}

/** The last letter keeps a chat from taking a secret's final dash for punctuation. */
export function joinFragment(secret: string): string {
  return `#join=${secret}z`;
}

/** The secret of a link anywhere in the text, or else the text as a code. */
export function readKey(text: string): string | undefined {
  return /(?:#|%23)join(?:=|%3D)([\w-]{32})/i.exec(text.replace(/\s/g, ""))?.[1] ?? readCode(text);
}
