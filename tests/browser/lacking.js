// Prints, as JSON, the path of every global and member that one of the oldest browsers lacks.

import { createRequire } from "node:module";

const OLDEST = { safari: 17, safari_ios: 17, chrome: 112, chrome_android: 112, firefox: 128 };
const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {(statement: Record<string, any>, version: number) => boolean} */
function holds({ version_added, flags, prefix, alternative_name }, version) {
  if (!version_added || flags || prefix || alternative_name) return false;
  return Number.parseFloat(version_added.replace("≤", "")) <= version;
}

/** @type {(feature: Record<string, any>) => boolean} */
const isLacking = ({ __compat }) =>
  Boolean(__compat) &&
  Object.entries(OLDEST).some(
    ([name, version]) => ![__compat.support[name]].flat().some((each) => holds(each, version)),
  );

const paths = [];
for (const [name, feature] of [...Object.entries(api), ...Object.entries(javascript.builtins)]) {
  for (const [member, part] of Object.entries(feature)) {
    // A member with its interface's name is the constructor, which is no property.
    if (member === name || !isLacking(part)) continue;
    paths.push([name, member.replace(/_static$/, "")]);
  }
  if (isLacking(feature)) paths.push(["Window", name]);
}
process.stdout.write(JSON.stringify(paths));
