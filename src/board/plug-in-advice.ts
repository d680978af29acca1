import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const CH340 = { idVendor: '1a86', idProduct: '7523' };

/** Whether some folder in `parent` has files with these contents. */
function someFolderHas(parent: string, files: Record<string, string>): boolean {
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch {
      // Not Linux, or a process that has just ended.
      return undefined;
    }
  };
  return (attempt(() => readdirSync(parent)) ?? []).some((folder) =>
    Object.entries(files).every(
      ([name, text]) =>
        attempt(() => readFileSync(join(parent, folder, name), 'utf8').trim()) === text,
    ),
  );
}

/** What to do when a board has no port. `root` is the file system's. */
export function plugInAdvice(root = '/'): string {
  if (
    someFolderHas(join(root, 'sys/bus/usb/devices'), CH340) &&
    someFolderHas(join(root, 'proc'), { comm: 'brltty' })
  ) {
    return (
      'A CH340 board is plugged in, and brltty is running, which takes its port for a braille display. ' +
      'Unless you use one, remove the brltty package, and plug the board in again.'
    );
  }
  return (
    'Plug the Uno in with a data cable: some only charge. A clone may need its CH340 driver. ' +
    'Under WSL, attach the device with usbipd, or run memoruno from Windows.'
  );
}
