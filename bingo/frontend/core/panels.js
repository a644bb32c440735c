// The panels of a picture, apart from how they are grouped.

/**
 * Panels, with those in groups in place of the groups.
 * @type {(panels: Panel[]) => Exclude<Panel, GroupPanel>[]}
 */
export const leaves = (panels) =>
  panels.flatMap((each) =>
    each.kind === "group" ? leaves(each.parts.map(({ panel }) => panel)) : [each],
  );
