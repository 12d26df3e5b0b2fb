import { intendedExists, loadedByAnother, noFrontmatter } from '@agentlint/harness/layout/excuses';
import { fileName, intoPlural, outOfFolder, type Excuse, type NearMiss } from '@agentlint/harness/layout/near-misses';
import { misplacedServers } from '../server-near-misses';
import { namesHooks } from './hooks';

const holdsNoHooks: Excuse = ({ file }) => !namesHooks(file.text);

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misnamed-instructions', slip: 'place', patterns: ['copilot-instructions.md'], move: fileName('.github/copilot-instructions.md'), unless: [loadedByAnother] },
  misplacedServers(['.vscode/mcp{-,_,s,S}*.json'], '.vscode/mcp.json'),
  misplacedServers(['.github/.mcp.json', '.github/copilot/mcp.json'], '.github/mcp.json'),
  { kind: 'misplaced-config', slip: 'place', patterns: ['.github/hooks.json', '.github/copilot/hooks.json'], move: [/(?:copilot\/)?hooks\.json$/, 'hooks/hooks.json'], unless: [holdsNoHooks, intendedExists] },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.github/copilot/lsp.json'], move: outOfFolder('lsp.json'), unless: [intendedExists] },
  { kind: 'misplaced-config', slip: 'name', patterns: ['.vscode/.mcp.json'], move: fileName('mcp.json') },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.github/agent/*.agent.md', '.github/prompt/*.prompt.md', '.github/instruction/*.instructions.md'], move: intoPlural('github'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'name', patterns: ['.github/{copilot_instructions,copilot-instruction,copilot.instructions}.md'], move: fileName('copilot-instructions.md'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'name', patterns: ['.github/{Copilot-Instructions,COPILOT-INSTRUCTIONS}.md'], move: fileName('copilot-instructions.md'), unless: [intendedExists], client: 'Copilot in VS Code, unlike its CLI,', severity: 'info' },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.vscode/copilot-instructions.md', '.copilot/copilot-instructions.md', '.github/{instructions,workflows,copilot}/copilot-instructions.md'], move: [/\.(?:vscode|copilot|github\/\w+)\/(?=[^/]+$)/, '.github/'] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.github/*.instructions.md'], move: [/[^/]+$/, 'instructions/$&'], unless: [intendedExists, noFrontmatter] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.github/instructions/**/*.md'], move: [/(?:[._-]instructions?)?\.md$/, '.instructions.md'], unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.github/prompts/*.md'], move: [/(?:[._-]prompts?)?\.md$/, '.prompt.md'], unless: [intendedExists, noFrontmatter] },
];
