#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';
import { DIFFICULTIES } from '../model/scenario.js';
import { listed } from '../model/words.js';
import { SIZES } from '../prep/generator/layout.js';
import { PARTS } from '../prep/generator/seeds.js';
import { toolsOf } from '../prep/import/character-file.js';
import { RULE_SETS } from '../rulesets/index.js';
import { shippedSiteIds } from '../server/shipped-sites.js';
import { calcCommand, oddsCommand, rollCommand } from './calculator.js';
import { importCommand } from './import.js';
import { listCommand } from './list.js';
import { complain } from './output.js';
import { simulateCommand } from './simulate.js';
import { validateCommand } from './validate.js';
import { VERSION } from './version.js';

const BAD_INPUT = 2;
const JSON_HELP = 'print one JSON value';
const SEED_HELP = 'any word or number; the same seed gives the same dice';
const HACKER_HELP = "a character's or a scenario's file, whose hacker plays in place of the first";
const DATA_HELP = 'where tables are kept (default: your data folder)';
const SCENARIO_HELP = 'a file, or the name of a shipped scenario';

const program = new Command('paydata')
  .description('Runs the hacking scene of a tabletop role-playing game. With no command, it starts the table.')
  .version(VERSION)
  .configureOutput({ outputError: (message) => complain(message.trimEnd()) })
  .helpCommand(true)
  .exitOverride();

program
  .command('serve')
  .description("start the table, and print the GM's link")
  .option('--port <number>', 'the port to listen on', '4117')
  .option('--lan', 'let other devices on the network join')
  .option('--public-url <url>', 'the address that players use, behind a proxy')
  .option('--data <folder>', DATA_HELP)
  .option('--no-open', 'do not open a browser')
  .action(async (flags) => {
    // Loaded late, so that the other commands start without the server's libraries.
    await (await import('./serve.js')).serveCommand(RULE_SETS, flags);
  });

program
  .command('relay')
  .description('forward remote play, for networks where a direct connection fails')
  .option('--port <number>', 'the port to listen on', '4118')
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--rooms <number>', 'how many GMs it serves at once (default: 100)')
  .option('--guests <number>', "how many players' pages each GM may have (default: 50)")
  .option('--rate <kB>', 'how much one page may be sent in a second (default: 500)')
  .option('--buffer <MB>', 'how much it holds for slow readers, in all (default: 128)')
  .action(async (flags) => (await import('./relay.js')).relayCommand(flags));

program
  .command('list')
  .description('list the shipped scenarios, checks and formulas')
  .option('--json', JSON_HELP)
  .action(listCommand.bind(null, RULE_SETS));

program
  .command('play')
  .description('play a scenario in the terminal, or go on with a saved campaign')
  .argument('<scenario>', `${SCENARIO_HELP}, or a saved or exported campaign`)
  .option('--seed <seed>', SEED_HELP)
  .option('--hacker <file>', HACKER_HELP)
  .option('--crew <names>', 'the crew members that you play, with commas between, or "all" (default: none)')
  .option('--typed-dice', 'roll the dice of those that you play, and type them in')
  .option('--save <file>', 'save the campaign there, after every move')
  .option('--auto', 'let the autopilot play')
  .option('--json', `with --auto, ${JSON_HELP}`)
  .action(async (name, flags) => {
    // Loaded late, so that the other commands start without the menus' libraries.
    await (await import('./play.js')).playCommand(RULE_SETS, name, flags);
  });

function calculator(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<name>', 'one of those that "paydata list" shows')
    .argument('[key=value...]', 'its parameters')
    .option('--json', JSON_HELP);
}

calculator('odds', 'give the exact odds of a check').action(oddsCommand.bind(null, RULE_SETS));

calculator('roll', 'roll a check, or read your own dice')
  .option('--faces <faces>', 'what your dice show, such as "7 9"')
  .option('--seed <seed>', SEED_HELP)
  .action(rollCommand.bind(null, RULE_SETS));

calculator('calc', 'work out a formula').action(calcCommand.bind(null, RULE_SETS));

program
  .command('validate')
  .description('report every problem in a file')
  .argument('<file>', 'a scenario or a hacker, in YAML or JSON')
  .action(validateCommand.bind(null, RULE_SETS));

program
  .command('import')
  .description("print a hacker or a crew member, read from another tool's file or a stat block")
  .argument('<file>', `a character from ${listed(toolsOf(RULE_SETS), 'or')}, or a stat block; "-" is standard input`)
  .option('--ruleset <game>', 'the game of a stat block')
  .option('--crew', "print an entry for a scenario's crew")
  .option('--json', JSON_HELP)
  .action(importCommand.bind(null, RULE_SETS));

program
  .command('simulate')
  .description('forecast how a scenario ends')
  .argument('<scenario>', SCENARIO_HELP)
  .option('--runs <number>', 'how many runs to play (default: 10000, or 100 for the expert)')
  .option('--player <name>', 'who plays the hackers: hasty, autopilot or expert (default: autopilot)')
  .option('--hacker <file>', HACKER_HELP)
  .option('--workers <number>', 'the most threads to use (default: one for each core)')
  .option('--seed <seed>', SEED_HELP)
  .option('--json', JSON_HELP)
  .action(simulateCommand.bind(null, RULE_SETS));

function anyOf(things: readonly { readonly id: string }[]): string {
  const ids = things.map(({ id }) => id);
  return listed(ids, 'or');
}

program
  .command('generate')
  .description('print a new scenario, tuned to a difficulty')
  .argument('<ruleset>', anyOf(RULE_SETS))
  .option('--site <kind>', `${listed([...shippedSiteIds(), 'a file of your own'], 'or')} (default: any)`)
  .option('--size <size>', `${listed(SIZES, 'or')} (default: small)`)
  .option('--device <kind>', 'what a single node holds: door or camera (default: either)')
  .option('--crew <number>', `make it a heist, for a crew of 1 to ${LIMITS.crew} beside the hacker`)
  .option('--difficulty <level>', `${listed(DIFFICULTIES, 'or')} (default: standard)`)
  .option('--target <percent>', 'the chance of winning to tune to, in place of a difficulty')
  .option('--race', 'let a deadline make it difficult, and not only the defenses')
  .option('--hacker <file>', 'who it is tuned against (default: a stock hacker)')
  .option('--seed <seed>', 'any word or number; the same seed gives the same scenario')
  .option(
    '--keep <part=seed>',
    `take one part from another seed: ${listed(PARTS, 'or')} (repeatable)`,
    (kept: string, others: string[] = []) => [...others, kept],
  )
  .action(async (ruleset, flags) => {
    // Loaded late, so that the other commands start without the tuner.
    await (await import('./generate.js')).generateCommand(RULE_SETS, ruleset, flags);
  });

program
  .command('convert')
  .description('print a scenario for another game, tuned to the same chance of winning')
  .argument('<scenario>', SCENARIO_HELP)
  .requiredOption('--to <ruleset>', anyOf(RULE_SETS))
  .option('--hacker <file>', "who takes the first hacker's seat (default: a ready sheet, under the same name)")
  .option('--seed <seed>', 'any word or number; the same seed gives the same scenario')
  .action(async (name, flags) => {
    await (await import('./convert.js')).convertCommand(RULE_SETS, name, flags);
  });

program
  .command('export')
  .description('print a whole table, or a backup of everything, to restore elsewhere')
  .argument('[table]', 'its title or number, if there are several')
  .option('--all', 'every table and the whole library')
  .option('--data <folder>', DATA_HELP)
  .action(async (table, flags) => (await import('./table-files.js')).exportCommand(RULE_SETS, table, flags));

program
  .command('restore')
  .description('add an exported table, or what a backup holds, and overwrite nothing')
  .argument('<file>', 'what "paydata export" printed')
  .option('--data <folder>', DATA_HELP)
  .action(async (file, flags) => (await import('./table-files.js')).restoreCommand(RULE_SETS, file, flags));

/** Commander's own default command would swallow a misspelled one, and complain about its flags instead. */
function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first = '-'] = args;
  const isOwnFlag = ['-h', '--help', '-V', '--version'].includes(first);
  return first.startsWith('-') && !isOwnFlag ? ['serve', ...args] : args;
}

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (thrown: NodeJS.ErrnoException) => {
  if (thrown.code !== 'EPIPE') throw thrown;
  process.exit();
});

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (thrown) {
  if (thrown instanceof InputError) complain(thrown.message);
  else if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown instanceof CommanderError && thrown.exitCode === 0 ? 0 : BAD_INPUT;
}
