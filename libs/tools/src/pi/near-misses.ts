import { childOf } from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness';
import { itemsOf, valueAt } from '@agentlint/syntax';
import { intendedExists, loadedByAnother } from '@agentlint/harness/layout/excuses';
import { fileName, type Excuse, type NearMiss } from '@agentlint/harness/layout/near-misses';

const notBesidePi: Excuse = ({ file, workspace }) =>
  file.folder !== '' && workspace.status(childOf(file.folder, '.pi')) !== 'folder';

const listsPrompts: Excuse = ({ file, workspace }) =>
  itemsOf(valueAt(jsonAt(childOf(file.root, '.pi/settings.json'), workspace), 'prompts')).length > 0;

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misnamed-instructions', slip: 'place', patterns: ['APPEND_SYSTEM.md'], move: fileName('.pi/APPEND_SYSTEM.md'), unless: [notBesidePi, loadedByAnother] },
  { kind: 'pi-system', slip: 'place', patterns: ['SYSTEM.md'], move: fileName('.pi/SYSTEM.md'), unless: [notBesidePi, loadedByAnother] },
  { kind: 'pi-prompt', slip: 'depth', patterns: ['.pi/prompts/*/**/*.md'], move: [/(\.pi\/prompts\/).+\//, '$1'], unless: [intendedExists, listsPrompts] },
];
