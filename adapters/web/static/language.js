// All that a player reads goes through `_`, as a whole sentence with named placeholders.

/** A template with its `{placeholders}` filled in. */
export const _ = (template, values = {}) =>
  template.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? values[name] : whole));

/** The template that suits this `{count}`. */
export const ngettext = (one, many, count, values) => _(count === 1 ? one : many, { count, ...values });

/** Words the texts that index.html itself holds. */
export function wordPage() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode.data.trim().replace(/\s+/g, " ");
    if (text) texts.currentNode.data = _(text);
  }
  for (const name of ["title", "aria-label", "placeholder"]) {
    for (const element of document.body.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, _(element.getAttribute(name)));
    }
  }
}
