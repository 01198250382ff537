
// Keeps the newest message in view as its picture loads, unless the player is busy further up.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const newest = () => [...list.querySelectorAll("[data-message-id]")].at(-1);
  let following = true;
  let newestId;
  const follow = () => following && (timeline.scrollTop = timeline.scrollHeight);

  for (const scrolling of ["wheel", "touchmove"]) {
    timeline.addEventListener(scrolling, () => (following = false), { passive: true });
  }
  timeline.addEventListener("pointerdown", (event) => (following = Boolean(newest()?.contains(event.target))));
  new ResizeObserver(() => {
    const id = newest()?.dataset.messageId;
    following ||= id !== newestId;
    newestId = id;
    // The preview restores its own scroll position a few frames after a change.
    for (const delay of [0, 60, 200]) setTimeout(follow, delay);
  }).observe(list);
}
