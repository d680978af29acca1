import { parse } from 'node:path';
import { tidyName } from '../../../records/profiles.js';
import { printable, shortened } from '../../../terminal/text.js';

const MOST_NAME_LETTERS = 24;

/** What cameras, phones, scanners and chat programs put before their numbers. */
const PREFIX = String.raw`(?:(?:fb |mv|c)?imgp?|mg|dsc[nf]?|pxl|dcim|gopr|dji|p|image|photo|foto|pic|picture|pict|scan|screen ?shot(?: from)?|whatsapp image|signal|received|snapchat|untitled)`;
const MADE_UP = [
  // Nothing but numbers, as in "Photo 7 (2)" or "2026-01-01 at 10.10.10".
  new RegExp(String.raw`^${PREFIX}?(?:[\d\s.()]|\b(?:at|copy|[ap]m)\b)*$`, 'i'),
  // A counter or a time, and then the camera's own marks, as in "IMG_E2041" or "PXL_20260101.MP".
  new RegExp(String.raw`^${PREFIX} ?[a-z]?\d{4}|^\d{8}[ t]?\d{4}`, 'i'),
  /^[\da-f ]{16,}$/i,
];
/** The cameras' standard, DCF: four capitals, digits or underscores, and four digits. */
const DCF_NAME = /^[A-Z\d_]{4}\d{4}\b/;

/** What a found pair is called: its file's name, unless a camera made that up. */
export function photoName(file: string, number: number): string {
  const stem = printable(parse(file).name);
  const name = tidyName(stem.replaceAll('_', ' '));
  const words = name.replaceAll('-', ' ');
  const isMadeUp = DCF_NAME.test(stem) || MADE_UP.some((form) => form.test(words));
  return isMadeUp ? `photo ${number}` : shortened(name, MOST_NAME_LETTERS);
}
