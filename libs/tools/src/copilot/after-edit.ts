import {
  patchedFiles,
  textAt,
  timeoutIn,
  usualProtocol,
  type AfterEdit,
  type EditProtocol,
} from '@agentlint/harness/hooks/after-edit';
import { isRecord, parseJson, toValue } from '@agentlint/syntax';

// Source: runs of Copilot CLI 1.0.102. VS Code was not run.

const TOOLS = ['create', 'edit', 'str_replace_editor', 'apply_patch'];
const EDITOR_TOOLS = ['create_file', 'replace_string_in_file', 'multi_replace_string_in_file', 'insert_edit_into_file'];

/** They may be JSON in a string, and a patch is its own text. */
function argumentsIn(toolArgs: unknown): unknown {
  if (typeof toolArgs !== 'string') return toolArgs;
  const { data } = parseJson(toolArgs, 'json');
  return data ? toValue(data) : toolArgs;
}

const CLI: EditProtocol = {
  editedIn({ toolName, toolArgs, toolResult }) {
    if (toolResult === undefined || !TOOLS.includes(String(toolName))) return [];
    const args = argumentsIn(toolArgs);
    if (textAt(args, 'command').includes('view')) return [];
    return [...textAt(args, 'path'), ...[...textAt(args), ...textAt(args, 'input')].flatMap(patchedFiles)];
  },
  answer: (additionalContext) => ({ additionalContext }),
};

const EDITOR = usualProtocol('PostToolUse', [...EDITOR_TOOLS, 'apply_patch'], (input) => {
  const edits: unknown[] = isRecord(input) && Array.isArray(input.replacements) ? input.replacements : [input];
  return [...edits.flatMap((edit) => textAt(edit, 'filePath')), ...textAt(input, 'input').flatMap(patchedFiles)];
});

export const AFTER_EDIT: AfterEdit = {
  protocols: [CLI, EDITOR],
  file: '.github/hooks/agentlint-hook.json',
  kind: 'copilot-hooks',
  required: { version: 1 },
  event: 'postToolUse',
  entry: (command) => ({
    type: 'command',
    matcher: TOOLS.join('|'),
    bash: command,
    powershell: command,
    timeoutSec: timeoutIn('seconds'),
  }),
};
