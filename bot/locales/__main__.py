"""python -m bot.locales [LANGUAGE...] updates and compiles the catalogues, and lists their faults."""

import sys

from bot.locales import catalogues

sentences, faults = catalogues.template(), []
for code in sys.argv[1:] or catalogues.TRANSLATED:
    catalogue = catalogues.updated(code, sentences)
    for path, contents in catalogues.as_files(code, catalogue).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    faults += [f"{code}: {fault}" for fault in catalogues.faults(catalogue)]
sys.exit("\n".join(faults) or None)
