import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, test, vi } from 'vitest';
import { withoutExit } from './without-exit';

const exit = vi.spyOn(process, 'exit').mockImplementation((() => undefined) as never);
afterAll(() => exit.mockRestore());

test('gives back what the work returns', async () => {
  expect(withoutExit(() => 1)).toBe(1);
  expect(await withoutExit(async () => 2)).toBe(2);
});

test('an exit is an error, even one that is caught or comes after a wait', async () => {
  const caught = () => {
    try {
      process.exit(0);
    } catch {
      return;
    }
  };
  expect(() => withoutExit(() => process.exit(0))).toThrow('it called process.exit');
  expect(() => withoutExit(caught)).toThrow('it called process.exit');
  await expect(withoutExit(() => setTimeout(1).then(caught))).rejects.toThrow('it called process.exit');
  expect(exit).not.toHaveBeenCalled();
});

test('an exit from a timer that the work left behind is a warning', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  await new Promise((done) => withoutExit(() => void setImmediate(() => done(process.exit(0)))));
  expect(warn).toHaveBeenCalledOnce();
  expect(exit).not.toHaveBeenCalled();
});

test('the host can exit while the work is waiting', () => {
  void withoutExit(() => new Promise(() => undefined));
  process.exit(3);
  expect(exit).toHaveBeenCalledWith(3);
});

test('holds after the host has put its own exit in place', () => {
  withoutExit(() => undefined);
  const own = (process.exit = vi.fn() as never);
  expect(() => withoutExit(() => process.exit(0))).toThrow('it called process.exit');
  expect(own).not.toHaveBeenCalled();
});
