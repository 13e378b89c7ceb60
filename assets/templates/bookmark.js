// A long book opens where it was left. A short one opens at its cover, for the next child.
if (leaves.length - 2 >= 40) {
  try {
    const key = `nextleaf ${document.body.dataset.book}`;
    turnTo(Number(localStorage.getItem(key)) || 0);
    addEventListener("turned", () => localStorage.setItem(key, inStory() ? at : 0));
  } catch {
    // A sandboxed frame or a private window has no storage.
  }
}
