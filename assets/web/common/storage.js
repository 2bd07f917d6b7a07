// What a page remembers between visits. A browser may refuse that, and then it remembers nothing.

export const storage = (() => {
  try {
    return localStorage;
  } catch {
    return null;
  }
})();
