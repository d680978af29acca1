import { UsageError } from '../../errors/failure.js';
import type { Circuit, Part } from '../circuit.js';
import { kindOfPart } from '../kinds.js';
import { rigCircuit } from '../rig/rig-circuit.js';
import type { Rig } from '../rig/rig.js';
import { BARE_LCD_BLOCKS, LCD_COLUMNS } from './blocks/bare-lcd.js';
import { BUTTONS_BLOCK } from './blocks/buttons.js';
import { ledsBlock, sounderBlock } from './blocks/extras.js';
import { BACKPACK_BLOCK, shieldBlock, STICK_BLOCK } from './blocks/modules.js';
import { canBeBuilt, type Block, type Draft } from './draft.js';
import { BOARD_SIZES, columnsOf, isHole, type BoardSize } from './holes.js';
import type { Layout } from './layout.js';
import { stagesFor } from './stages.js';
import { wireUp } from './wire-up.js';

function blocksOf({ parts }: Circuit, size: BoardSize): Block[] {
  const find = (type: string) => parts.find((part) => part.type === type);
  const isShield = (part: Part) => kindOfPart(part).isShield;
  const shields = parts.filter(isShield).map(({ id }) => id);
  const sounder = find('buzzer') ?? find('piezo');
  // The LCD's wires pass over the holes above it, so those are the last choice. Column 15 would
  // put a part right against SELECT.
  const isCrowded = (column: number) =>
    column + 1 >= LCD_COLUMNS.first && column <= LCD_COLUMNS[find('lcd') ? 'last' : 'first'];
  const columns = columnsOf(size, 'a').sort((a, b) => Number(isCrowded(a)) - Number(isCrowded(b)));
  return [
    shields.length > 0 && shieldBlock(shields, shields.length < parts.length),
    find('lcd') && BARE_LCD_BLOCKS,
    find('lcd-backpack') && BACKPACK_BLOCK,
    find('button') && BUTTONS_BLOCK,
    find('joystick') && STICK_BLOCK,
    find('led') && ledsBlock(parts, columns),
    sounder && sounderBlock(sounder, columns),
  ].flatMap((blocks) => blocks || []);
}

/** The first way to place every block, or else the block that no way had room for. */
function place(circuit: Circuit, size: BoardSize): Draft | Block {
  const blocks = blocksOf(circuit, size);
  let furthest = 0;
  const placeFrom = (index: number, placed: Draft): Draft | undefined => {
    const block = blocks[index];
    if (!block) return placed;
    furthest = Math.max(furthest, index);
    for (const way of block.ways) {
      const draft = [...placed, ...way];
      const whole = canBeBuilt(draft, circuit, size) && placeFrom(index + 1, draft);
      if (whole) return whole;
    }
    return undefined;
  };
  return placeFrom(0, []) ?? blocks[furthest] ?? [];
}

function layoutOf(draft: Draft, circuit: Circuit, size: BoardSize): Layout {
  const stages = stagesFor(circuit.parts.find(({ id }) => id === 'lcd')?.type ?? '');
  const inOrder = stages.flatMap(({ id }) => draft.filter(({ stage }) => stage === id));
  const steps = wireUp(inOrder, circuit, size).map(
    ({ stage, parts = [], seats = [], ...rest }, index) => ({
      stage,
      step: { number: index + 1, ...rest, parts: [...parts, ...seats.map(({ id }) => id)], seats },
    }),
  );
  const needsBoard = steps.some(({ step }) =>
    step.wires.some(({ from, to }) => isHole(from) || isHole(to)),
  );
  return {
    circuit,
    ...(needsBoard && { size }),
    stages: stages
      .map((text) => ({
        ...text,
        steps: steps.filter(({ stage }) => stage === text.id).map(({ step }) => step),
      }))
      .filter(({ id, steps }) => steps.length > 0 || id === 'contrast' || id === 'text'),
  };
}

/**
 * A hole for every leg and wire of a rig, on the smallest breadboard that has room, or on the one
 * that is named. Throws a UsageError that names the part that does not fit.
 */
export function layOut(rig: Rig, only?: BoardSize): Layout {
  const circuit = rigCircuit(rig);
  let problem = '';
  for (const size of only ? [only] : BOARD_SIZES) {
    const placed = place(circuit, size);
    if (!('name' in placed)) return layoutOf(placed, circuit, size);
    const next = size === 'half' ? 'Use a full one, of 63 columns, or leave' : 'Leave';
    problem = `There is no room for ${placed.name} on a ${size} breadboard. ${next} out a part.`;
  }
  throw new UsageError(problem);
}

/** A rig that fits on no breadboard may still have been wired. */
export function layOutIfItFits(rig: Rig): Layout | undefined {
  try {
    return layOut(rig);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
