
// The preview remembers what each menu first showed. Forget that, so that an edited message's values show.
{
  const observe = selections.observe;
  let revision;
  selections.observe = (snapshot, validatedControl) => {
    const isChoosing = state.dropdown || snapshot.modal;
    if (!isChoosing && snapshot.publishedRevision !== revision) {
      revision = snapshot.publishedRevision;
      selections.reset();
    }
    observe(snapshot, validatedControl);
  };
}

// Its server is never told that a form was cancelled, and keeps the channel pickers locked behind it.
new MutationObserver(() => {
  if (state.snapshot?.modal && !state.modalHandle && !state.pendingAction) dispatch("refresh");
}).observe(ui.modal, { childList: true });
