import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import manifest from '../../../package.json';

const NOT_COMMITTED = /^(?:\.git|\.nx|dist|node_modules)$/;

it('installs from its git URL the way pre-commit does, with nothing installed for the build', () =>
  withTree({}, (folder) => {
    const [clone, prefix] = [join(folder, 'clone'), join(folder, 'prefix')];
    fs.cpSync('.', clone, { recursive: true, filter: (path) => !NOT_COMMITTED.test(relative('.', path)) });
    const run = (program, ...args) => execFileSync(program, args, { cwd: clone, encoding: 'utf8', stdio: 'pipe' });
    run('git', 'init', '-q');
    run('git', 'add', '-A');
    run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'all');

    run('npm', 'install', '--global', '--prefix', prefix, '--install-links', '--prefer-offline', `git+file://${clone}`);
    expect(run(join(prefix, 'bin/agentlint'), '--version')).toContain(manifest.version);
  }));
