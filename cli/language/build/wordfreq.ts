// Asks the Python package wordfreq how common words are. Its own preprocessing prepares each word, because its
// lists are case-folded (ß is ss, ς is σ), without vowel points, and for some languages transliterated.
import { InputError } from "@/catalog/input-error";
import { runProgram } from "./installed";

/** The Zipf value of each word: 3 is once in a million words, and 0 is never seen. */
export type ZipfLookup = (words: readonly string[]) => Map<string, number>;

const SCRIPT = `
import json, sys, wordfreq
from wordfreq.preprocess import preprocess_text
code = sys.argv[1]
if code not in wordfreq.available_languages():
    print("null")
    sys.exit()
known = wordfreq.get_frequency_dict(code)
# A reading in brackets is no part of the word.
shares = (known.get(preprocess_text(word.partition("(")[0], code)) for word in json.loads(sys.stdin.buffer.read()))
print(json.dumps([round(wordfreq.freq_to_zipf(share), 2) if share else 0 for share in shares]))
`;

const ADVICE = "Run: pip install wordfreq, or set WORDHERD_PYTHON to a Python that has it.";

function runPython(args: string[], input?: string): unknown {
  return JSON.parse(runProgram(process.env.WORDHERD_PYTHON || "python3", ["-c", ...args], ADVICE, input));
}

export function wordfreq(code: string): ZipfLookup {
  return (words) => {
    const values = runPython([SCRIPT, code], JSON.stringify(words)) as number[] | null;
    if (!values) throw new InputError(`wordfreq has no list "${code}". Check "sources" in language.json.`);
    return new Map(words.map((word, index) => [word, values[index] ?? 0]));
  };
}

/** The most frequent words of running text, in order: names, typos and foreign words included. */
export function frequentWords(code: string, most: number): string[] {
  const script =
    "import json, sys, wordfreq; print(json.dumps(wordfreq.top_n_list(sys.argv[1], int(sys.argv[2]))))";
  const limit = String(Math.min(most, Number.MAX_SAFE_INTEGER));
  return runPython([script, code, limit]) as string[];
}
