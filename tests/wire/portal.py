"""The stand-in, with an application whose settings can be read and edited, and a count of identifies."""

import json
from copy import deepcopy

from tests.wire import payloads
from tests.wire.standin import TOKEN, ApiError, StandIn

PRESENCE_LIMITED, CONTENT, CONTENT_LIMITED = 1 << 13, 1 << 18, 1 << 19
_SETTABLE = PRESENCE_LIMITED | 1 << 15 | CONTENT_LIMITED
_EDITABLE = {"integration_types_config", "flags", "interactions_endpoint_url"}


def install(*scopes, permissions=0):
    return {"oauth2_install_params": {"scopes": list(scopes), "permissions": str(permissions)}}


GOOD_INSTALLS = {
    "0": install("applications.commands", "bot", permissions=payloads.PERMISSIONS),
    "1": install("applications.commands"),
}


class Portal(StandIn):
    def __init__(self, **options):
        super().__init__(**options)
        self.application = deepcopy(payloads.APPLICATION | {"integration_types_config": GOOD_INSTALLS})
        self.ignores_edits = False
        self.remaining, self.reset_after = 1000, 0  # before `sessions` are counted; milliseconds
        self.pictures = []  # the size and alt text of each that was put in a channel

    def _route(self, request, raw):
        if request.headers.get("Authorization") == f"Bot {TOKEN}":
            match request.method, request.match_info["path"]:
                case "GET", "applications/@me":
                    return self.application
                case "PATCH", "applications/@me":
                    return self._edit(json.loads(raw))
                case "GET", "gateway/bot":
                    gateway = super()._route(request, raw)
                    left = {"remaining": self.remaining - len(self.sessions), "reset_after": self.reset_after}
                    return gateway | {"session_start_limit": gateway["session_start_limit"] | left}
                case "POST" | "PATCH", path if path.startswith("channels/"):
                    message = super()._route(request, raw)
                    self.pictures += [(file["size"], file["description"]) for file in message["attachments"]]
                    return message
        return super()._route(request, raw)

    def _edit(self, changes):
        assert changes.keys() <= _EDITABLE
        if not self.application["bot_public"] and any(changes.get("integration_types_config", {}).values()):
            raise ApiError(400, 50035, "Private application cannot have a default authorization link")
        if "flags" in changes:
            changes["flags"] = self.application["flags"] & ~_SETTABLE | changes["flags"] & _SETTABLE
        if not self.ignores_edits:
            self.application |= changes
        return self.application
