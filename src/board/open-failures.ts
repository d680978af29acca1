import { execFileSync } from 'node:child_process';
import { BoardFailure } from './failures.js';
import { plugInAdvice } from './plug-in-advice.js';

function groupOf(path: string): string {
  try {
    return execFileSync('stat', ['-Lc', '%G', '--', path], { stdio: 'pipe' }).toString().trim();
  } catch {
    return 'dialout';
  }
}

/** Explains why a port did not open. serialport gives only the system's words, with no code. */
export function openFailure(path: string, reason: string): BoardFailure {
  if (/permission denied/i.test(reason)) {
    const group = groupOf(path);
    return new BoardFailure(
      'permission',
      `No permission to open ${path}.`,
      group === 'root'
        ? 'It belongs to root alone. Have a udev rule give it to a group that you are in, then log in again.'
        : `Have your user added to its group, ${group} (\`usermod -aG ${group} $USER\`), then log in again.`,
    );
  }
  // On Windows, "Access denied" is how a port that is held elsewhere shows.
  if (/cannot lock|busy|access denied/i.test(reason)) {
    return new BoardFailure(
      'busy',
      `${path} is busy: another program has the port.`,
      "Close the Arduino IDE's serial monitor, or another copy of memoruno, such as one started at boot.",
    );
  }
  if (/SetCommState.*(code 31|not functioning)/i.test(reason)) {
    return new BoardFailure(
      'port',
      `Windows cannot set ${path} up (${reason}).`,
      'Version 3.8 of the CH340 driver does that with many clones. In Device Manager, roll it back to 3.5.',
    );
  }
  const finding = /no such|not found/i.test(reason)
    ? `There is no such port: ${path}.`
    : `${path} does not open as a serial port (${reason.replace(/^Error:? */, '')}).`;
  return new BoardFailure(
    'port',
    finding,
    `\`memoruno doctor\` with no --port lists the ports. ${plugInAdvice()}`,
  );
}
