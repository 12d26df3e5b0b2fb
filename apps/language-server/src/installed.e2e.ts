import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { withTree } from '@agentlint/testing';
import { wordRule } from '@agentlint/testing/command';
import { expect, inject, it } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { Editor } from './testing/editor';

const FILES = {
  'package.json': { private: true },
  'agentlint.json': { plugins: ['./house.mjs'] },
  'house.mjs': `
    import fs from 'node:fs';
    import { defineRule } from 'agentlint';
    console.log('noise');
    fs.writeSync(1, 'more noise\\n');
    export const rules = [defineRule(${wordRule('TODO')})];`,
};

it('serves from the installed package, with nothing but the protocol on stdout, and ends when told', () =>
  withTree({ files: FILES }, async (root) => {
    execFileSync('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', inject('tarball')], { cwd: root });
    const server = spawn(join(root, 'node_modules/.bin/agentlint'), ['lsp', '--stdio']);
    const closed = once(server, 'close');
    let printed = '';
    server.stdout.on('data', (chunk) => (printed += chunk.toString('latin1')));
    const editor = new Editor(root, createMessageConnection(server.stdout, server.stdin));
    try {
      await editor.connection.sendRequest('initialize', { processId: null, rootUri: editor.uri(''), capabilities: {} });
      await editor.type('AGENTS.md', '# A\n\nTODO\n');
      await expect.poll(() => editor.rules('AGENTS.md'), { timeout: 120_000 }).toEqual(['house/no-word']);
      await expect.poll(() => editor.logs, { timeout: 120_000 }).toEqual(['noise', 'more noise']);
      await editor.connection.sendRequest('shutdown');
      await editor.connection.sendNotification('exit');
      expect(await closed).toEqual([0, null]);
    } finally {
      server.kill();
    }
    const [before, ...parts] = printed.split(/Content-Length: (\d+)\r\n\r\n/);
    expect(before).toBe('');
    for (let at = 0; at < parts.length; at += 2) expect(parts[at + 1]).toHaveLength(Number(parts[at]));
  }));
