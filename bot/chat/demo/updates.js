
// An update that nobody here asked for waits while a menu is open or a button is held, so neither moves away.
// It also waits a moment for its pictures, or a board would blink each time that its count changed.
{
  const install = installSnapshot;
  const isUnasked = () => state.snapshot && !actions.admissionBlocked();
  const isBusy = () => state.dropdown || document.querySelector(":is(button:active, select:open)");
  const loadPictures = (snapshot) => {
    assets.update({ ...state.snapshot.assets, ...snapshot.assets });
    const pictures = Object.values(snapshot.assets).filter((asset) => asset.contentType.startsWith("image/"));
    const loaded = Promise.allSettled(pictures.map((picture) => assets.load(picture.id)));
    return Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, 300))]);
  };
  installSnapshot = async (snapshot, force) => {
    if (isUnasked()) await loadPictures(snapshot);
    return !(isUnasked() && isBusy()) && install(snapshot, force);
  };
}

// The preview names a button by its place, which an update may give to another. Send its id too, as Discord does.
{
  const send = actions.dispatch;
  const parts = (part) => [part, ...(part.components ?? []).flatMap(parts)];
  actions.dispatch = (kind, body, metadata) => {
    if (kind === "click" || kind === "select") {
      const shown = Object.values(state.snapshot.messages).flatMap(parts);
      body = { ...body, custom_id: shown.find((part) => part.control_key === body.control_key)?.custom_id };
    }
    send(kind, body, metadata);
  };
}

// Times of day are the reader's own, not UTC.
{
  const update = presentation.update;
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  presentation.update = (snapshot, generation) =>
    update({ ...snapshot, profile: { ...snapshot.profile, timezone } }, generation);
}
