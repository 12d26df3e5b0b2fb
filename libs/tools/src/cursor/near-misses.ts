import { intendedExists } from '@agentlint/harness/layout/excuses';
import {
  extension,
  fileName,
  intoPlural,
  outOfFolder,
  type Excuse,
  type NearMiss,
} from '@agentlint/harness/layout/near-misses';
import { misplacedServers } from '../server-near-misses';

const atRoot: Excuse = ({ file }) => file.folder === '';

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['.cursorrule', '.cursor-rules', '.cursorrules.md'], move: fileName('.cursorrules'), unless: [intendedExists] },
  { kind: 'cursorrules', slip: 'place', patterns: ['.cursorrules'], help: 'Cursor reads .cursorrules only at the repository root. Make it an AGENTS.md, or a rule in .cursor/rules.', unless: [atRoot] },
  { kind: 'misplaced-config', slip: 'name', patterns: ['.cursor/.mcp.json'], move: fileName('mcp.json') },
  misplacedServers(['.cursor/mcp{-,_,.,s,S}*.json', '.cursor/{mcp*,config,settings,rules}/mcp*.json', '.cursor/mcp*/{servers,config}.json'], '.cursor/mcp.json'),
  { kind: 'misplaced-config', slip: 'place', patterns: ['.cursor/hooks/hooks.json'], move: outOfFolder('hooks.json'), unless: [intendedExists] },
  { kind: 'cursor-rule', slip: 'extension', patterns: ['.cursor/rules/**/*.md'], move: extension('.mdc'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.cursor/rules/*.{txt,markdown,mdx}'], move: extension('.mdc'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.cursor/{agent,command}/*.md'], move: intoPlural('cursor'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.cursor/*.mdc', '.cursor/rule/**/*.mdc'], move: [/\.cursor\/(?:rule\/)?/, '.cursor/rules/'], unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.cursorrules/**/*.mdc'], move: [/\.cursorrules\//, '.cursor/rules/'], unless: [intendedExists] },
  { kind: 'misplaced-cursor-plugin-component', slip: 'place', patterns: ['.cursor-plugin/skills/*/SKILL.md', '.cursor-plugin/{rules,agents,commands}/*.{md,mdc}'], move: [/\.cursor-plugin\//, ''], unless: [intendedExists] },
];
