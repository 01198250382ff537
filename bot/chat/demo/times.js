
// As in Discord, a countdown runs by the reader's own clock. The preview's would stand still.
{
  const render = renderTimestamp;
  renderTimestamp = (parent, token, options) => {
    const drawn = () => {
      const holder = document.createElement("span");
      render(holder, token, { ...options, presentationTime: Date.now() });
      return holder.firstChild;
    };
    const time = parent.appendChild(drawn());
    if (token.style !== "R") return;
    const timer = setInterval(() => {
      const words = drawn().textContent;
      if (!time.isConnected) clearInterval(timer);
      else if (time.textContent !== words) time.textContent = words;
    }, 1000);
  };
}
