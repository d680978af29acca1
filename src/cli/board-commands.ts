import { Option, type Command } from 'commander';
import type { ArrowsOptions } from './commands/arrows.js';
import type { DoctorOptions } from './commands/doctor.js';
import type { FlashOptions } from './commands/flash.js';
import type { TestOptions } from './commands/test.js';
import { colourOption, seedOption } from './options.js';
import { addRigOptions, portOption } from './rig-options.js';

function simOption(): Option {
  return new Option('--sim', 'use a simulated Uno').conflicts('port');
}

export function addBoardCommands(program: Command): void {
  const arrows = program
    .command('arrows')
    .description('play the sequence game: on the Uno that is plugged in, else a simulated one')
    .addOption(portOption())
    .addOption(simOption())
    .addOption(new Option('--terminal', 'use no board at all').conflicts(['port', 'sim']))
    .addOption(seedOption())
    .addOption(colourOption())
    .action(async (options: ArrowsOptions) =>
      (await import('./commands/arrows.js')).playArrows(options),
    );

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
    .argument('<file...>', 'YAML files, or the names of shipped ones, such as smoke')
    .addOption(portOption())
    .option('--loopback', 'press the buttons through jumpers from D8-D12')
    .option('--junit <file>', 'write a JUnit report')
    .action(async (files: string[], options: TestOptions) =>
      (await import('./commands/test.js')).runTests(files, options),
    );

  // flash needs none of these, but takes them so that one set of flags serves every command.
  for (const command of [arrows, doctor, flash, test]) addRigOptions(command);
}
