import { parse } from 'node:path';
import { tidyName } from '../../../records/profiles.js';
import { printable, shortened } from '../../../terminal/text.js';

const MOST_NAME_LETTERS = 24;

/** In the five languages, as Windows, macOS, GNOME and Android have it. */
const SCREENSHOT = String.raw`(?:screen ?shot|captura de (?:pantalla|tela|ecrã)|capture d['’ ]?[ée]cran|copie d['’ ]?[ée]cran|bildschirmfoto|captura|capture)(?: (?:from|de|desde|del|du|vom|von))?`;
const TRANSLATED = String.raw`image[nm](?: d[eo] whatsapp(?: de)?)?|image whatsapp|whatsapp bild|bild|sin título|sans titre|unbenannt|sem título`;
/** What cameras, phones, scanners and chat programs put before their numbers. */
const PREFIX = String.raw`(?:${SCREENSHOT}|${TRANSLATED}|(?:fb |mv|c)?imgp?|mg|dsc[nf]?|pxl|dcim|gopr|dji|p|image|photo|foto|pic|picture|pict|scan|whatsapp image|signal|received|snapchat|untitled)`;
const MADE_UP = [
  // Nothing but numbers, as in "Photo 7 (2)" or "2026-01-01 at 10.10.10".
  new RegExp(
    String.raw`^${PREFIX}?(?:[\d\s.()]|(?<![a-z])(?:at|(?<=\d )(?:a las?|às?|um)|copy|c[oó]pia|[ck]opie|[ap]\.? ?m)(?![a-z]))*$`,
    'i',
  ),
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
