// The `wordherd` command. Each subcommand loads its code when it runs, so that the others start quickly.
import { Argument, Command, Option } from "commander";
import { InputError } from "@/catalog/input-error";
import { REFERENCE_LOCALE } from "@/catalog/strings";
import { DEFINITIONS } from "@/lib/games/definitions";
import { DIFFICULTIES, GAME_IDS, MAIN_GAME } from "@/lib/games/game";
import { version } from "../package.json";
import { printable } from "./printable";

const localeOption = (): Option => new Option("--locale <code>", "the language").default(REFERENCE_LOCALE);

const dataOption = (): Option =>
  new Option("--data <folder>", "where SQLite keeps its file (default: WORDHERD_DATA, else ./wordherd-data)");

const SOLVABLE = GAME_IDS.filter(
  (game) => DEFINITIONS[game].move === "word" && DEFINITIONS[game].boardCount.daily === 1,
);

const program = new Command("wordherd")
  .description("Daily word puzzles in many languages.")
  .version(version)
  // An id may start with -V.
  .enablePositionalOptions()
  .configureOutput({ outputError: (message, write) => write(printable(message)) });

program
  .command("serve")
  .description("serve the site")
  .option("--port <number>", "the port (default: PORT, else 3000)")
  .option("--host <address>", "the address to listen on (default: all)")
  .addOption(dataOption())
  .option("--static", "serve the files alone, without the API")
  .option("--metrics", "answer /metrics for Prometheus (or set WORDHERD_METRICS=1)")
  .action(async (options) => (await import("./serve")).serve(options));

program
  .command("backup <file>")
  .description("write the server's data to a file, also while it runs")
  .addOption(dataOption())
  .option("--force", "replace the file if it exists")
  .action(async (file, options) => (await import("./backup")).backUp(file, options));

program
  .command("restore <file>")
  .description("fill the server's database, SQLite or PostgreSQL, from a backup of either")
  .addOption(dataOption())
  .option("--force", "replace the data that it holds")
  .action(async (file, options) => (await import("./backup")).restore(file, options));

program
  .command("reports")
  .description("print the words that players have reported, as count<tab>locale<tab>kind<tab>word")
  .addOption(dataOption())
  .option("--locale <code>", "only this language")
  .option("--clear", "also delete those that are printed")
  .action(async (options) => (await import("./reports")).printReports(options));

const data = program
  .command("data")
  .description("show what the server stores, as kind<tab>count<tab>bytes, and remove some of it")
  .addOption(dataOption())
  .action(async (options) => (await import("./data")).printTotals(options));

const kindArgument = (): Argument =>
  new Argument("<kind>", "what it is").choices(["link", "pack", "group", "player"]);

data
  .command("list")
  .description("print id<tab>bytes<tab>date<tab>names, the largest first")
  .addArgument(kindArgument())
  .addOption(dataOption())
  .action(async (kind, _, command) => (await import("./data")).printList(kind, command.optsWithGlobals()));

data
  .command("remove")
  .description("remove a short link, a group's pack, a group or a player")
  .addArgument(kindArgument())
  .argument("<id>", "its id, or the address of a link, a pack or a group")
  .addOption(dataOption())
  // An id may start with a dash.
  .allowUnknownOption()
  .action(async (kind, id, _, command) =>
    (await import("./data")).remove(kind, id, command.optsWithGlobals()),
  );

data
  .command("prune")
  .description("print the players whom no device has used for so long, and remove them with --yes")
  .requiredOption("--days <number>", "how long")
  .option("--yes", "remove them")
  .addOption(dataOption())
  .action(async (_, command) => (await import("./data")).prunePlayers(command.optsWithGlobals()));

program
  .command("play")
  .description("play in the terminal, or from a pipe")
  .addArgument(new Argument("[game]", "the game").choices(GAME_IDS).default(MAIN_GAME))
  .addOption(localeOption())
  .addOption(
    new Option("--daily", "play today's word").conflicts([
      "word",
      "length",
      "traditional",
      "boards",
      "counts",
    ]),
  )
  .option("--word <word>", "play this word")
  .addOption(
    new Option("--difficulty <level>", "default: normal, and hard for wordguess").choices(DIFFICULTIES),
  )
  .option("--length <number>", "the length of random words")
  .option("--traditional", "no word repeats a letter (mastermind)")
  .option("--boards <number>", "the number of random words at once (herd)")
  .option("--counts", "score each board in bulls and cows only (herd)")
  .action(async (game, options) => (await import("./play/play")).playInTerminal(game, options));

program
  .command("score")
  .description("read lines of answer<tab>guess, and print bulls<tab>cows<tab>pattern")
  .addOption(localeOption())
  .action(async (options) => (await import("./score")).scoreLines(options));

program
  .command("schedule")
  .description("print the daily words as date<tab>number<tab>word")
  .addOption(localeOption())
  .addOption(new Option("--game <game>", "the game").choices(GAME_IDS).default(MAIN_GAME))
  .option("--from <date>", "the first day, as YYYY-MM-DD (default: today)")
  .option("--days <number>", "how many days", "7")
  .action(async (options) => (await import("./schedule")).printSchedule(options));

program
  .command("solve")
  .description("print a whole strategy: a line per goal with its guesses, the goal last")
  .addOption(new Option("--game <game>", "the game").choices(SOLVABLE).makeOptionMandatory())
  .option("--locale <code>", "the language whose lists to use, or whose letters the files are in")
  .option("--goals <file>", "the answers, one a line")
  .option("--guesses <file>", "the accepted guesses, one a line")
  .addOption(
    new Option("--effort <effort>", "how hard to search").choices(["quick", "best"]).default("quick"),
  )
  .action(async (options) => (await import("./solve/solve")).printStrategy(options));

const language = program.command("language").description("start, regenerate and check language folders");

language
  .command("add <code>")
  .description("make a playable language folder from a word list")
  .requiredOption("--words <file>", "a list, a CSV, TSV or .xlsx, or a Hunspell .dic beside its .aff")
  .option("--goals <file>", "the answers (default: all the words, or a dictionary's headwords)")
  .option("--blocked <file>", "words that may never be answers")
  .option("--alphabet <letters>", 'the whole alphabet, or letters and digraphs to add, as in "ng ch"')
  .option("--name <name>", "the name in the language picker")
  .option("--length <number>", "keep only words of this many letters")
  .option("--encoding <name>", "the encoding of --words, if it is not UTF-8 and has no byte-order mark")
  .option("--sheet <name or number>", "the sheet of the words, in a workbook")
  .option("--column <heading or number>", 'the column of the words, or "all" for every cell')
  .option("--meanings <heading or number>", 'the column of the definitions, or "none"')
  .option("--meanings-language <code>", "the meanings are translations into this language")
  .option("--skip <number>", "the number of title and header lines")
  .option("--goals-encoding <name>", "--encoding, for --goals")
  .option("--goals-sheet <name or number>", "--sheet, for --goals")
  .option("--goals-column <heading or number>", "--column, for --goals")
  .option("--goals-meanings <heading or number>", "--meanings, for --goals")
  .option("--goals-skip <number>", "--skip, for --goals")
  .option("--blocked-encoding <name>", "--encoding, for --blocked")
  .option("--blocked-sheet <name or number>", "--sheet, for --blocked")
  .option("--blocked-column <heading or number>", "--column, for --blocked")
  .option("--force", "replace the lists and settings of a folder that exists")
  .action(async (code, options) => (await import("./language/add/add")).addLanguage(code, options));

language
  .command("strings <code> [file]")
  .description("write the interface as a spreadsheet to translate (default: CODE-strings.xlsx; or a .csv)")
  .option("--read", "read the translated file back into ui.json instead")
  .option("--encoding <name>", "the encoding of a CSV to read, if it is not UTF-8 and has no byte-order mark")
  .option("--force", "replace the file if it exists")
  .action(async (code, file, options) =>
    (await import("./language/strings/strings")).exchangeStrings(code, file, options),
  );

language
  .command("edit-strings <files...>")
  .description("add, change, rename or remove strings in every language, from JSON files of translations")
  .action(async (files) => (await import("./language/strings/edit")).editStrings(files));

language
  .command("build <code>")
  .description("regenerate the guess list and the goal candidates from the language's sources")
  .action(async (code) => (await import("./language/build/build")).buildLanguage(code));

language
  .command("check [code]")
  .description("check one language folder, or all")
  .option("--pin", "first record the schedule as it now is, in schedule.json")
  .action(async (code, options) => (await import("./language/check/check")).checkLanguages(code, options));

// A pipe that closes early, as `head` does, is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && "syscall" in error;
  if (!(error instanceof InputError || isSystemError)) throw error;
  console.error(`wordherd: ${printable(error.message)}`);
  process.exitCode = 1;
}
