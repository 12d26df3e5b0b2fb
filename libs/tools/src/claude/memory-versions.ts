import { byVersion, type Fact } from '@agentlint/harness';
import { claudeDocs } from './sources';

// How the loading of instructions differs between the versions that were run.

const newAfter = (until: string, since: string): Fact<boolean> =>
  byVersion(claudeDocs('memory'), { value: false, until }, { value: true, since });

export const CHECKS_IMPORTED_TYPE = newAfter('2.0.77', '2.1.30');
export const DROPS_FRAGMENT = newAfter('2.1.30', '2.1.112');
export const HAS_EXCLUDES = newAfter('2.1.30', '2.1.112');
export const DROPS_PUNCTUATION = newAfter('2.1.112', '2.1.358');
export const FALLS_BACK_TO_AGENTS_MD = newAfter('2.1.112', '2.1.358');
