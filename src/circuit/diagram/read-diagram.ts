// Wokwi's diagram.json, as a circuit. A mistake's path leads to it in the file.
import { checkAddresses, MOST_PARTS } from '../check-circuit.js';
import {
  LOW_SUPPLY,
  netsOf,
  SUPPLY,
  UNO,
  type Circuit,
  type End,
  type Net,
  type Part,
} from '../circuit.js';
import { kindOfPart, legsOf } from '../kinds.js';
import { CircuitProblem, entriesOf, findName, quoted, readName } from '../problem.js';
import { readAddress } from '../read-parts.js';
import { wordOf, type Quantities, type Value } from '../values/quantity.js';
import { WOKWI_PARTS, WOKWI_UNO, type Attributes, type OurPart } from './wokwi-parts.js';
import { BYSTANDER, isOtherBoard, WOKWI_WIRING } from './wokwi-wiring.js';

export const MOST_CONNECTIONS = 5000;

interface Drawn {
  readonly id: string;
  readonly type: string;
  readonly attributes: Attributes;
  readonly path: [string, number];
}

function lookUp<Entry>(table: Readonly<Record<string, Entry>>, type: string): Entry | undefined {
  return Object.hasOwn(table, type) ? table[type] : undefined;
}

/** With its keys in lower case. */
function fieldsIn(written: unknown): Partial<Record<string, unknown>> {
  return Object.fromEntries(
    entriesOf(written)?.map(([key, value]) => [key.toLowerCase(), value]) ?? [],
  );
}

function readList(diagram: unknown, key: string, most: number): unknown[] {
  const list = fieldsIn(diagram)[key] ?? (key === 'connections' ? [] : undefined);
  if (!Array.isArray(list))
    throw new CircuitProblem(`A diagram has a list of ${key}, as Wokwi saves it.`, [key]);
  if (list.length > most) throw new CircuitProblem(`A diagram has at most ${most} ${key}.`, [key]);
  return list;
}

function readDrawn(diagram: unknown): Map<string, Drawn> {
  const drawn = new Map<string, Drawn>();
  readList(diagram, 'parts', MOST_PARTS).forEach((written, index) => {
    const { id, type: writtenType, attrs } = fieldsIn(written);
    const [type, path] = [wordOf(writtenType), ['parts', index] satisfies Drawn['path']];
    if (typeof id !== 'string' || !/^[^\p{C}:$]{1,60}$/u.test(id) || !/^[\w.-]{1,60}$/.test(type))
      throw new CircuitProblem(
        'A part needs an id and a type, as in "id": "led1", "type": "wokwi-led".',
        path,
      );
    if (drawn.has(id))
      throw new CircuitProblem(`Two parts have the id ${quoted(id)}. Rename one.`, path);
    if (id === UNO && !isOtherBoard(type) && type !== WOKWI_UNO)
      throw new CircuitProblem(`Only the Uno can have the id "${UNO}". Rename this part.`, path);
    if (isOtherBoard(type))
      throw new CircuitProblem(
        `${id} is a ${type}, and only the Uno is simulated. Use a ${WOKWI_UNO}.`,
        path,
      );
    const given = Object.entries(fieldsIn(attrs)).filter(([, value]) => wordOf(value) !== '');
    const attributes = Object.fromEntries(given.map(([name, value]) => [name, wordOf(value)]));
    drawn.set(id, { id, type, attributes, path });
  });
  const unos = [...drawn.values()].filter(({ type }) => type === WOKWI_UNO);
  if (unos.length === 1) return drawn;
  throw new CircuitProblem(
    `A diagram needs one ${WOKWI_UNO}, and this has ${unos.length}.`,
    unos[1]?.path ?? ['parts'],
  );
}

function readPart({ id, path }: Drawn, { type, options = {}, inputs = {} }: OurPart): Part {
  const kind = kindOfPart({ id, type });
  const read = (written: typeof options, fields: Quantities = {}) =>
    Object.entries(written).flatMap(([name, text]): [string, Value][] => {
      if (text === undefined) return [];
      if (name === 'address') return [[name, readAddress(id, text, kind.addresses ?? [], path)]];
      const value = fields[name]?.read(text);
      if (value !== undefined) return [[name, value]];
      if (name === 'color') return [];
      throw new CircuitProblem(
        `${id}'s ${name} cannot be ${quoted(text)}. Give ${fields[name]?.about}.`,
        path,
      );
    });
  const [ownOptions, ownInputs] = [read(options, kind.options), read(inputs, kind.inputs)];
  return {
    id,
    type,
    options: Object.fromEntries(ownOptions),
    inputs: Object.fromEntries(ownInputs),
  };
}

function readParts(drawn: readonly Drawn[], nets: readonly Net[]): Part[] {
  const supplied = new Set(
    nets.filter((net) => net.includes(SUPPLY) || net.includes(LOW_SUPPLY)).flat(),
  );
  return drawn.flatMap((each) => {
    const isHigh = (leg: string) =>
      supplied.has(`${each.id}:${leg}`) || supplied.has(`$${each.id}:${leg}`);
    const ours = lookUp(WOKWI_PARTS, each.type)?.ours(each.attributes, isHigh);
    return ours ? [readPart(each, ours)] : [];
  });
}

/** Ends that start with `$` are no legs of ours, and only join those that are. */
function readEnd(
  written: unknown,
  drawn: Map<string, Drawn>,
  parts: Map<string, Part>,
  path: (string | number)[],
): End {
  const [, name, leg] =
    /^([^:]+):(.+)$/.exec(typeof written === 'string' ? written.trim() : '') ?? [];
  if (!name || !leg)
    throw new CircuitProblem(
      'A connection starts with two ends, as in ["uno:13", "led1:A"].',
      path,
    );
  if (name.startsWith('$')) return `${name}:${leg}`;
  const id = drawn.has(name) ? name : readName(name, [...drawn.keys()], 'There is no part', path);
  const [type, part] = [drawn.get(id)?.type ?? '', parts.get(id)];
  if (!part) {
    const wiring = lookUp(WOKWI_WIRING, type) ?? BYSTANDER;
    const end = wiring.endOf(id, leg.toLowerCase());
    if (end) return end;
    throw new CircuitProblem(`${id} has no leg ${quoted(leg)}. The choices: ${wiring.legs}.`, path);
  }
  const renamed = WOKWI_PARTS[type]?.legs ?? {};
  const theirs = findName(leg, Object.keys(renamed));
  if (theirs !== undefined)
    return renamed[theirs] ? `${id}:${renamed[theirs]}` : `$${id}:${theirs}`;
  return `${id}:${readName(leg, [...Object.keys(renamed), ...legsOf(part).names], `${id} has no leg`, path)}`;
}

function onlySitsInAHole(net: Net): boolean {
  return net.length === 2 && net.some((end) => /^\$.*:\d+[tb]$/.test(end));
}

/** Wokwi does without the supply of a part that has one, so many diagrams never draw those wires. */
function undrawnSupply(part: Part, wired: Set<End>): Net[] {
  const { power = [], optionalSupply = [], usual } = legsOf(part);
  return [...power, ...optionalSupply].flatMap((leg) => {
    const [end, rail] = [`${part.id}:${leg}` as const, usual[leg]];
    return rail && !wired.has(end) ? [[end, rail]] : [];
  });
}

/** Throws a CircuitProblem. */
export function readDiagram(diagram: unknown): Circuit {
  const drawn = readDrawn(diagram);
  const all = [...drawn.values()];
  const byId = new Map(readParts(all, []).map((part) => [part.id, part]));
  const wires = readList(diagram, 'connections', MOST_CONNECTIONS).map((written, index) =>
    [0, 1].map((side) =>
      readEnd(Array.isArray(written) && written[side], drawn, byId, ['connections', index]),
    ),
  );
  // Once more, as a chip's address can follow from its wires.
  const parts = readParts(all, netsOf(wires));
  checkAddresses(parts, ({ id }) => drawn.get(id)?.path ?? []);
  const wired = new Set(
    netsOf(wires)
      .filter((net) => !onlySitsInAHole(net))
      .flat(),
  );
  const nets = netsOf([...wires, ...parts.flatMap((part) => undrawnSupply(part, wired))]);
  return {
    parts,
    nets: netsOf(nets.map((net) => net.filter((end) => !end.startsWith('$')))),
    lacking: all
      .filter(({ id, type }) => !byId.has(id) && !lookUp(WOKWI_WIRING, type))
      .map(({ id, type }) => ({ id, type })),
  };
}
