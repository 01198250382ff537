
// An update that nobody here asked for waits while a menu is open or a button is held, so neither moves away.
{
  const install = installSnapshot;
  const isBusy = () => state.dropdown || document.querySelector(":is(button:active, select:open)");
  installSnapshot = async (...args) => (!isBusy() || actions.admissionBlocked()) && install(...args);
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
