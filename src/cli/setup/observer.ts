import type { Layout, StageId } from '../../circuit/breadboard/layout.js';
import type { End } from '../../circuit/circuit.js';
import type { Rig } from '../../circuit/rig/rig.js';
import type { SimulatedUno } from '../../simulator/simulated-uno.js';

/** Where setup has got to. */
export interface SetupProgress {
  /** It changes when wires are found on other pins, and are played as they are. */
  readonly rig: Rig;
  /** Left out for a rig that fits on no breadboard. */
  readonly layout?: Layout;
  /** The stage that is being built or checked. Left out for a rig that is wired already. */
  readonly stage?: StageId;
  /** The number of the step that is being built. Left out during a check. */
  readonly step?: number;
  /** The legs whose wires may be wrong, as `wireOf` takes them. */
  readonly suspects: readonly End[];
  /** What the user is to do, or what is wrong. */
  readonly words: string;
}

/** Follows setup, whose questions stay in the terminal. */
export interface SetupObserver {
  progress(progress: SetupProgress): void;
  /** With `--sim`, once it has started. It stops before the first round. */
  simulating?(simulator: SimulatedUno): void;
}
