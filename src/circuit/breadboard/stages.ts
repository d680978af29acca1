// What each stage is called, and what it shows when it is right.
import { WIRING_ORDER } from '../../hardware/buttons.js';
import type { Stage, StageId } from './layout.js';

type StageText = Omit<Stage, 'steps'>;

const WHERE_TO_LOOK: Partial<Record<string, { power: string; trimmer: string; text: string }>> = {
  lcd: {
    power:
      "Check the wires to the rails, the resistor, and that the LCD's pin 1 is in the right column.",
    trimmer: 'the trimmer',
    text: 'Blocks or rubbish mean that a wire of this stage is missing, or in the wrong place.',
  },
  'lcd-backpack': {
    power: "Check GND and VCC, and that the small jumper is on the backpack's two other pins.",
    trimmer: 'the small blue trimmer on the backpack with a screwdriver',
    text: 'If the blocks stay, SDA and SCL may be swapped.',
  },
};
const ON_A_SHIELD = {
  power: 'Check that no pin of the shield is bent, or beside its socket.',
  trimmer: "the shield's small trimmer with a screwdriver (it may take many turns)",
  text: 'Check that the shield is pressed fully home.',
};

const stage = (
  id: StageId,
  title: string,
  see: string,
  otherwise: string,
  needsProgram = true,
): StageText => ({ id, title, see, otherwise, needsProgram });

/** Every stage that a rig with this type of LCD could have, in the order of building. */
export function stagesFor(lcdType: string): StageText[] {
  const { power, trimmer, text } = WHERE_TO_LOOK[lcdType] ?? ON_A_SHIELD;
  const isShield = !WHERE_TO_LOOK[lcdType];
  return [
    stage(
      'power',
      'Power and backlight',
      isShield
        ? "The Uno's ON light comes on. The LCD may stay dark until memoruno runs."
        : "The LCD's backlight comes on. There is no text yet.",
      `${power} If the Uno's ON light goes out, unplug it at once: 5V is touching GND.`,
      false,
    ),
    stage(
      'contrast',
      'Contrast',
      `Turn ${trimmer} until a row of blocks appears, then back until they are only just there.`,
      lcdType === 'lcd'
        ? "Turn it slowly from end to end. If nothing appears, check the trimmer's three wires, and the LCD's pins 1 and 2."
        : 'Turn it slowly from end to end: the blocks show over only a small part of its travel.',
      false,
    ),
    stage('text', 'Text', 'Words appear on the LCD. Turn the trimmer until they are sharp.', text),
    ...WIRING_ORDER.map((button) =>
      stage(
        button,
        `The ${button.toUpperCase()} button`,
        `Press ${button.toUpperCase()}, and memoruno sees it.`,
        'Press the button fully into the board, and check that each wire is in the same column as one of its legs.',
      ),
    ),
    stage(
      'stick',
      'The stick',
      'Push the stick each way and click it, and memoruno sees each move.',
      'Check each wire against the name beside its pin. It does not matter which way round the stick lies.',
    ),
    stage(
      'leds',
      'The lights',
      'Each LED lights when memoruno tests it.',
      'An LED that stays dark is usually the wrong way round.',
    ),
    stage(
      'sounder',
      'Sound',
      'It beeps when memoruno tests it.',
      'Check which leg is +, and peel off any sticker that covers its hole.',
    ),
  ];
}
