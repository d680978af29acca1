import { choosePort } from '../../board/choose-port.js';
import { noUno } from '../../board/failures.js';
import { firmwareOn, isBlank, writeImage, type Progress } from '../../board/flash/flash.js';
import { isUnoR4 } from '../../board/ports.js';
import { say } from '../../command/messages.js';
import { askYesOrNo } from '../../command/questions.js';
import { Failure, UsageError } from '../../engine/failure.js';
import { readImage, standardFirmataPath } from '../../hardware/firmware.js';
import type { Port } from '../../hardware/line.js';

const BAR_WIDTH = 30;

export interface FlashOptions {
  readonly port?: string;
  readonly hex?: string;
  readonly yes?: boolean;
  readonly force?: boolean;
}

/** In a log there is only the finished bar. */
const drawProgress: Progress = (stage, fraction) => {
  const bar = '#'.repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  const line = `${stage.padEnd(9)} [${bar}] ${Math.floor(fraction * 100)}%`;
  if (fraction === 1) process.stderr.write(`${line}\n`);
  else if (process.stderr.isTTY) process.stderr.write(`${line}\r`);
};

async function portToFlash(named?: string): Promise<Port> {
  const { ports, listed, device } = await choosePort(named);
  if (listed && isUnoR4(listed)) {
    throw new Failure(
      'This is an Uno R4, an ARM board that cannot run this image. Upload a Firmata with the ' +
        'Arduino IDE. memoruno is untested on it.',
    );
  }
  if (!device) throw noUno(ports);
  return device;
}

async function mayOverwrite(port: Port): Promise<boolean> {
  if (await isBlank(port)) return true;
  if (!process.stdin.isTTY) {
    throw new UsageError(`There is a sketch on ${port.name}. To overwrite it, add --yes.`);
  }
  return askYesOrNo(`There is a sketch on ${port.name}, and it will be lost. Overwrite it?`, false);
}

export async function flash(options: FlashOptions): Promise<void> {
  const image = readImage(options.hex ?? standardFirmataPath());
  const port = await portToFlash(options.port);

  if (!options.force) {
    say(`Looking for Firmata on ${port.name}.`);
    const firmware = await firmwareOn(port);
    if (firmware)
      return say(`${firmware} already answers, and is left alone. --force writes anyway.`);
  }
  if (!options.yes && !(await mayOverwrite(port))) throw new Failure('Nothing was written.');

  await writeImage(port, image, drawProgress);
  const firmware = await firmwareOn(port);
  if (!firmware) {
    throw new Failure(
      'The image is written and verified, but no Firmata answers at 57600 baud. ' +
        (options.hex ? 'Leave out --hex to write StandardFirmata.' : 'Run `memoruno doctor`.'),
    );
  }
  const where = options.port ? ` --port ${options.port}` : '';
  say(`${firmware} is on the Uno, and answers. Next: \`memoruno doctor${where}\`.`);
}
