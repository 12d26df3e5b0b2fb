import type { FileConfig, Problem, SourceFile } from '@agentlint/engine';
import { byVersion, consequenceIn, describe, versionOf, type Consequence, type Outcome } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { claudeDocs } from '../sources';
import { rangeOfRule, rewriteRule } from './located';
import { isForAnotherTool } from './shared-lists';
import { permissionRulesOf } from './view';

const ON_MALFORMED_RULE = byVersion<Consequence>(
  claudeDocs('permissions'),
  { value: { cost: 'file-dropped' }, until: '2.1.30' },
  { value: { cost: 'entry-dropped', does: 'drops it' } },
);

/** What a rule in the settings costs that is malformed, or no string. */
export function outcomeOfMalformedRule(file: SourceFile): Outcome {
  return describe(consequenceIn(ON_MALFORMED_RULE, versionOf(file)), 'Claude Code', 'rule');
}

export function malformedRules(file: SourceFile, config: FileConfig): Problem[] {
  return permissionRulesOf(file).flatMap((rule) => {
    const { flaw, text, tool } = rule;
    if (!flaw || config.knows('tools', tool)) return [];
    const { reason, help, correction } = flaw;
    const inSettings = file.kind === 'claude-settings';
    const dropsFile = outcomeOfMalformedRule(file).cost === 'file-dropped';
    const inSettingsEffect = dropsFile ? 'makes Claude Code reject the whole file' : 'is dropped by Claude Code';
    return {
      ...rangeOfRule(file, rule),
      message: `${quote(text)} ${inSettings ? inSettingsEffect : 'matches no tool call'}: ${reason}`,
      help,
      severity: inSettings ? 'error' : isForAnotherTool(rule, file) ? 'info' : 'warning',
      fix: correction && rewriteRule(file, rule, correction.length, correction.text),
    };
  });
}
