import { secretsOf, type SourceFile } from '@agentlint/engine';
import { defineRule, kindsWhere } from '@agentlint/harness';
import { mcpDialectOf } from '@agentlint/harness/mcp/view';
import { rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const server = (token: string): object => ({
  mcpServers: { tracker: { command: 'tracker-mcp', env: { TRACKER_URL: token } } },
});

/** In two parts, so that no scanner takes the example for a leak. */
const MADE_UP_PASSWORD = ['k7Qm2x', 'Vr9TzW4p'].join('');

export default defineRule({
  id: 'security/secret',
  severity: 'error',
  kinds: kindsWhere(() => true),
  description: 'A harness file holds a literal token, password or private key.',
  source: claudeDocs('mcp'),
  examples: {
    wrong: { files: { '.mcp.json': server(`postgres://tracker:${MADE_UP_PASSWORD}@db.shop.io/tracker`) } },
    right: { files: { '.mcp.json': server('${TRACKER_URL}') } },
  },
  check({ file, report }) {
    for (const secret of file.derive(secretsOf)) {
      report({
        ...rangeOf(secret),
        message: `this is ${secret.label}, a secret that is exposed to everyone who can read the file`,
        help: `Revoke it, since git keeps its history. ${adviceFor(file)}`,
      });
    }
  },
});

function adviceFor(file: SourceFile): string {
  const form = file.syntax !== 'markdown' ? mcpDialectOf(file)?.variables[0] : undefined;
  return `Keep the new one in an environment variable${form ? `, and refer to it as ${form}` : ''}.`;
}
