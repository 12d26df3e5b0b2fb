import { Toolbox } from '@agentlint/harness';
import { importsAmong } from '@agentlint/harness/imports/imported';
import { CLAUDE } from './claude';
import { CLINE } from './cline';
import { CODEX } from './codex';
import { commonFiles } from './common-files';
import { COPILOT } from './copilot';
import { CURSOR } from './cursor';
import { GEMINI } from './gemini';
import { importedKindOf } from './indirect-files';
import { KIRO } from './kiro';
import { OPENCODE } from './opencode';
import { PI } from './pi';
import { ROO } from './roo';
import { WINDSURF } from './windsurf';

/** Every tool, in the order in which they are listed to users. */
const TOOLS = [CLAUDE, CODEX, CURSOR, GEMINI, OPENCODE, PI, COPILOT, WINDSURF, CLINE, KIRO, ROO];

export const TOOLBOX = new Toolbox(TOOLS, commonFiles(TOOLS));
export const IMPORTS = importsAmong(TOOLBOX.kinds, importedKindOf);
