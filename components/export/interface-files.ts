// The files under `/interface/`: one of strings for each language, and two scripts.
import { readOwnStrings } from "@/catalog/strings";
import { withLocalNames } from "@/lib/language/find-languages";
import { dayTemplates } from "@/lib/language/formats";
import { withIsolatedWords, type InterfaceData } from "@/lib/language/interface";
import {
  builtCodes,
  conventionsOf,
  languageNames,
  localeCodes,
  publicSettings,
  stringsOf,
} from "./languages";

function interfaceOf(code: string): InterfaceData {
  const names = withLocalNames(languageNames(), code);
  return {
    code,
    direction: publicSettings(code).direction,
    strings: withIsolatedWords(stringsOf(code)),
    conventions: conventionsOf(code),
    dates: dayTemplates(code),
    localNames: Object.fromEntries(names.map((each) => [each.code, each.localName])),
  };
}

/** The English offer names English, so a language that lacks its own is offered by its name. */
function offerOf(code: string): string {
  return readOwnStrings(code).get("settings.interfaceOffer") || publicSettings(code).name;
}

function script(code: string | undefined, constants: Record<string, unknown>): string {
  const lines = Object.entries(constants).map(([name, value]) => `const ${name}=${JSON.stringify(value)};`);
  return lines.join("") + (code ?? "");
}

/** Each file's name, and what makes its text. */
export function interfaceFiles(): Record<string, () => string> {
  const codes = builtCodes();
  return {
    ...Object.fromEntries(codes.map((code) => [`${code}.json`, () => JSON.stringify(interfaceOf(code))])),
    "start.js": () => script(process.env.WORDHERD_INTERFACE_START, { LANGUAGES: localeCodes() }),
    "offer.js": () =>
      script(process.env.WORDHERD_INTERFACE_OFFER, {
        LANGUAGES: localeCodes(),
        OFFERS: Object.fromEntries(codes.map((code) => [code, offerOf(code)])),
      }),
  };
}
