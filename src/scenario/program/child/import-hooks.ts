// What preload.ts does for require, for import. Node runs this on a thread of its own.
import type { ResolveHook } from 'node:module';
import { LENT_PACKAGES } from './lent-packages.js';

const standIn = (file: string) => ({
  url: new URL(file, import.meta.url).href,
  shortCircuit: true,
});

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (specifier === 'serialport') return standIn('serial-port.js');
  try {
    return await next(specifier, context);
  } catch (error) {
    if (specifier === 'firmata') return standIn('firmata.js');
    if (!LENT_PACKAGES.test(specifier)) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};
