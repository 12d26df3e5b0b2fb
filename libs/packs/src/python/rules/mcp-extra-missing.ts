import { quote } from '@agentlint/syntax';
import { fold } from '../distributions';
import { serverFileOf } from '../mcp';
import { definePythonRule } from './define';
import { tides } from './example';

export default definePythonRule({
  id: 'python/mcp-extra-missing',
  severity: 'error',
  description: 'The package has an MCP server, but no extra named mcp.',
  examples: {
    wrong: tides({ 'mcp_server.py': '' }),
    right: tides({ 'mcp_server.py': '' }, '\n[project.optional-dependencies]\nmcp = ["mcp"]\n'),
  },
  checkProject({ project: { manifest, package: whole }, report }) {
    if (!manifest || !whole || manifest.isDynamic('optional-dependencies')) return;
    const server = manifest.extras.some(({ name }) => fold(name) === 'mcp') ? undefined : serverFileOf(whole);
    if (server === undefined) return;
    const table = manifest.tableFor('extras');
    report({
      ...table.range,
      message: `${quote(server)} is an MCP server but no extra is named 'mcp', so ${quote(`pip install ${manifest.name ?? whole.name}[mcp]`)} adds nothing`,
      help: `Add mcp = ["mcp"] to ${table.name}.`,
    });
  },
});
