import { say } from '../../command/messages.js';
import { ask, askYesOrNo } from '../../command/questions.js';
import type { WiringStage } from '../../circuit/rig/fittings/kind.js';
import type { Fitting } from '../../circuit/rig/fittings/table.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { stagesOf, wiringOf } from '../../circuit/rig/wiring.js';

function stageText({ title, wires }: WiringStage): string {
  const width = Math.max(...wires.map(([from]) => from.length)) + 4;
  return [title, ...wires.map(([from, to]) => `  ${`${from} `.padEnd(width, '─')}► ${to}`)].join(
    '\n',
  );
}

/** All the wires of one part, for a second look. */
export function wiresText(part: Fitting): string {
  return stagesOf(part).map(stageText).join('\n');
}

/** Shows the wiring a few wires at a time. */
export async function showWiring(rig: Rig, signal: AbortSignal): Promise<void> {
  const stages = wiringOf(rig);
  const isShield = stagesOf(rig.display).length === 0;
  say('');
  if (
    await askYesOrNo(`Is it ${stages.length > 0 ? 'wired' : 'on the Uno'} already?`, false, signal)
  )
    return;
  await ask(
    `Unplug the USB cable${isShield ? ', and press the shield onto the Uno' : ''}. Then press Enter.`,
    signal,
  );
  for (let index = 0; ;) {
    const stage = stages[index];
    if (!stage) break;
    say(`\n${index + 1} of ${stages.length}. ${stageText(stage)}`);
    const answer = await ask(
      "Press Enter when that is done, or type b to go back, or a step's number.",
      signal,
    );
    if (answer === 'b') index = Math.max(0, index - 1);
    else index = stages[Number(answer) - 1] ? Number(answer) - 1 : index + 1;
  }
  await ask('Plug the USB cable in again. Then press Enter.', signal);
}
