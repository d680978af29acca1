import type { Command } from 'commander';
import { portOption, rigOptions, simOption, type BoardFlags } from '../command/rig-options.js';
import type { DoctorOptions } from './commands/doctor.js';
import type { FlashOptions } from './commands/flash.js';
import type { TestOptions } from './commands/test.js';

export function addBoardCommands(program: Command): void {
  const setup = program
    .command('setup')
    .description('from a blank Uno and a box of parts to a first round, by questions')
    .addOption(portOption())
    .addOption(simOption())
    .action(async (flags: BoardFlags) => (await import('./commands/setup.js')).setup(flags));

  const doctor = program
    .command('doctor')
    .description('find what is wrong with a rig')
    .addOption(portOption())
    .addOption(simOption())
    .option('--json', 'print the findings as JSON, and ask nothing')
    .action(async (options: DoctorOptions) =>
      (await import('./commands/doctor.js')).doctor(options),
    );

  const flash = program
    .command('flash')
    .description('put StandardFirmata on the Uno')
    .addOption(portOption())
    .option('--hex <file>', 'write this image instead')
    .option('--yes', 'overwrite a sketch without asking')
    .option('--force', 'write even if Firmata already answers')
    .action(async (options: FlashOptions) => (await import('./commands/flash.js')).flash(options));

  const test = program
    .command('test')
    .description('run scenarios, on the simulator unless a port is named')
    .argument(
      '<file...>',
      'YAML files, folders of them, or the names of shipped ones, such as smoke',
    )
    .addOption(portOption())
    .option('--loopback', 'press the buttons through jumpers from D8-D12')
    .option('--junit <file>', 'write a JUnit report')
    .action(async (files: string[], options: TestOptions) =>
      (await import('./commands/test.js')).runTests(files, options),
    );

  // flash needs none of these, but takes them so that one set of flags serves every command.
  for (const command of [setup, doctor, flash, test]) {
    for (const option of rigOptions()) command.addOption(option);
  }
}
