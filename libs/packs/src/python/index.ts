import { CONFIG_FILE, escapeGlob, relativePath } from '@agentlint/engine';
import { loadPythonParser } from '@agentlint/syntax';
import { configArea } from '../own-config';
import type { Pack } from '../pack';
import { locatePackage } from './location';
import { optInOf, sectionsOver } from './opt-in';
import { PYTHON_RULES } from './rules';
import { PYPROJECT, PYTHON_CONFIG_KEYS, PYTHON_MODULE, PYTHON_PROJECT, TOOLINT_FILE } from './schema';

const MARKERS = [PYPROJECT, TOOLINT_FILE, CONFIG_FILE];
const SHARED = { scope: 'python', syntax: 'text', pack: true, staysWithRoot: true, prepare: loadPythonParser } as const;

export const PYTHON_PACK: Pack = {
  name: 'python',
  meantFor: `**/{${PYPROJECT},*.py}`,
  turnOn: `add [tool.toolint] to ${PYPROJECT}, or run 'agentlint init --packs python'`,
  kinds: [
    { ...SHARED, id: PYTHON_MODULE, patterns: ['**/*.py'], expectedEncoding: () => 'declared' },
    {
      ...SHARED,
      id: PYTHON_PROJECT,
      patterns: MARKERS,
      expectedEncoding: ({ name }) => (name === PYPROJECT ? 'utf-8' : undefined),
    },
  ],
  scope: {
    id: 'python',
    markers: MARKERS,
    open(root, workspace, config) {
      const optIn = optInOf(root, sectionsOver(root, config), workspace);
      if (!optIn) return [];
      const project = configArea(root, PYTHON_PROJECT, optIn.projectFile);
      const location = locatePackage(root, optIn, workspace);
      if (location.status !== 'found') return project;
      return [
        ...project,
        { root, kind: PYTHON_MODULE, patterns: [`${escapeGlob(relativePath(root, location.folder))}/**/*.py`] },
      ];
    },
  },
  rules: PYTHON_RULES,
  configKeys: PYTHON_CONFIG_KEYS,
};
