import { defineRule } from '@agentlint/engine';
import { HEADERS_CONFIG } from '../schema';
import { HEADER_STATE, stateStatus } from '../state';
import { plan, planning, SOURCE } from './shared';

export default defineRule({
  id: 'headers/no-state',
  severity: 'info',
  kinds: [HEADERS_CONFIG],
  description: 'There is no header state, so dates are not checked against changes.',
  source: SOURCE,
  neverBaselined: true,
  references: { status: stateStatus },
  examples: {
    wrong: planning(plan()),
    right: planning(plan(), { [HEADER_STATE]: { version: 1, tool: 'agentlint', documents: {} } }),
  },
  check({ references: { status }, report }) {
    if (status === 'stored') return;
    const isAbsent = status === 'absent';
    report({
      start: 0,
      end: 0,
      message: `${HEADER_STATE} ${isAbsent ? 'does not exist yet' : 'is ignored'}, so dates are not checked against changes`,
      help: `${isAbsent ? 'Run' : 'Take it out of the ignore file, run'} 'agentlint --write-state' and commit the file.`,
    });
  },
});
