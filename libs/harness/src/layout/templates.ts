const TEMPLATE_FOLDER =
  /(?:^|\/)(?:_*templates?_*|template-[^/]+|[^/]+(?:-template|[-_]templates)|skeletons?|boilerplates?|starters|[^/]*\{\{[^/]*)(?:\/|$)/;
const GENERATOR = /(?:^|\/)(?:generators?|schematics)\//;
const GENERATOR_FILES = /\/files(?:[-_][^/]*)?(?:\/|$)/;
/** A name in brackets is left for a person to fill in. */
const BLANK_NAME = /^name: *\[/m;

/** Whether a generator copies what the folder holds into other projects. */
export function isTemplateFolder(folder: string): boolean {
  return TEMPLATE_FOLDER.test(folder) || (GENERATOR.test(folder) && GENERATOR_FILES.test(folder));
}

/** Whether a text in `folder` has blanks for a generator to fill, so that no tool reads it as it stands. */
export function isUnfilled(text: string, folder: string, isLoose = false): boolean {
  if (/\{\{|\{%|<%/.test(text)) return isLoose || isTemplateFolder(folder);
  return BLANK_NAME.test(text) && isTemplateFolder(folder);
}
