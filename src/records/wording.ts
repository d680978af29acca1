import type { Statistics } from './statistics.js';
import type { StoredTheme } from './themes.js';

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** 0:07, 12:34 or 1:02:03. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const head = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** 0:07.4 */
export function fineClockText(ms: number): string {
  return `${clockText(ms)}.${Math.floor((ms % 1000) / 100)}`;
}

export function secondsText(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** 3, or 3.5 */
export function tenthsText(value: number): string {
  return String(Math.round(10 * value) / 10);
}

/** In the local time zone: 2026-01-31. */
export function dayText(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** In the local time zone: 2026-01-31 18:45. */
export function dateText(iso: string): string {
  const date = new Date(iso);
  return `${dayText(date)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const GENDER_LABELS = { male: 'Male', female: 'Female', unsaid: 'Not said' } as const;

/** Stands in a table for a value that there is not. */
export const NO_VALUE = '-';

export function statisticsLines(figures: Statistics): [label: string, value: string][] {
  const duration = (ms: number | null) => (ms === null ? NO_VALUE : clockText(ms));
  return [
    ['Games', String(figures.games)],
    ['Profiles', String(figures.profiles)],
    ['Highest score', String(figures.highestScore ?? NO_VALUE)],
    ['Lowest score', String(figures.lowestScore ?? NO_VALUE)],
    ['Minimum duration', duration(figures.minDurationMs)],
    ['Maximum duration', duration(figures.maxDurationMs)],
    ['Total duration', duration(figures.totalDurationMs)],
  ];
}

export function themeInWords({ name, groups }: StoredTheme): string {
  return `the theme "${name}", with its small copies of ${counted(groups.flat().length, 'picture')}`;
}
