import chalk, { Chalk } from 'chalk';
import { colourIsRefused } from './colour.js';

/** For all that a command prints. chalk does not follow NO_COLOR by itself. */
export const style = colourIsRefused() ? new Chalk({ level: 0 }) : chalk;
