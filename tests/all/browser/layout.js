// What is wrong with the layout of a table's page on a phone, with each panel open and with none.
async () => {
  const $ = (it) => document.querySelector(it);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const faults = [];
  const check = (panel) => {
    const view = $("#view").getBoundingClientRect().height;
    if (view < innerHeight / 3) faults.push(`${panel}: the map is ${view} pixels high`);
    const shown = $("#panel").hidden || $("#panel").offsetHeight >= 48;
    if (!shown) faults.push(`${panel}: the panel is ${$("#panel").offsetHeight} pixels high`);
    for (const control of document.querySelectorAll(":is(#bar, #notices, #tabs, #replay) :is(button, a, input)")) {
      if (!control.checkVisibility({ visibilityProperty: true })) continue;
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const isInView = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
      const takesTaps = [[x, top + 3], [x, y], [x, bottom - 3]].every((at) => control.contains(document.elementFromPoint(...at)));
      if (!isInView || !takesTaps || right - left < 24 || bottom - top < 24) faults.push(`${panel}: ${control.id}`);
    }
  };
  const wasOpen = $("#tabs [aria-expanded=true]")?.id;
  $("#tabs [aria-expanded=true]")?.click();
  await frame();
  check("no panel");
  for (const { id } of document.querySelectorAll("#tabs [aria-expanded]")) {
    $(`#${id}`).click();
    await frame();
    check(id);
  }
  if (wasOpen !== $("#tabs [aria-expanded=true]").id) $(wasOpen ? `#${wasOpen}` : "#tabs [aria-expanded=true]").click();
  return faults;
}
