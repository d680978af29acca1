// What a running process has used, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

/** NaN once it has ended. */
export function peakMemoryMb(pid?: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export function busyMs(pid: number): number {
  return readdirSync(`/proc/${pid}/task`)
    .map((task) => parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')) / 1e6)
    .reduce((sum, ms) => sum + ms);
}
