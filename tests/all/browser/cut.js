() => {
  const cut = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || text.parentElement.closest("#world, .unseen, option, [hidden]")) continue;
    const range = document.createRange();
    range.selectNode(text);
    for (const line of range.getClientRects()) {
      let scrolls = false;
      for (let it = text.parentElement; it; it = it.parentElement) {
        const [style, box] = [getComputedStyle(it), it.getBoundingClientRect()];
        scrolls ||= style.overflowY === "auto";
        // These scroll sideways, or end in an ellipsis, on purpose.
        if (it.matches(".figures, .bracket, .tabs, #nav > *")) break;
        if (style.overflowX === "visible" && !it.matches("button, li, td, th, #bar")) continue;
        const isWide = line.left < box.left - 1 || line.right > box.right + 1;
        // An entry of the log that is out of sight has only an estimate of its height.
        const isTall = !scrolls && !it.matches("#log li") && (line.top < box.top - 3 || line.bottom > box.bottom + 3);
        if (isWide || isTall) cut.push(`${text.data} in ${it.id || it.tagName}`);
      }
    }
  }
  for (const button of document.querySelectorAll("button:not(#world *)")) {
    if (!button.offsetWidth) continue;
    const { left, right } = button.getBoundingClientRect();
    const hand = button.closest("#actions, #steps") && document.querySelector("#do-rotate");
    if (left < (hand?.getBoundingClientRect().right ?? 0) || right > innerWidth + 1) cut.push(button.id);
  }
  return cut;
}
