
// Keeps the newest message in view as its picture loads, unless the player is busy further up.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const newest = () => [...list.querySelectorAll("[data-message-id]")].at(-1);
  let following = true;
  let isAtEnd = true;
  let newestId;
  const follow = () => following && (timeline.scrollTop = timeline.scrollHeight);

  for (const scrolling of ["wheel", "touchmove", "keydown"]) {
    timeline.addEventListener(scrolling, () => (following = false), { passive: true });
  }
  timeline.addEventListener("pointerdown", (event) => (following = Boolean(newest()?.contains(event.target))));
  timeline.addEventListener("scroll", () => {
    isAtEnd = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;
  });
  // A new message draws them down from further up only if it answers what they did.
  new MutationObserver(() => {
    const id = newest()?.dataset.messageId;
    following ||= id !== newestId && (isAtEnd || Boolean(state.pendingAction));
    newestId = id;
  }).observe(list, { childList: true });
  new ResizeObserver(() => {
    // The preview restores its own scroll position a few frames after a change.
    for (const delay of [0, 60, 200]) setTimeout(follow, delay);
  }).observe(list);
  addEventListener("load", () => setTimeout(follow, 600));
}
