// What the browser remembers. The address says which deal this is, and can be shared. The game in
// hand is in the tab's own history, so a reload goes on with it and Back returns to the one before.

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`pasyans.${key}`));
  } catch {
    return null; // storage is switched off
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`pasyans.${key}`, JSON.stringify(value));
  } catch {
    // The table works without it.
  }
}

/** What someone typed as a deal. If it is no number, the server says so. */
export function dealNumber(text) {
  const digits = text.replace(/[\s,#№]/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : text.trim() || null;
}

/** The params of `new` that the address gives. */
export function addressedStart(variants) {
  const query = new URLSearchParams(location.search);
  const variant = query.get("variant");
  const options = {};
  for (const [name, { choices }] of Object.entries(variants.get(variant)?.options ?? {})) {
    const text = query.get(name);
    if (text !== null) options[name] = choices.find((choice) => String(choice) === text) ?? text;
  }
  return { variant, options, deal: dealNumber(query.get("deal") ?? ""), puzzle: query.get("puzzle") };
}

export function addressOf({ variant, deal, puzzle, options }, about) {
  const chosen = Object.entries(options).filter(([name, v]) => v !== about.options[name]?.default);
  const start = Object.entries({ variant, deal, puzzle }).filter(([, value]) => value !== null);
  return `?${new URLSearchParams([...start, ...chosen])}`;
}
