import { convention, defineRule, type Problem, type Rule, type RuleInfo, type SourceFile } from '@agentlint/engine';
import type { PythonModule } from '@agentlint/syntax';
import { CODES } from '../codes';
import type { PythonPackage } from '../package';
import { pythonProject, type PythonProject } from '../project';
import { PYTHON_MODULE, PYTHON_PROJECT } from '../schema';
import { isExcused } from './noqa';

export interface ProjectContext {
  readonly source: SourceFile;
  readonly project: PythonProject;
  report(problem: Problem): void;
}

export interface ModuleContext extends ProjectContext {
  readonly whole: PythonPackage;
  /** From the package's folder. */
  readonly file: string;
  readonly module: PythonModule;
}

interface PythonRule extends Pick<RuleInfo, 'severity' | 'description' | 'examples' | 'source'> {
  readonly id: keyof typeof CODES;
  /** For pyproject.toml, or the config file that stands in for it. */
  checkProject?(context: ProjectContext): void;
  /** For each file of the package that parses. */
  checkModule?(context: ModuleContext): void;
  /** For each file of the package that does not. */
  checkUnparsed?(context: ProjectContext, problem: Problem): void;
}

/** The top of a file, for a finding about what it lacks. */
export const TOP = { start: 0, end: 0 } as const;

/** Gives a rule its code and its parsed file, and honours the project's `select` and `ignore`, and `# noqa`. */
export function definePythonRule({ checkProject, checkModule, checkUnparsed, ...info }: PythonRule): Rule {
  const named = { id: info.id, alias: CODES[info.id] };
  return defineRule({
    source: convention('toolint'),
    ...info,
    ...named,
    // Every rule takes the project file, so that a mistake in the config is reported whichever is selected.
    kinds: [PYTHON_MODULE, PYTHON_PROJECT],
    references: { project: pythonProject },
    check({ file: source, references: { project }, report }) {
      if (!project?.settings.rules.has(info.id)) return;
      if (source.kind === PYTHON_PROJECT) return checkProject?.({ source, project, report });
      const whole = project.package;
      if (!whole || !(checkModule ?? checkUnparsed)) return;
      const { module, problem } = whole.parse(source);
      if (problem) checkUnparsed?.({ source, project, report }, problem);
      if (!module) return;
      const unlessExcused = (found: Problem): void =>
        isExcused(named, found.start, source, module) ? undefined : report(found);
      checkModule?.({ source, project, whole, file: whole.nameOf(source.path), module, report: unlessExcused });
    },
  });
}
