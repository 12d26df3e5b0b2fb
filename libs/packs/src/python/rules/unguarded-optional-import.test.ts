import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { guarded, tides, YAML_EXTRA } from './example';
import rule from './unguarded-optional-import';

const tester = testerFor(rule);
const extras = (groups) => `[project.optional-dependencies]\n${groups}`;

it.each([
  [
    'names in any spelling',
    tides(
      { 'a.py': 'import PIL.Image, sentence_transformers, dateutil\nfrom google.cloud import storage' },
      extras(
        'x = ["Pillow~=10", "Sentence-Transformers!=2", "python-dateutil; os_name==\'nt\'", "google-cloud-storage[a]"]',
      ),
    ),
    ['PIL.Image', 'sentence_transformers', 'dateutil', 'google.cloud'],
  ],
  [
    "Poetry's extras",
    tides(
      { 'a.py': 'import yaml, rich' },
      '[tool.poetry.dependencies]\nrich = "*"\nPyYAML = [{ optional = true }]\n[tool.poetry.extras]\nx = ["pyyaml", "rich"]',
    ),
    ['yaml'],
  ],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a guard for any exception', tides({ 'a.py': guarded('pass').replace('ImportError', 'Exception') }, YAML_EXTRA)],
  [
    'lazy imports and those for types',
    tides({ 'a.py': 'def f():\n  import yaml\nif TYPE_CHECKING:\n  import yaml\nfrom .yaml import a' }, YAML_EXTRA),
  ],
  ['what only the all extra lists', tides({ 'a.py': 'import yaml' }, extras('all = ["pyyaml"]'))],
  [
    'what is also required',
    {
      files: {
        'tides/a.py': 'import yaml',
        'pyproject.toml': `[project]\nname = "tides"\ndependencies = ["PyYAML>=6"]\n[tool.toolint]${YAML_EXTRA}`,
      },
    },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
