import { lazy } from '@agentlint/syntax';

const crypto = lazy(() => require('node:crypto') as typeof import('node:crypto'));

export function sha256Of(content: string | Buffer): Buffer {
  return crypto().createHash('sha256').update(content).digest();
}

export function digestOf(content: string | Buffer): string {
  return sha256Of(content).toString('hex', 0, 16);
}
