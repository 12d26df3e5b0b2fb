import { INIT_FILE } from '../location';
import type { PythonPackage } from '../package';
import type { ModuleContext, ProjectContext } from './define';

export interface RootContext extends ProjectContext {
  readonly whole: PythonPackage;
  /** Undefined where the package has no `__init__.py`. */
  readonly module?: ModuleContext['module'];
}

/** For a rule about the package as a whole, which reports in `__init__.py`, or without one in pyproject.toml. */
export function atPackageRoot(check: (context: RootContext) => void): {
  checkProject(context: ProjectContext): void;
  checkModule(context: ModuleContext): void;
} {
  return {
    checkProject(context) {
      const whole = context.project.package;
      if (whole?.initStatus === 'missing') check({ ...context, whole });
    },
    checkModule(context) {
      if (context.file === INIT_FILE) check(context);
    },
  };
}
